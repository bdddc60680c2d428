#include "engine/load/iceberg/batch_writer.h"

#include "engine/base/text.h"
#include "engine/load/formats/parquet_file.h"
#include "engine/load/iceberg/query_rows.h"
#include "engine/storage/row_stream.h"

#include <QUuid>
#include <fmt/core.h>

namespace freshet::load::iceberg {
namespace {

using storage::PackedRows;
using storage::PackedValue;

constexpr std::size_t longestBound = 16;

// Floats get no bounds, which would need a count of NaNs. Long text gets only a lower one.
void addStatistics(Statistics& statistics, const catalog::Column& column, const PackedRows& rows,
                   std::size_t position)
{
    const bool text = column.type.length > 0;
    const auto less = [text](const PackedValue& a, const PackedValue& b) {
        return text ? a.text() < b.text() : a.integer() < b.integer();
    };
    PackedValue lowest;
    PackedValue highest;
    std::int64_t nulls = 0;
    for (std::size_t at = position; at < rows.values.size(); at += rows.width) {
        const PackedValue& value = rows.values[at];
        if (value.isNull()) {
            ++nulls;
            continue;
        }
        lowest = lowest.isNull() || less(value, lowest) ? value : lowest;
        highest = highest.isNull() || less(highest, value) ? value : highest;
    }
    statistics.values[column.id] = static_cast<std::int64_t>(rows.size());
    statistics.nulls[column.id] = nulls;
    if (lowest.isNull() || column.type.is(TypeKind::Float))
        return;
    if (text) {
        lowest = PackedValue::ofText(
            firstCharacters(lowest.text().substr(0, 4 * longestBound), longestBound));
    }
    statistics.lower[column.id] = singleValueBytes(unpacked(lowest, column.type), column);
    if (!text || highest.text().size() <= 4 * longestBound)
        statistics.upper[column.id] = singleValueBytes(unpacked(highest, column.type), column);
}

} // namespace

std::string Destination::newKey(std::string_view before, std::string_view after) const
{
    const std::string uuid = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    const std::string mark = inventory.mark();
    return fmt::format("{}{:05}-{}{}{}", before, inventory.number, mark, uuid.substr(mark.size()),
                       after);
}

void Destination::put(const std::string& key, std::string_view content) const
{
    const auto file = store.create(inventory.folder + key, cancellation);
    file->write(content);
    file->commit();
}

std::string imagesSql(ObjectId table, const Batch& batch, storage::Version version)
{
    return fmt::format(
        R"(FROM {} t WHERE t."$from" > {} AND t."$row" BETWEEN {} AND {} AND {})",
        storage::tableSql(table), batch.after, batch.firstRow, batch.lastRow,
        storage::Images{storage::Images::Kind::Kept, batch.upTo, version}.conditionSql("t"));
}

BatchWriter::BatchWriter(const Destination& to, std::int64_t snapshot)
    : m_to(to), m_snapshot(snapshot), m_partitioning(to.table)
{
}

// The sources of the partition come before `values`.
std::string BatchWriter::imagesInOrder(const Batch& batch, const std::string& values) const
{
    std::string sources;
    for (const Partitioning::Field& field : m_partitioning.fields())
        sources += storage::StoredColumn{field.source.id}.field() + ", ";
    return fmt::format(R"(SELECT {}{} {} ORDER BY "$row")", sources, values,
                       imagesSql(m_to.table.id, batch, batch.asOf));
}

Batch BatchWriter::write(const Batch& bounds) const
{
    const std::vector<catalog::Column>& columns = m_to.table.columns;
    Batch batch{bounds.after, bounds.upTo, m_to.version, bounds.firstRow, bounds.lastRow};
    std::vector<std::string> fields;
    for (const storage::StoredColumn& column : m_to.table.stored().columns)
        fields.push_back(column.field());

    std::vector<storage::PackedRowsPtr> parts; // They own the text.
    std::map<Row, PackedRows> partitions;
    {
        QueryRows images(m_to.link, imagesInOrder(batch, join(fields, ", ")), m_to.cancellation);
        while (const storage::PackedRowsPtr part = images.next()) {
            parts.push_back(part);
            for (std::size_t at = 0; at < part->values.size(); at += part->width) {
                const PackedValue* row = &part->values[at];
                std::vector<PackedValue>& values = partitions[m_partitioning.of(row)].values;
                values.insert(values.end(), row + m_partitioning.fields().size(),
                              row + part->width);
            }
        }
    }
    std::vector<ManifestEntry> entries;
    for (auto& [partition, held] : partitions) {
        held.width = columns.size();
        const auto rows = std::make_shared<const PackedRows>(std::move(held));
        ManifestEntry entry{putParquet(m_to.newKey("data/", ".parquet"), columns, rows), partition};
        for (std::size_t i = 0; i < columns.size(); ++i)
            addStatistics(entry.statistics, columns[i], *rows, i);
        batch.data.push_back(entry.file);
        entries.push_back(std::move(entry));
    }
    batch.deletes.resize(batch.data.size());
    batch.dataManifest = putManifest(Content::Data, entries);
    return batch;
}

std::optional<Batch> BatchWriter::withDeletes(Batch batch) const
{
    struct Positions {
        std::int64_t next = 0;
        std::vector<std::int64_t> gone;
    };
    std::map<Row, Positions> partitions;
    std::int64_t found = 0;
    {
        QueryRows images(
            m_to.link, imagesInOrder(batch, fmt::format(R"(("$to" <= {}) IS TRUE)", m_to.version)),
            m_to.cancellation);
        while (const storage::PackedRowsPtr part = images.next()) {
            for (std::size_t at = 0; at < part->values.size(); at += part->width, ++found) {
                Positions& positions = partitions[m_partitioning.of(&part->values[at])];
                if (part->values[at + part->width - 1].integer() != 0)
                    positions.gone.push_back(positions.next);
                ++positions.next;
            }
        }
    }
    if (found != batch.written() || partitions.size() != batch.data.size())
        return {};
    std::vector<ManifestEntry> entries;
    std::size_t index = 0;
    for (const auto& [partition, positions] : partitions) {
        const WrittenFile& data = batch.data[index];
        WrittenFile& deletes = batch.deletes[index++];
        if (std::ssize(positions.gone) != deletes.rows)
            deletes = putDeletes(data, positions.gone);
        // Equal bounds tell a reader which data file these are for.
        const std::map<int, std::string> path{{deletedPathField, m_to.inventory.url + data.key}};
        if (deletes.rows > 0)
            entries.push_back({deletes, partition, {.lower = path, .upper = path}});
    }
    batch.deleteManifest = putManifest(Content::Deletes, entries);
    return batch;
}

WrittenFile BatchWriter::stamp(const std::string& key, std::int64_t bytes, std::int64_t rows) const
{
    return {key, bytes, rows, m_snapshot, m_to.inventory.sequence};
}

WrittenFile BatchWriter::putParquet(const std::string& key,
                                    const std::vector<catalog::Column>& columns,
                                    const storage::PackedRowsPtr& rows) const
{
    std::vector<Type> types;
    std::vector<std::string> values;
    std::vector<std::string> ids;
    std::set<std::string> names;
    for (const catalog::Column& column : columns) {
        const bool exact = column.icebergType == catalog::IcebergType::AsSqlType;
        // DuckDB's names ignore case, and readers go by the id.
        const std::string name = quoteName(names.insert(lower(column.name)).second
                                               ? column.name
                                               : fmt::format("{}${}", column.name, column.id));
        values.push_back(fmt::format(
            "{} AS {}",
            exact ? parquetColumnSql(column.type, types.size())
                  : fmt::format("CAST(o{} AS {})", types.size(), catalog::icebergTypeName(column)),
            name));
        ids.push_back(fmt::format("{}: {}", name, column.id));
        types.push_back(!exact && column.type.isInteger() ? types::bigint : column.type);
    }
    const storage::RowStream stream(types, storage::Width::Wide, {rows});
    ParquetFile file;
    file.link().obey(&m_to.cancellation);
    file.link().run(fmt::format("COPY (SELECT {} FROM {}) TO {} (FORMAT parquet, FIELD_IDS {{{}}})",
                                join(values, ", "), stream.sql(), file.pathSql(), join(ids, ", ")));
    const std::int64_t bytes =
        file.sendTo(*m_to.store.create(m_to.inventory.folder + key, m_to.cancellation));
    return stamp(key, bytes, static_cast<std::int64_t>(rows->size()));
}

WrittenFile BatchWriter::putDeletes(const WrittenFile& data,
                                    const std::vector<std::int64_t>& positions) const
{
    const auto rows = std::make_shared<PackedRows>();
    rows->width = 2;
    const PackedValue path = rows->keep(m_to.inventory.url + data.key);
    for (const std::int64_t position : positions)
        rows->values.insert(rows->values.end(), {path, PackedValue::ofInteger(position)});
    catalog::Column position{deletedPositionField, "pos", types::bigint};
    position.icebergType = catalog::IcebergType::Long;
    return putParquet(m_to.newKey("data/", "-deletes.parquet"),
                      {{deletedPathField, "file_path", types::text}, position}, rows);
}

WrittenFile BatchWriter::putManifest(Content content,
                                     const std::vector<ManifestEntry>& entries) const
{
    std::int64_t rows = 0;
    for (const ManifestEntry& entry : entries)
        rows += entry.file.rows;
    const std::string key = m_to.newKey("metadata/", "-m.avro");
    const std::string text = manifestText(m_to.inventory, m_partitioning, content, entries);
    m_to.put(key, text);
    return stamp(key, std::ssize(text), rows);
}

} // namespace freshet::load::iceberg
