#include "engine/load/iceberg/documents.h"

#include "engine/base/text.h"
#include "engine/load/iceberg/avro.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace freshet::load::iceberg {
namespace {

Json requiredField(const std::string& name, int id, const Json& type)
{
    return {{"name", name}, {"field-id", id}, {"type", type}};
}

Json optionalField(const std::string& name, int id, const Json& type)
{
    Json field = requiredField(name, id, Json::array({"null", type}));
    field["default"] = nullptr;
    return field;
}

Json recordType(const std::string& name, const std::vector<Json>& fields)
{
    return {{"type", "record"}, {"name", name}, {"fields", fields}};
}

// Avro's own maps have only strings for keys.
Json mapField(const std::string& name, int id, int keyId, const char* valueType)
{
    const Json pair = recordType(
        fmt::format("k{}_v{}", keyId, keyId + 1),
        {requiredField("key", keyId, "int"), requiredField("value", keyId + 1, valueType)});
    return optionalField(name, id, {{"type", "array"}, {"logicalType", "map"}, {"items", pair}});
}

template <typename T>
Json pairsOf(const std::map<int, T>& values)
{
    Json pairs = Json::array();
    for (const auto& [key, value] : values)
        pairs.push_back({{"key", key}, {"value", value}});
    return pairs;
}

// Avro's names are narrower than Iceberg's. Readers go by the field's id.
std::string avroName(const std::string& name)
{
    std::string safe;
    for (const char c : name) {
        const bool fits = isLetter(c) || c == '_' || (isDigit(c) && !safe.empty());
        safe += fits ? std::string(1, c) : fmt::format("_x{:X}", static_cast<unsigned char>(c));
    }
    return safe;
}

std::size_t decimalSize(const Type& type)
{
    return decimalBytes(powerOfTen(type.precision) - 1).size();
}

Json avroTypeOf(const catalog::Column& column)
{
    const Type& type = column.type;
    const std::string name = catalog::icebergTypeName(column);
    if (name.starts_with("decimal")) {
        return {{"type", "fixed"},
                {"name", fmt::format("decimal_{}", column.id)},
                {"size", decimalSize(type)},
                {"logicalType", "decimal"},
                {"precision", type.precision},
                {"scale", type.scale}};
    }
    if (type.isTimestamp()) {
        return {{"type", "long"},
                {"logicalType", "timestamp-micros"},
                {"adjust-to-utc", type.is(TypeKind::TimestampLtz)}};
    }
    if (type.is(TypeKind::Date))
        return {{"type", "int"}, {"logicalType", "date"}};
    if (type.is(TypeKind::Time))
        return {{"type", "long"}, {"logicalType", "time-micros"}};
    return type.is(TypeKind::Binary) ? "bytes" : name;
}

Json avroValueOf(const Value& value, const catalog::Column& column)
{
    if (isNull(value))
        return {};
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    if (const auto* truth = std::get_if<bool>(&value))
        return *truth;
    if (column.type.is(TypeKind::Number) && column.icebergType == catalog::IcebergType::AsSqlType)
        return decimalBytes(std::get<Int128>(value), decimalSize(column.type));
    return asInteger(value);
}

Json manifestSchema(const Partitioning& partitioning)
{
    std::vector<Json> partition;
    for (const Partitioning::Field& field : partitioning.fields()) {
        partition.push_back(
            optionalField(avroName(field.result.name), field.result.id, avroTypeOf(field.result)));
    }
    const Json file = recordType(
        "r2",
        {requiredField("content", 134, "int"), requiredField("file_path", 100, "string"),
         requiredField("file_format", 101, "string"),
         requiredField("partition", 102, recordType("r102", partition)),
         requiredField("record_count", 103, "long"),
         requiredField("file_size_in_bytes", 104, "long"),
         mapField("value_counts", 109, 119, "long"),
         mapField("null_value_counts", 110, 121, "long"),
         mapField("lower_bounds", 125, 126, "bytes"), mapField("upper_bounds", 128, 129, "bytes")});
    return recordType("manifest_entry",
                      {requiredField("status", 0, "int"), optionalField("snapshot_id", 1, "long"),
                       optionalField("sequence_number", 3, "long"),
                       optionalField("file_sequence_number", 4, "long"),
                       requiredField("data_file", 2, file)});
}

Json manifestListSchema()
{
    return recordType("manifest_file", {requiredField("manifest_path", 500, "string"),
                                        requiredField("manifest_length", 501, "long"),
                                        requiredField("partition_spec_id", 502, "int"),
                                        requiredField("content", 517, "int"),
                                        requiredField("sequence_number", 515, "long"),
                                        requiredField("min_sequence_number", 516, "long"),
                                        requiredField("added_snapshot_id", 503, "long"),
                                        requiredField("added_files_count", 504, "int"),
                                        requiredField("existing_files_count", 505, "int"),
                                        requiredField("deleted_files_count", 506, "int"),
                                        requiredField("added_rows_count", 512, "long"),
                                        requiredField("existing_rows_count", 513, "long"),
                                        requiredField("deleted_rows_count", 514, "long")});
}

Json listedManifest(const Inventory& inventory, const WrittenFile& manifest, Content content,
                    const std::vector<WrittenFile>& files)
{
    std::int64_t oldest = manifest.sequence;
    std::int64_t count = 0;
    std::int64_t added = 0;
    std::int64_t addedRows = 0;
    for (const WrittenFile& file : files) {
        if (file.key.empty())
            continue;
        oldest = std::min(oldest, file.sequence);
        ++count;
        added += file.sequence == manifest.sequence ? 1 : 0;
        addedRows += file.sequence == manifest.sequence ? file.rows : 0;
    }
    return {{"manifest_path", inventory.url + manifest.key},
            {"manifest_length", manifest.bytes},
            {"partition_spec_id", 0},
            {"content", static_cast<int>(content)},
            {"sequence_number", manifest.sequence},
            {"min_sequence_number", oldest},
            {"added_snapshot_id", manifest.snapshot},
            {"added_files_count", added},
            {"existing_files_count", count - added},
            {"deleted_files_count", 0},
            {"added_rows_count", addedRows},
            {"existing_rows_count", manifest.rows - addedRows},
            {"deleted_rows_count", 0}};
}

Json numberedSchema(const Inventory& inventory, std::size_t id)
{
    Json schema = Json::parse(inventory.schemas[id]);
    schema["schema-id"] = id;
    return schema;
}

void addSnapshots(Json& metadata, const Inventory& inventory)
{
    for (const WrittenSnapshot& snapshot : inventory.snapshots) {
        const WrittenFile& list = snapshot.manifestList;
        Json entry{{"snapshot-id", list.snapshot}, {"timestamp-ms", snapshot.timeMs}};
        metadata["snapshot-log"].push_back(entry);
        entry["sequence-number"] = list.sequence;
        entry["manifest-list"] = inventory.url + list.key;
        entry["schema-id"] = snapshot.schema;
        entry["summary"] = snapshot.summary;
        if (snapshot.parent != 0)
            entry["parent-snapshot-id"] = snapshot.parent;
        metadata["snapshots"].push_back(std::move(entry));
        metadata["current-snapshot-id"] = list.snapshot;
        metadata["refs"]["main"] = {{"snapshot-id", list.snapshot}, {"type", "branch"}};
    }
}

} // namespace

