// SHOW INDEXES and SHOW IMPORTED KEYS.
#include "engine/base/text.h"
#include "engine/catalog/hybrid.h"
#include "engine/session/definitions/foreign_keys.h"
#include "engine/session/definitions/listing.h"
#include "engine/session/hybrid/hybrid_table.h"

#include <algorithm>

namespace freshet::session::hybrid {
namespace {

using definitions::Record;

Record indexRecord(const Context& context, const sql::Show& show, const catalog::Object& table,
                   const catalog::Index& index, bool unique)
{
    const definitions::Place place(context.catalog(), table);
    if (show.terse) {
        return {{"created_on", index.createdOn},
                {"name", index.name},
                {"kind", "KEY_VALUE_INDEX"},
                {"database_name", place.database},
                {"schema_name", place.schema}};
    }
    const auto listed = [&](const std::vector<int>& ids) {
        return "[" + join(columnNames(table, ids), ", ") + "]";
    };
    return {{"created_on", index.createdOn},
            {"name", index.name},
            definitions::yesNo("is_unique", unique),
            {"columns", listed(index.columns)},
            {"included_columns", listed(index.included)},
            {"table", table.name},
            {"database_name", place.database},
            {"schema_name", place.schema},
            {"owner", table.owner},
            {"owner_role_type", "ROLE"},
            {"status", "ACTIVE"},
            definitions::orNull("status_info")};
}

// One column of a foreign key, or the column that it refers to.
struct KeyEnd {
    catalog::Object table;
    std::string column;
    std::string constraint;
};

Record importedKey(const Context& context, const KeyEnd& own, const KeyEnd& target,
                   std::int64_t position, bool rely)
{
    const definitions::Place here(context.catalog(), own.table);
    const definitions::Place there(context.catalog(), target.table);
    return {{"created_on", own.table.createdOn}, {"pk_database_name", there.database},
            {"pk_schema_name", there.schema},    {"pk_table_name", target.table.name},
            {"pk_column_name", target.column},   {"fk_database_name", here.database},
            {"fk_schema_name", here.schema},     {"fk_table_name", own.table.name},
            {"fk_column_name", own.column},      {"key_sequence", position},
            {"update_rule", "NO ACTION"},        {"delete_rule", "NO ACTION"},
            {"fk_name", own.constraint},         definitions::orNull("pk_name", target.constraint),
            {"deferrability", "NOT DEFERRABLE"}, definitions::trueFalse("rely", rely),
            definitions::orNull("comment")};
}

void addImportedKey(const Context& context, const catalog::Object& table,
                    const catalog::Constraint& key, std::vector<Record>& records)
{
    const catalog::ObjectPtr target = definitions::referencedTable(context, table, key);
    if (!target || !target->as<catalog::Table>())
        return;
    catalog::Constraint referred{.columns = definitions::referencedColumns(*target, key)};
    for (const catalog::Constraint& each : target->as<catalog::Table>()->constraints) {
        if (referred.columns.empty() ? each.kind == catalog::Constraint::Kind::PrimaryKey
                                     : each.kind <= catalog::Constraint::Kind::Unique &&
                                           each.columns == referred.columns)
            referred = each;
    }
    const std::vector<std::string> own = columnNames(table, key.columns);
    const std::vector<std::string> theirs = columnNames(*target, referred.columns);
    for (std::size_t i = 0; i < std::min(own.size(), theirs.size()); ++i) {
        records.push_back(importedKey(context, {table, own[i], key.name},
                                      {*target, theirs[i], referred.name},
                                      static_cast<std::int64_t>(i) + 1, key.rely));
    }
}

} // namespace

ResultSet showIndexes(const Context& context, const sql::Show& show)
{
    std::vector<Record> records;
    for (const catalog::ObjectPtr& table :
         definitions::objectsInScope(context, show, {catalog::Kind::Table})) {
        if (!table->is(catalog::TableForm::Hybrid))
            continue;
        const auto add = [&](const catalog::Index& index, bool unique) {
            if (definitions::matchesName(show, index.name))
                records.push_back(indexRecord(context, show, *table, index, unique));
        };
        for (const catalog::Constraint& key : table->as<catalog::Table>()->constraints) {
            if (key.kind != catalog::Constraint::Kind::Check) {
                add({indexNameOf(*table, key), key.columns, {}, table->createdOn},
                    key.kind != catalog::Constraint::Kind::ForeignKey);
            }
        }
        for (const catalog::Index& index : table->as<catalog::Table>()->indexes)
            add(index, false);
    }
    return definitions::tabulate(indexRecord(context, show, {}, {}, false),
                                 definitions::limited(show, std::move(records)));
}

ResultSet showImportedKeys(const Context& context, const sql::Show& show)
{
    std::vector<Record> records;
    for (const catalog::ObjectPtr& table :
         definitions::objectsInScope(context, show, {catalog::Kind::Table})) {
        for (const catalog::Constraint& key : table->as<catalog::Table>()->constraints) {
            if (key.kind == catalog::Constraint::Kind::ForeignKey &&
                definitions::matchesName(show, table->name))
                addImportedKey(context, *table, key, records);
        }
    }
    return definitions::tabulate(importedKey(context, {}, {}, 0, false),
                                 definitions::limited(show, std::move(records)));
}

} // namespace freshet::session::hybrid
