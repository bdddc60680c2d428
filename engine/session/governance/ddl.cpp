#include "engine/session/governance/ddl.h"

#include "engine/base/text.h"
#include "engine/catalog/governance.h"
#include "engine/catalog/iceberg.h"
#include "engine/session/definitions/ddl_text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::governance {
namespace {

using catalog::Catalog;
using catalog::Kind;
using catalog::Object;
using Texts = std::vector<std::string>;

// A policy that has gone gets a name that none has, so that the statement does not drop it quietly.
std::string fullName(const Catalog& catalog, ObjectId id)
{
    return catalog.isLive(id) ? definitions::qualifiedSqlName(catalog.path(*catalog.get(id)))
                              : quoteName("#UNKNOWN_POLICY");
}

std::string tagList(const Catalog& catalog, const catalog::Tags& tags)
{
    Texts pairs;
    for (const auto& [id, value] : tags) {
        if (catalog.isLive(id))
            pairs.push_back(fullName(catalog, id) + " = " + quoteText(value));
    }
    std::ranges::sort(pairs);
    return join(pairs, ", ");
}

std::string tagClause(const Catalog& catalog, const catalog::Tags& tags)
{
    const std::string list = tagList(catalog, tags);
    return list.empty() ? "" : " WITH TAG (" + list + ")";
}

std::string columnList(Texts columns)
{
    std::ranges::transform(columns, columns.begin(), definitions::sqlName);
    return "(" + join(columns, ", ") + ")";
}

std::string maskingText(const Catalog& catalog, const catalog::Column& column)
{
    Texts columns = column.masking.value().columns;
    columns.insert(columns.begin(), column.name);
    return "MASKING POLICY " + fullName(catalog, column.masking.value().policy) +
           (columns.size() > 1 ? " USING " + columnList(columns) : "");
}

} // namespace

std::string columnClauses(const Catalog& catalog, const catalog::Column& column)
{
    return (column.masking ? " WITH " + maskingText(catalog, column) : "") +
           tagClause(catalog, column.tags);
}

std::string objectClauses(const Catalog& catalog, const Object& object)
{
    std::string text;
    if (const auto& use = object.rowAccess) {
        text = fmt::format(" WITH ROW ACCESS POLICY {} ON {}", fullName(catalog, use->policy),
                           columnList(use->columns));
    }
    return object.kind() <= Kind::Schema ? text : text + tagClause(catalog, object.tags);
}

std::vector<catalog::ObjectPtr> namedInClauses(const Catalog& catalog, const Object& object)
{
    if (object.kind() <= Kind::Schema)
        return {};
    std::vector<ObjectId> ids;
    if (object.kind() != Kind::Tag)
        ids = catalog::policiesSetOn(object);
    catalog::Tags tags = object.tags;
    for (const catalog::Column& column : object.columns)
        tags.insert(column.tags.begin(), column.tags.end());
    for (const auto& [id, value] : tags)
        ids.push_back(id);
    std::vector<catalog::ObjectPtr> named;
    for (const ObjectId id : ids) {
        if (catalog.isLive(id))
            named.push_back(catalog.get(id));
    }
    return named;
}

Texts laterStatements(const Catalog& catalog, const Object& object, const std::string& name)
{
    Texts statements;
    const auto alter = [&](const std::string& action, const std::string& value) {
        if (!value.empty()) {
            statements.push_back(fmt::format("alter {} {} {} {};", lower(kindName(object.kind())),
                                             name, action, value));
        }
    };
    if (object.kind() <= Kind::Schema)
        alter("set tag", tagList(catalog, object.tags));
    if (const auto& table = object.telemetry.eventTable) {
        alter("set event_table =",
              table->name.empty()
                  ? "none"
                  : definitions::qualifiedSqlName({table->database, table->schema, table->name}));
    }
    if (const auto* tag = object.as<catalog::Tag>()) {
        for (const ObjectId policy : tag->policies)
            alter("set masking policy", fullName(catalog, policy));
    }
    const bool listsNoColumns = object.is(catalog::TableForm::Event) || isReadFromFiles(object);
    for (const catalog::Column& column : object.columns) {
        if (!listsNoColumns && !(object.kind() == Kind::ExternalTable && column.name == "VALUE"))
            continue;
        const std::string set = "modify column " + definitions::sqlName(column.name) + " set";
        alter(set, column.masking ? maskingText(catalog, column) : "");
        alter(set + " tag", tagList(catalog, column.tags));
    }
    return statements;
}

} // namespace freshet::session::governance
