#include "engine/load/iceberg/foreign_rows.h"

#include "engine/base/text.h"
#include "engine/load/iceberg/documents.h"
#include "engine/storage/physical.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace freshet::load::iceberg {
namespace {

// Names the file in a failure that does not.
template <typename Work>
auto withinFile(const ListedFile& file, const ParquetFile& copy, const Work& work)
{
    try {
        return work();
    } catch (SqlError& error) {
        if (error.code != ErrorCode::BadData && error.code != ErrorCode::Internal &&
            error.code != ErrorCode::OutOfRange)
            throw;
        const std::string path = copy.pathSql();
        if (const std::size_t at = error.message.find(path); at != std::string::npos)
            error.message.erase(at, path.size() + 1);
        throw SqlError(ErrorCode::BadData,
                       fmt::format("cannot read {}: {}", file.path, error.message), {}, error.hint);
    }
}

} // namespace

ForeignRows::ForeignRows(const ForeignTable& table, const std::vector<ListedFile>& files,
                         const Cancellation& cancellation)
    : m_table(table), m_cancellation(cancellation), m_nameMapping(table.nameMapping())
{
    m_file.link().obey(&cancellation);
    for (const int id : table.source().fieldIds)
        m_fields.push_back(table.field(id));
    m_columns = m_fields.size();
    for (const ListedFile& file : files) {
        if (file.content == ListedFile::Content::Data)
            m_data.push_back(file);
        else
            withinFile(file, m_file, [&] { addDeletes(file); });
    }
}

storage::PackedRowsPtr ForeignRows::next()
{
    while (true) {
        if (m_rows) {
            if (auto rows = withinFile(m_data[m_next - 1], m_file, [&] { return m_rows->next(); }))
                return rows;
        }
        m_rows.reset();
        if (m_next == m_data.size())
            return nullptr;
        const ListedFile& file = m_data[m_next++];
        withinFile(file, m_file, [&] { start(file); });
    }
}

std::string ForeignRows::select(const ListedFile& file, const std::vector<Field>& fields,
                                bool withPosition)
{
    m_file.fill({}, *m_table.open(file.path));
    const Projection projection(m_file, m_nameMapping);
    std::vector<std::string> values;
    for (const Field& field : fields) {
        const bool data = file.content == ListedFile::Content::Data;
        if (!projection.has(field.id) &&
            (!data || std::ranges::count(file.partitionValues, field.id) > 0)) {
            throw SqlError(ErrorCode::BadData, "it lacks the field " + field.name, {},
                           data ? "Freshet does not take a column from a file's partition. Rewrite "
                                  "the table's data files."
                                : "");
        }
        values.push_back(fmt::format("{} AS f{}", projection.valueSql(field), field.id));
    }
    if (withPosition)
        values.emplace_back("file_row_number AS position");
    return fmt::format("SELECT {} FROM read_parquet({}, hive_partitioning = false{})",
                       join(values, ", "), m_file.pathSql(),
                       withPosition ? ", file_row_number = true" : "");
}

void ForeignRows::addDeletes(const ListedFile& file)
{
    std::vector<Field> fields{{.id = deletedPathField, .name = "file_path", .type = "string"},
                              {.id = deletedPositionField, .name = "pos", .type = "long"}};
    std::string table = "positions";
    bool first = false;
    if (file.content == ListedFile::Content::PositionDeletes) {
        first = !std::exchange(m_hasPositions, true);
    } else {
        if (file.equalityIds.empty())
            throw SqlError(ErrorCode::BadData, "its manifest names no fields to compare");
        fields.clear();
        for (const int id : file.equalityIds) {
            fields.push_back(m_table.field(id));
            if (std::ranges::count(m_fields, id, &Field::id) == 0)
                m_fields.push_back(fields.back());
        }
        const auto [known, added] = m_equalities.try_emplace(
            file.equalityIds, fmt::format("equalities{}", m_equalities.size()));
        table = known->second;
        first = added;
    }
    m_file.link().run(fmt::format(
        "{} SELECT *, CAST({} AS BIGINT) AS sequence, {} AS scope FROM ({})",
        first ? "CREATE TEMP TABLE " + table + " AS" : "INSERT INTO " + table, file.sequence,
        storage::stringSql(file.partition), select(file, fields, false)));
}

// Positions apply to data of their own commit too, and equalities only to older data.
void ForeignRows::start(const ListedFile& file)
{
    std::vector<std::string> kept{"true"};
    if (m_hasPositions) {
        kept.push_back(fmt::format(
            "NOT EXISTS (FROM positions d WHERE d.f{} = {} AND d.sequence >= "
            "{} AND d.f{} = r.position)",
            deletedPathField, storage::stringSql(file.path), file.sequence, deletedPositionField));
    }
    for (const auto& [ids, table] : m_equalities) {
        std::string same;
        for (const int id : ids)
            same += fmt::format(" AND d.f{0} IS NOT DISTINCT FROM r.f{0}", id);
        kept.push_back(
            fmt::format("NOT EXISTS (FROM {} d WHERE d.sequence > {} AND d.scope IN ('', {}){})",
                        table, file.sequence, storage::stringSql(file.partition), same));
    }
    std::vector<std::string> columns;
    for (std::size_t i = 0; i < m_columns; ++i)
        columns.push_back(fmt::format("f{}", m_fields[i].id));
    m_rows.emplace(m_file.link(),
                   fmt::format("SELECT {} FROM ({}) r WHERE {}", join(columns, ", "),
                               select(file, m_fields, m_hasPositions), join(kept, " AND ")),
                   m_cancellation);
}

} // namespace freshet::load::iceberg
