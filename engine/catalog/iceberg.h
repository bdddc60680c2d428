// What the catalog knows of external volumes and Iceberg tables. The rows of an Iceberg table are
// stored as any other table's; load/iceberg keeps them and its files in step.
#pragma once

#include "engine/base/error.h"
#include "engine/catalog/object.h"

namespace freshet::catalog {

// The Iceberg types that are narrower than the SQL type which holds them.
enum class IcebergType : std::uint8_t { AsSqlType, Int, Long, Float };

struct StorageLocation {
    std::string name;
    std::string url; // Ends in a slash.
    std::string endpoint;
    ObjectId credentials{}; // Their key in the vault.
    std::string options;    // The others, as SQL.
};

struct ExternalVolume {
    std::vector<StorageLocation> locations; // The first is in use.
    bool allowWrites = true;
};

struct PartitionField {
    enum class Transform { Identity, Bucket, Truncate, Year, Month, Day, Hour };
    Transform transform = Transform::Identity;
    int column = 0;
    int argument = 0; // The number of buckets, or the width.

    bool operator==(const PartitionField&) const = default;
};

// What was last read of a table that another program writes.
struct IcebergSource {
    ObjectId integration{};
    std::string metadataFile; // From the base location.
    std::string uuid;
    std::optional<std::int64_t> snapshot;
    std::vector<int> fieldIds; // Of the table's columns, in their order.
    std::string schema;        // These two are JSON.
    std::string partitionSpecs;
    int specId = 0;
};

struct IcebergTable {
    ObjectId volume = account; // The account stands for SNOWFLAKE_MANAGED.
    std::optional<std::string> baseLocation;
    std::optional<IcebergSource> source; // Nothing if Freshet writes the table.

    // The table's UUID comes from `seed` and its id, so a clone has its own. Its folder in the
    // volume is `folderStem` and the start of that UUID.
    std::string seed;
    std::string folderStem;
    std::vector<PartitionField> partitioning;
};

// Whether its rows come from the files of another program.
[[nodiscard]] bool isReadFromFiles(const Object& table);
// Raises at `span` if they do.
void requireOwnRows(const Object& table, Span span);

// The type under which an Iceberg table holds such values. Raises at `span` if it has none.
[[nodiscard]] Type icebergStorable(Type type, const std::string& column, Span span);
// "int", "decimal(9, 2)" or "timestamptz".
[[nodiscard]] std::string icebergTypeName(const Column& column);
[[nodiscard]] std::string_view transformName(PartitionField::Transform transform); // "bucket"

} // namespace freshet::catalog
