#include "engine/storage/index.h"

#include "engine/base/text.h"
#include "engine/storage/duck.h"
#include "engine/storage/physical.h"

#include <fmt/core.h>

namespace freshet::storage {
namespace {

std::string indexName(ObjectId table, const IndexKey& key)
{
    return tableSql(table) + indexField(key);
}

std::set<std::string> builtIndexes(Link& link, ObjectId table)
{
    std::set<std::string> names;
    for (Row& row : link.query("SELECT index_name FROM duckdb_indexes() WHERE table_name = " +
                               stringSql(tableSql(table))))
        names.insert(std::get<std::string>(std::move(row[0])));
    return names;
}

std::set<std::string> wantedIndexes(const Table& table)
{
    std::set<std::string> names;
    for (const IndexKey& key : table.indexes)
        names.insert(indexName(table.id, key));
    return names;
}

// Equal values give equal text.
std::string keyText(const KeyPart& part)
{
    if (part.type.is(TypeKind::Float))
        return fmt::format("CAST(CASE WHEN isnan({0}) THEN 0 ELSE {0} + 0 END AS VARCHAR)",
                           part.sql);
    if (part.type.is(TypeKind::Number))
        return fmt::format("CAST(CAST({} AS DECIMAL(38,{})) AS VARCHAR)", part.sql,
                           part.type.scale);
    return fmt::format("CAST({} AS VARCHAR)", part.sql);
}

} // namespace

std::string indexField(const IndexKey& key)
{
    std::string field = "k";
    for (const int column : key)
        field += "_" + std::to_string(column);
    return field;
}

// The numbers are stored, and DuckDB's own hash may change with its version.
std::string indexNumberSql(const std::vector<KeyPart>& parts)
{
    std::vector<std::string> texts;
    texts.reserve(parts.size());
    for (const KeyPart& part : parts)
        texts.push_back(keyText(part));
    const std::string hashed =
        fmt::format("CAST(md5_number_lower({}) >> 1 AS BIGINT)", join(texts, " || ',' || "));
    // A whole number stands for itself, which keeps neighbours together.
    return parts.size() == 1 && parts[0].type.isInteger()
               ? fmt::format("coalesce(TRY_CAST({} AS BIGINT), {})", parts[0].sql, hashed)
               : hashed;
}

// DuckDB uses an index only for a scan's sole condition, and OFFSET keeps the others out.
std::string lookupSql(ObjectId table, const IndexKey& key, const std::vector<std::string>& numbers)
{
    return fmt::format("(SELECT *, {} FROM {} WHERE {} IN ({}) OFFSET 0)", positionField,
                       tableSql(table), indexField(key), join(numbers, ", "));
}

bool hasItsIndexes(Link& link, const Table& table)
{
    return builtIndexes(link, table.id) == wantedIndexes(table);
}

void buildIndexes(Link& link, const Table& table)
{
    const std::set<std::string> wanted = wantedIndexes(table);
    for (const std::string& name : builtIndexes(link, table.id)) {
        if (!wanted.contains(name))
            link.run("DROP INDEX " + name);
    }
    for (const IndexKey& key : table.indexes) {
        link.run(fmt::format("CREATE INDEX IF NOT EXISTS {} ON {} ({})", indexName(table.id, key),
                             tableSql(table.id), indexField(key)));
    }
}

void dropIndexes(Link& link, ObjectId table)
{
    buildIndexes(link, {table});
}

} // namespace freshet::storage
