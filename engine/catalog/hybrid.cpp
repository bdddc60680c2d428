#include "engine/catalog/hybrid.h"

#include "engine/base/text.h"
#include "engine/catalog/recent_writes.h"
#include "engine/storage/duck.h"
#include "engine/storage/index.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::catalog {
namespace {

using storage::Images;

// The rows of any table that may have the same key as some changed rows.
class Suspects {
public:
    Suspects(storage::Link& link, ObjectId table, const storage::IndexKey& key, Images changed)
        : m_query(fmt::format("SELECT t.{0} FROM {1} t WHERE {2} AND t.{0} IS NOT NULL",
                              storage::indexField(key), storage::tableSql(table),
                              changed.conditionSql("t")))
    {
        for (const Row& row :
             link.query(fmt::format("{} LIMIT {}", m_query, storage::mostLookups + 1)))
            m_numbers.push_back(std::to_string(asInteger(row[0])));
    }

    [[nodiscard]] bool empty() const { return m_numbers.empty(); }

    // A query for their keys, as of `version`.
    [[nodiscard]] std::string keysIn(ObjectId table, const storage::IndexKey& key,
                                     storage::Version version) const
    {
        std::vector<std::string> fields;
        for (const int column : key)
            fields.push_back(storage::StoredColumn{column}.field());
        const bool few = m_numbers.size() <= storage::mostLookups;
        return fmt::format(
            "SELECT {} FROM {} r WHERE {}{}", join(fields, ", "),
            few ? storage::lookupSql(table, key, m_numbers) : storage::tableSql(table),
            Images::at(version).conditionSql("r"),
            few ? "" : fmt::format(" AND {} IN ({})", storage::indexField(key), m_query));
    }

private:
    std::string m_query;
    std::vector<std::string> m_numbers;
};

class KeyCheck {
public:
    KeyCheck(Transaction& transaction, const Catalog& catalog, const Object& table,
             storage::Version since)
        : m_transaction(transaction), m_catalog(catalog),
          m_table(table), m_gained{Images::Kind::Gained, since, transaction.state(table.id).version}
    {
    }

    void unique(const Constraint& key)
    {
        const Suspects suspects(m_transaction.link(), m_table.id, key.columns, m_gained);
        if (suspects.empty() ||
            !any(fmt::format("SELECT *, count(*) FROM ({}) GROUP BY ALL HAVING count(*) > 1",
                             suspects.keysIn(m_table.id, key.columns, m_gained.to))))
            return;
        throw SqlError(
            ErrorCode::DuplicateKey,
            key.kind == Constraint::Kind::PrimaryKey
                ? "Primary key already exists: a duplicate in " + m_table.name
                : fmt::format("Duplicate key value violates unique constraint \"{}\"",
                              indexNameOf(m_table, key)),
            {}, fmt::format("No two rows may have the same {}.", named(m_table, key.columns)));
    }

    void refers(const Constraint& key)
    {
        const ObjectPtr target = key.target == m_table.id ? nullptr : m_catalog.get(key.target);
        if (key.target != m_table.id && !m_catalog.isLive(key.target))
            refuse(m_table, key, "The table that it refers to is dropped. Drop the constraint.");
        const Object& parent = target ? *target : m_table;
        const auto& keys = parent.as<Table>()->constraints;
        const auto referred = std::ranges::find_if(keys, [&](const Constraint& each) {
            return each.kind <= Constraint::Kind::Unique && each.columns == key.targetColumns;
        });
        if (referred == keys.end())
            refuse(m_table, key, "The key that it refers to was dropped meanwhile.");
        if (referred->kind == Constraint::Kind::PrimaryKey &&
            any(fmt::format("FROM {} t WHERE {} AND {} IS NULL", storage::tableSql(m_table.id),
                            m_gained.conditionSql("t"), storage::indexField(key.columns))))
            refuse(m_table, key, "As in Snowflake, what refers to a primary key cannot be NULL.");
        if (hasOrphans({m_transaction.link(), m_table.id, key.columns, m_gained}, m_table, key)) {
            refuse(m_table, key,
                   fmt::format("Each {} must be among the {} of {}.", named(m_table, key.columns),
                               named(parent, key.targetColumns), displayName(parent.name)));
        }
    }

