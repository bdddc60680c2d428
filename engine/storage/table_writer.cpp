#include "engine/storage/table_writer.h"

#include "engine/storage/duck.h"
#include "engine/storage/index.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::storage {
namespace {

// `values` has SQL for each of the table's columns.
std::string numberInIndex(const Table& table, const IndexKey& key,
                          const std::vector<std::string>& values)
{
    std::vector<KeyPart> parts;
    for (const int id : key) {
        const auto column = std::ranges::find(table.columns, id, &StoredColumn::id);
        parts.push_back({column->type, values[column - table.columns.begin()]});
    }
    return indexNumberSql(parts);
}

} // namespace

void TableWriter::create()
{
    std::string columns;
    for (const StoredColumn& column : m_table.columns)
        columns += fmt::format(", {} {}", column.field(), physicalType(column.type, Width::Narrow));
    for (const IndexKey& key : m_table.indexes)
        columns += fmt::format(", {} BIGINT", indexField(key));
    m_link.run(fmt::format(R"(CREATE TABLE {} ("$row" BIGINT, "$from" BIGINT, "$to" BIGINT{}))",
                           tableSql(m_table.id), columns));
}

void TableWriter::addColumn(const StoredColumn& column, const Value& initial)
{
    // The default is wanted for the rows that exist; every later write names all columns.
    const Width width =
        std::holds_alternative<Int128>(initial) && (std::get<Int128>(initial) >= powerOfTen(18) ||
                                                    std::get<Int128>(initial) <= -powerOfTen(18))
            ? Width::Wide
            : Width::Narrow;
    // DuckDB runs any default but a bare literal as an UPDATE, after which a second ALTER of the
    // table would fail the commit.
    std::string fill;
    if (!isNull(initial)) {
        const std::string text = std::get<std::string>(m_link.query(
            "SELECT CAST(" + literalSql(initial, column.type, width) + " AS VARCHAR)")[0][0]);
        if (text.find('\0') != std::string::npos)
            throw SqlError(ErrorCode::Unsupported, "a new column's default cannot hold a NUL");
        fill = " DEFAULT " + stringSql(text);
    }
    m_link.run(fmt::format("ALTER TABLE {} ADD COLUMN {} {}{}", tableSql(m_table.id),
                           column.field(), physicalType(column.type, width), fill));
}

std::string TableWriter::insertSql(const std::string& rowId, Version version, int first,
                                   const std::string& source) const
{
    std::string fields;
    std::string values;
    std::vector<std::string> given;
    for (const StoredColumn& column : m_table.columns) {
        fields += ", " + column.field();
        values += ", " + given.emplace_back(fmt::format("o{}", first++));
    }
    for (const IndexKey& key : m_table.indexes) {
        fields += ", " + indexField(key);
        values += ", " + numberInIndex(m_table, key, given);
    }
    return fmt::format(R"(INSERT INTO {} ("$row", "$from"{}) SELECT {}, {}{} FROM {})",
                       tableSql(m_table.id), fields, rowId, version, values, source);
}

std::int64_t TableWriter::append(const std::string& rows, Version version)
{
    return m_link.run(insertSql("fs_row_id()", version, 0, "(" + rows + ")"));
}

WriteCounts TableWriter::apply(const Scratch& change, Version version, WriteCounts expected)
{
    WriteCounts done;
    if (expected.retired > 0) {
        done.retired = m_link.run(
            fmt::format(R"(UPDATE {} SET "$to" = {} WHERE rowid IN (SELECT o{} FROM {}))",
                        tableSql(m_table.id), version, ChangeLayout::position, change.name));
    }
    if (expected.inserted > 0) {
        done.inserted = m_link.run(insertSql(
            fmt::format("coalesce(o{}, fs_row_id())", ChangeLayout::rowId), version,
            ChangeLayout::values, fmt::format("{} WHERE o{}", change.name, ChangeLayout::writes)));
    }
    if (done.retired != expected.retired) {
        throw SqlError(ErrorCode::MissingRow,
                       fmt::format("internal error: {} rows were to be replaced, but {} were found",
                                   expected.retired, done.retired));
    }
    return done;
}

std::int64_t TableWriter::retireAll(Version version)
{
    return m_link.run(
        fmt::format(R"(UPDATE {} SET "$to" = {} WHERE "$to" IS NULL AND "$from" < {})",
                    tableSql(m_table.id), version, version));
}

void TableWriter::makeRoomFor(const Scratch& rows, int first)
{
    const std::string table = tableSql(m_table.id);
    for (const StoredColumn& column : m_table.columns) {
        const int index = first++;
        if (!column.type.is(TypeKind::Number) ||
            physicalPrecision(column.type, Width::Wide) != Type::maxPrecision)
            continue;
        const std::string wide = physicalType(column.type, Width::Wide);
        const std::string stored = std::get<std::string>(m_link.query(fmt::format(
            "SELECT typeof((SELECT {} FROM {} LIMIT 0))", column.field(), table))[0][0]);
        const std::string misfits = fmt::format(
            "SELECT 1 FROM {0} WHERE o{1} IS NOT NULL AND TRY_CAST(o{1} AS {2}) IS NULL LIMIT 1",
            rows.name, index, stored);
        if (stored == wide || m_link.query(misfits).empty())
            continue;
        if (!m_table.indexes.empty())
            dropIndexes(m_link, m_table.id);
        m_link.run(fmt::format("ALTER TABLE {} ALTER {} TYPE {}", table, column.field(), wide));
    }
}

void TableWriter::reindex()
{
    std::vector<std::string> fields;
    std::ranges::transform(m_table.columns, std::back_inserter(fields), &StoredColumn::field);
    std::string numbers;
    for (const IndexKey& key : m_table.indexes)
        numbers += fmt::format(", {} AS {}", numberInIndex(m_table, key, fields), indexField(key));
    rewrite(m_link, m_table.id, "COLUMNS('^[^k]')" + numbers);
}

void rewrite(Link& link, ObjectId table, const std::string& selection)
{
    link.run(fmt::format("CREATE TABLE {0}new AS SELECT {1} FROM {0}; "
                         "DROP TABLE {0}; ALTER TABLE {0}new RENAME TO {0}",
                         tableSql(table), selection));
}

void undoAbove(Link& link, ObjectId table, Version published)
{
    link.run(fmt::format(R"(DELETE FROM {} WHERE "$from" > {})", tableSql(table), published));
    link.run(
        fmt::format(R"(UPDATE {} SET "$to" = NULL WHERE "$to" > {})", tableSql(table), published));
}

std::int64_t purgeBelow(Link& link, ObjectId table, Version oldest)
{
    return link.run(fmt::format(R"(DELETE FROM {} WHERE "$to" <= {})", tableSql(table), oldest));
}

void dropTable(Link& link, ObjectId table)
{
    link.run("DROP TABLE IF EXISTS " + tableSql(table));
}

} // namespace freshet::storage
