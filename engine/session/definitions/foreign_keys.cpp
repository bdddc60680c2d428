#include "engine/session/definitions/foreign_keys.h"

#include "engine/session/definitions/ddl_text.h"
#include "engine/sql/cursor.h"

#include <algorithm>

namespace freshet::session::definitions {
namespace {

using catalog::Catalog;
using catalog::Constraint;
using catalog::Object;
using catalog::ObjectPtr;

ObjectPtr namedTable(const Catalog& catalog, const Object& table, const Constraint& foreignKey,
                     catalog::SessionId session)
{
    return resolverBeside(catalog, table, session)
        .find(sql::Cursor(foreignKey.body, {}).name(), catalog::Kind::Table);
}

// With no more of the target's path than `table` needs.
std::string textOfReference(const Catalog& catalog, const Object& table, const Object& target,
                            const std::vector<int>& columns)
{
    std::vector<std::string> path = catalog.path(target);
    if (path[0] == catalog.path(table)[0])
        path.erase(path.begin(), path.begin() + (target.parent == table.parent ? 2 : 1));
    return qualifiedSqlName(path) +
           (columns.empty() ? "" : " (" + columnList(target, columns) + ")");
}

// Whether all the columns that the key names in `was` exist, and are still in `is`.
bool isWhole(const Constraint& foreignKey, const Object& was, const Object& is)
{
    const std::vector<int> columns = referencedColumns(was, foreignKey);
    const auto remains = [&](int id) {
        return std::ranges::count(is.columns, id, &catalog::Column::id) > 0;
    };
    return !foreignKey.body.ends_with(')') ||
           (columns.size() == foreignKey.columns.size() && std::ranges::all_of(columns, remains));
}

bool holdsNames(const Constraint& key)
{
    return key.kind == Constraint::Kind::ForeignKey && key.targetColumns.empty();
}

} // namespace

catalog::Resolver resolverBeside(const Catalog& catalog, const Object& table,
                                 catalog::SessionId session)
{
    const std::vector<std::string> path = catalog.path(table);
    return {catalog, path[0], path[1], session};
}

ObjectPtr referencedTable(const Context& context, const Object& table, const Constraint& foreignKey)
{
    return foreignKey.targetColumns.empty()
               ? namedTable(context.catalog(), table, foreignKey, context.session.id)
               : context.catalog().get(foreignKey.target);
}

std::vector<int> referencedColumns(const Object& referenced, const Constraint& foreignKey)
{
    std::vector<int> ids = foreignKey.targetColumns;
    sql::Cursor in(foreignKey.body, {});
    in.name();
    if (!ids.empty() || in.atEnd())
        return ids;
    for (const sql::Identifier& name : in.identifierList()) {
        if (const catalog::Column* column = referenced.column(name.text))
            ids.push_back(column->id);
    }
    return ids;
}

std::string referenceText(const Catalog& catalog, const Object& table, const Constraint& foreignKey)
{
    const ObjectPtr target =
        foreignKey.targetColumns.empty() ? nullptr : catalog.get(foreignKey.target);
    return target ? textOfReference(catalog, table, *target, foreignKey.targetColumns)
                  : foreignKey.body;
}

void followForeignKeys(const Catalog& before, Catalog& after)
{
    for (const auto& [id, source] : before.objects()) {
        // A dropped table may be restored.
        const auto* detail = source->as<catalog::Table>();
        if (!detail || !before.isLive(source->parent) ||
            std::ranges::none_of(detail->constraints, holdsNames))
            continue;
        if (Object table = *after.get(id);
            relinkForeignKeys(before, *source, after, table, &Object::id))
            after.put(std::move(table));
    }
}

bool relinkForeignKeys(const Catalog& before, const Object& source, const Catalog& after,
                       Object& table, const std::function<ObjectId(const Object&)>& heirOf)
{
    bool changed = false;
    for (Constraint& key : std::get<catalog::Table>(table.detail).constraints) {
        const ObjectPtr was =
            holdsNames(key) ? namedTable(before, source, key, table.session) : nullptr;
        if (!was)
            continue;
        const ObjectPtr is = after.get(heirOf(*was));
        // Only the same table can have renamed a column. Another may number its columns otherwise.
        const Object& named = is->id == was->id ? *was : *is;
        const std::vector<int> columns = referencedColumns(named, key);
        const bool holds = namedTable(after, table, key, table.session) == is &&
                           referencedColumns(*is, key) == columns;
        if (holds || !after.isLive(is->id) || !isWhole(key, named, *is))
            continue;
        key.body = textOfReference(after, table, *is, columns);
        changed = true;
    }
    return changed;
}

} // namespace freshet::session::definitions