std::string schemaText(const catalog::Object& table)
{
    Json schema{{"type", "struct"}};
    for (const catalog::Column& column : table.columns) {
        Json field{{"id", column.id},
                   {"name", column.name},
                   {"required", column.notNull},
                   {"type", catalog::icebergTypeName(column)}};
        if (!column.comment.empty())
            field["doc"] = column.comment;
        schema["fields"].push_back(std::move(field));
    }
    const auto identifies = [&](int id) {
        const auto column = std::ranges::find(table.columns, id, &catalog::Column::id);
        return column->notNull && !column->type.is(TypeKind::Float);
    };
    if (const auto* stored = table.as<catalog::Table>()) {
        for (const catalog::Constraint& key : stored->constraints) {
            if (key.kind == catalog::Constraint::Kind::PrimaryKey &&
                std::ranges::all_of(key.columns, identifies))
                schema["identifier-field-ids"] = key.columns;
        }
    }
    return schema.dump();
}

std::string manifestText(const Inventory& inventory, const Partitioning& partitioning,
                         Content content, const std::vector<ManifestEntry>& entries)
{
    std::vector<Json> records;
    for (const ManifestEntry& entry : entries) {
        Json partition = Json::object();
        for (std::size_t i = 0; i < entry.partition.size(); ++i) {
            const catalog::Column& field = partitioning.fields()[i].result;
            partition[avroName(field.name)] = avroValueOf(entry.partition[i], field);
        }
        const WrittenFile& file = entry.file;
        const Json described{{"content", static_cast<int>(content)},
                             {"file_path", inventory.url + file.key},
                             {"file_format", "PARQUET"},
                             {"partition", partition},
                             {"record_count", file.rows},
                             {"file_size_in_bytes", file.bytes},
                             {"value_counts", pairsOf(entry.statistics.values)},
                             {"null_value_counts", pairsOf(entry.statistics.nulls)},
                             {"lower_bounds", pairsOf(entry.statistics.lower)},
                             {"upper_bounds", pairsOf(entry.statistics.upper)}};
        records.push_back({{"status", file.sequence == inventory.sequence ? 1 : 0},
                           {"snapshot_id", file.snapshot},
                           {"sequence_number", file.sequence},
                           {"file_sequence_number", file.sequence},
                           {"data_file", described}});
    }
    const std::size_t schema = inventory.schemas.size() - 1;
    return avroFile(manifestSchema(partitioning),
                    {{"schema", numberedSchema(inventory, schema).dump()},
                     {"schema-id", std::to_string(schema)},
                     {"partition-spec", partitioning.json()},
                     {"partition-spec-id", "0"},
                     {"format-version", "2"},
                     {"content", content == Content::Data ? "data" : "deletes"}},
                    records);
}

