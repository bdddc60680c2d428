// GET_DDL.
#include "engine/base/text.h"
#include "engine/catalog/materialized_view.h"
#include "engine/catalog/stream.h"
#include "engine/catalog/task.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/definitions.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/roles.h"
#include "engine/sql/definition_grammar.h"

#include <fmt/core.h>

#include "engine/catalog/governance.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/governance/ddl.h"
#include <algorithm>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;
using plan::Constant;
using Arguments = std::vector<Constant>;

// The statements that recreate a container and all in it, each after those that it needs.
class Script {
public:
    Script(const Context& context, const Object& root, bool qualified)
        : m_catalog(context.catalog()), m_qualified(qualified), m_depth(m_catalog.path(root).size())
    {
        for (const auto& [id, object] : m_catalog.objects()) {
            // A secret cannot be made again without its value.
            if (id != root.id && object->kind() != Kind::Secret && m_catalog.isLive(id) &&
                object->session == catalog::SessionId{} && isWithin(m_catalog, *object, root.id) &&
                isVisible(context, *object) && governance::mayReadDefinition(context, *object))
                m_contents.emplace(object->name, object);
        }
        m_statements.push_back(ddlText(m_catalog, root, nameOf(root, m_depth - 1)));
        m_later = governance::laterStatements(m_catalog, root, nameOf(root, m_depth - 1));
        for (const Kind first : {Kind::Schema, Kind::FileFormat, Kind::Stage})
            addEach([&](Kind kind) { return kind == first; });
        addEach([](Kind kind) { return kind != Kind::Pipe && kind != Kind::Task; });
        addEach([](Kind) { return true; });
        m_statements.insert(m_statements.end(), m_later.begin(), m_later.end());
    }

    [[nodiscard]] std::string text() const { return join(m_statements, "\n\n"); }

private:
    [[nodiscard]] std::string nameOf(const Object& object, std::size_t implied) const
    {
        const std::vector<std::string> path = m_catalog.path(object);
        return qualifiedSqlName(
            {path.begin() + static_cast<std::ptrdiff_t>(m_qualified ? 0 : implied), path.end()});
    }

    void addEach(const std::function<bool(Kind)>& wanted)
    {
        for (const auto& [name, object] : m_contents) {
            if (wanted(object->kind()))
                add(*object);
        }
    }

    void add(const Object& object)
    {
        if (!m_added.insert(object.id).second)
            return;
        const std::string statement = ddlText(m_catalog, object, nameOf(object, m_depth));
        const catalog::View* view = catalog::viewIn(object);
        const auto* table = object.as<catalog::DynamicTable>();
        if (view || table) {
            for (const catalog::Input& input : view ? view->inputs : table->inputs)
                addNamed(input.name,
                         [&](const Object& o) { return m_catalog.find(input).get() == &o; });
        }
        if (const auto* stream = object.as<catalog::Stream>())
            addById(stream->source);
        if (const auto* task = object.as<catalog::Task>()) {
            addById(task->finalizes);
            for (const ObjectId predecessor : task->predecessors)
                addById(predecessor);
        }
        for (const ObjectPtr& set : governance::namedInClauses(m_catalog, object))
            addNamed(set->name, [&](const Object& o) { return o.id == set->id; });
        std::ranges::move(governance::laterStatements(m_catalog, object, nameOf(object, m_depth)),
                          std::back_inserter(m_later));
        const auto* function = ruleOf(object) ? ruleOf(object) : object.as<catalog::Function>();
        if (object.kind() != Kind::Procedure) // Its names mean nothing until it runs.
            addMentioned(function ? function->body : statement, function != nullptr);
        m_statements.push_back(statement);
    }

    // The catalog lists no uses of functions, sequences or foreign keys, so the text must tell.
    void addMentioned(const std::string& text, bool anyTable)
    {
        bool referenced = false;
        for (sql::Cursor in(text, {}); in.peek().kind != sql::TokenKind::End; in.take()) {
            const bool last = !in.sees(".") && !in.sees(".", 1);
            addNamed(in.peek().text, [&](const Object& object) {
                return object.kind() == Kind::Function   ? in.sees("(", 1)
                       : object.kind() == Kind::Sequence ? in.sees(". NEXTVAL", 1)
                                                         : last && (anyTable || referenced);
            });
            referenced = in.sees("REFERENCES") || (referenced && !last);
        }
    }

    void addById(ObjectId id)
    {
        if (const ObjectPtr object = m_catalog.get(id))
            addNamed(object->name, [&](const Object& other) { return other.id == id; });
    }

    void addNamed(const std::string& name, const std::function<bool(const Object&)>& needed)
    {
        for (auto [it, end] = m_contents.equal_range(name); it != end; ++it) {
            if (needed(*it->second))
                add(*it->second);
        }
    }

    const catalog::Catalog& m_catalog;
    bool m_qualified;
    std::size_t m_depth;
    std::multimap<std::string, ObjectPtr> m_contents;
    std::set<ObjectId> m_added;
    std::vector<std::string> m_statements;
    std::vector<std::string> m_later;
};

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
    return {Script(context, *object, qualified).text(), types::text};
}

} // namespace

plan::Provider::ScalarFunction scalarFunction(Context& context, const sql::Name& name)
{
    if (name.parts.size() == 1 && name.last() == "GET_DDL")
        return std::bind_front(getDdl, std::cref(context));
    return {};
}

} // namespace freshet::session::definitions
