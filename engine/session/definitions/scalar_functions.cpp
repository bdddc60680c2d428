// GET_DDL.
#include "engine/base/text.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/definitions.h"
#include "engine/session/definitions/dependency_order.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/roles.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/governance/ddl.h"
#include "engine/sql/definition_grammar.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;
using plan::Constant;
using Arguments = std::vector<Constant>;

// The statements that recreate a container and all in it.
std::string scriptOf(const Context& context, const ObjectPtr& root, bool qualified)
{
    const catalog::Catalog& catalog = context.catalog();
    const auto depth = std::ssize(catalog.path(*root));
    std::vector<std::string> statements;
    std::vector<std::string> later;
    for (const auto& [object, needs] : inDependencyOrder(context, root)) {
        if (object != root && object->kind() == Kind::Secret)
            continue; // It cannot be made again without its value.
        const std::vector<std::string> path = catalog.path(*object);
        const std::ptrdiff_t implied = qualified ? 0 : object == root ? depth - 1 : depth;
        const std::string name = qualifiedSqlName({path.begin() + implied, path.end()});
        statements.push_back(ddlText(catalog, *object, name));
        std::ranges::move(governance::laterStatements(catalog, *object, name),
                          std::back_inserter(later));
    }
    std::ranges::move(later, std::back_inserter(statements));
    return join(statements, "\n\n");
}

void checkArguments(const Arguments& arguments, std::initializer_list<TypeKind> kinds,
                    std::size_t required, const char* usage)
{
    if (arguments.size() < required || arguments.size() > kinds.size())
        throw SqlError(ErrorCode::ArgumentCount, "wrong number of arguments", {}, usage);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (isNull(arguments[i].value) || !arguments[i].type.is(kinds.begin()[i]))
            throw SqlError(ErrorCode::ArgumentType, "invalid argument", arguments[i].span, usage);
    }
}

// Parses the whole of a string, and points any error at the argument that holds it.
template <typename Rule>
auto parsed(const std::string& text, Span span, Rule rule)
{
    try {
        sql::Cursor in(text, {});
        auto result = rule(in);
        if (!in.atEnd())
            in.fail("the end of the string");
        return result;
    } catch (SqlError& error) {
        error.span = span;
        throw;
    }
}

Constant getDdl(const Context& context, const Arguments& arguments)
{
    checkArguments(arguments, {TypeKind::Text, TypeKind::Text, TypeKind::Boolean}, 2,
                   "Write GET_DDL('kind', 'name' [, qualified]).");
    std::string kindText = std::get<std::string>(arguments[0].value);
    std::ranges::replace(kindText, '_', ' ');
    const bool anyPolicy = equalsIgnoringCase(kindText, "POLICY");
    const Kind kind =
        anyPolicy ? Kind::MaskingPolicy : parsed(kindText, arguments[0].span, [](sql::Cursor& in) {
            return sql::grammar::objectKind(in, "GET_DDL of");
        });
    const ObjectPtr object =
        parsed(std::get<std::string>(arguments[1].value), arguments[1].span, [&](sql::Cursor& in) {
            sql::ObjectName name = sql::grammar::objectName(
                in, kind == sql::ObjectKind::View ? sql::ObjectKind::Table : kind);
            name.ifExists = false;
            if (anyPolicy && context.resolver().find(name.name, Kind::RowAccessPolicy))
                name.kind = Kind::RowAccessPolicy;
            return lookUp(context, name);
        });
    if (!governance::mayReadDefinition(context, *object))
        context.require(catalog::ownership, *object, arguments[1].span);
    const bool qualified = arguments.size() > 2 && std::get<bool>(arguments[2].value);
    return {scriptOf(context, object, qualified), types::text};
}

} // namespace

plan::Provider::ScalarFunction scalarFunction(Context& context, const sql::Name& name)
{
    if (name.parts.size() == 1 && name.last() == "GET_DDL")
        return {std::bind_front(getDdl, std::cref(context))};
    return {};
}

} // namespace freshet::session::definitions