    void isReferredTo(const Reference& from)
    {
        const Images lost{Images::Kind::Lost, m_gained.from, m_gained.to};
        if (hasOrphans({m_transaction.link(), m_table.id, from.key->targetColumns, lost},
                       *from.table, *from.key)) {
            refuse(*from.table, *from.key,
                   fmt::format("Rows of {} still refer to that key. Change or delete them first.",
                               m_catalog.qualifiedName(*from.table)));
        }
    }

private:
    bool any(const std::string& query)
    {
        return !m_transaction.link().query(query + " LIMIT 1").empty();
    }

    // A foreign key's columns are in its target's order, so equal keys have equal numbers.
    bool hasOrphans(const Suspects& suspects, const Object& child, const Constraint& key)
    {
        const auto keysIn = [&](ObjectId table, const storage::IndexKey& columns) {
            return suspects.keysIn(table, columns, m_transaction.state(table).version);
        };
        return !suspects.empty() &&
               any(fmt::format("FROM (({}) EXCEPT ({}))", keysIn(child.id, key.columns),
                               keysIn(key.target, key.targetColumns)));
    }

    static std::string named(const Object& table, const std::vector<int>& columns)
    {
        return "(" + join(columnNames(table, columns), ", ") + ")";
    }

    [[noreturn]] static void refuse(const Object& table, const Constraint& key, std::string hint)
    {
        throw SqlError(
            ErrorCode::ForeignKeyViolated,
            fmt::format("Foreign key constraint \"{}\" was violated", indexNameOf(table, key)), {},
            std::move(hint));
    }

    Transaction& m_transaction;
    const Catalog& m_catalog;
    const Object& m_table;
    Images m_gained;
};

} // namespace

std::vector<Reference> referencesTo(const Catalog& catalog, ObjectId table)
{
    std::vector<Reference> references;
    for (const auto& [id, object] : catalog.objects()) {
        if (!object->is(TableForm::Hybrid))
            continue;
        for (const Constraint& key : object->as<Table>()->constraints) {
            if (key.target == table && catalog.isLive(id))
                references.push_back({object, &key});
        }
    }
    return references;
}

std::set<ObjectId> referencedBy(const Object& table)
{
    std::set<ObjectId> targets;
    if (!table.is(TableForm::Hybrid))
        return targets;
    for (const Constraint& key : table.as<Table>()->constraints) {
        if (key.kind == Constraint::Kind::ForeignKey && key.target != table.id)
            targets.insert(key.target);
    }
    return targets;
}

std::vector<std::string> columnNames(const Object& table, const std::vector<int>& ids)
{
    std::vector<std::string> names;
    names.reserve(ids.size());
    for (const int id : ids)
        names.push_back(std::ranges::find(table.columns, id, &Column::id)->name);
    return names;
}

std::string indexNameOf(const Object& table, const Constraint& key)
{
    if (!key.name.starts_with("SYS_CONSTRAINT_"))
        return key.name;
    if (key.kind == Constraint::Kind::PrimaryKey)
        return "SYS_INDEX_" + table.name + "_PRIMARY";
    return fmt::format("SYS_INDEX_{}_{}_{}", table.name,
                       key.kind == Constraint::Kind::Unique ? "UNIQUE" : "FOREIGN_KEY",
                       join(columnNames(table, key.columns), "_"));
}

void checkKeys(Transaction& transaction, const Catalog& catalog, const Object& table,
               const TableState& before)
{
    const storage::WriteCounts written = writtenBetween(before, transaction.state(table.id));
    KeyCheck check(transaction, catalog, table, before.version);
    for (const Constraint& key : table.as<Table>()->constraints) {
        if (written.inserted > 0 && key.kind <= Constraint::Kind::Unique)
            check.unique(key);
        if (written.inserted > 0 && key.kind == Constraint::Kind::ForeignKey)
            check.refers(key);
    }
    if (written.retired == 0 || before.version == 0)
        return;
    for (const Reference& reference : referencesTo(catalog, table.id))
        check.isReferredTo(reference);
}

void restoreIndexes(Store& store, ObjectId table)
try {
    const auto stored = [&] {
        const ObjectPtr latest = store.snapshot()->catalog->get(table);
        return latest ? latest->stored() : storage::Table{table};
    };
    const Lease link = store.link();
    if (storage::hasItsIndexes(*link, stored()))
        return;
    Transaction alone(store);
    alone.lock(table, {});
    storage::buildIndexes(*link, stored());
} catch (const SqlError& error) {
    if (error.code != ErrorCode::LockTimeout)
        throw;
}

} // namespace freshet::catalog