std::string manifestListText(const Inventory& inventory, const WrittenSnapshot& snapshot)
{
    std::vector<Json> records;
    for (const Batch& batch : inventory.batches) {
        records.push_back(listedManifest(inventory, batch.dataManifest, Content::Data, batch.data));
        if (!batch.deleteManifest.key.empty()) {
            records.push_back(
                listedManifest(inventory, batch.deleteManifest, Content::Deletes, batch.deletes));
        }
    }
    return avroFile(
        manifestListSchema(),
        {{"snapshot-id", std::to_string(snapshot.manifestList.snapshot)},
         {"parent-snapshot-id", snapshot.parent == 0 ? "null" : std::to_string(snapshot.parent)},
         {"sequence-number", std::to_string(snapshot.manifestList.sequence)},
         {"format-version", "2"}},
        records);
}

std::string metadataText(const Inventory& inventory, const catalog::Object& table,
                         std::int64_t nowMs)
{
    const Partitioning partitioning(table);
    const Json spec{{"spec-id", 0}, {"fields", Json::parse(partitioning.json())}};
    const Json unsorted{{"order-id", 0}, {"fields", Json::array()}};
    Json metadata{{"format-version", 2},
                  {"table-uuid", inventory.uuid},
                  {"location", inventory.url.substr(0, inventory.url.size() - 1)},
                  {"last-sequence-number", inventory.sequence},
                  {"last-updated-ms", nowMs},
                  {"last-column-id", table.lastColumnId},
                  {"current-schema-id", inventory.schemas.size() - 1},
                  {"partition-specs", Json::array({spec})},
                  {"default-spec-id", 0},
                  {"last-partition-id", 999 + partitioning.fields().size()},
                  {"sort-orders", Json::array({unsorted})},
                  {"default-sort-order-id", 0},
                  {"properties", Json::object()}};
    for (std::size_t id = 0; id < inventory.schemas.size(); ++id)
        metadata["schemas"].push_back(numberedSchema(inventory, id));
    addSnapshots(metadata, inventory);
    return metadata.dump();
}

} // namespace freshet::load::iceberg
