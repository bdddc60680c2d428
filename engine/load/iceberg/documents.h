// The text of the files that describe a table in Iceberg's format version 2.
#pragma once

#include "engine/load/iceberg/inventory.h"
#include "engine/load/iceberg/partitioning.h"

namespace freshet::load::iceberg {

// The columns of a file of position deletes.
inline constexpr int deletedPathField = 2'147'483'546;
inline constexpr int deletedPositionField = 2'147'483'545;

// What lets a reader skip a file, by field id.
struct Statistics {
    std::map<int, std::int64_t> values;
    std::map<int, std::int64_t> nulls;
    std::map<int, std::string> lower;
    std::map<int, std::string> upper;
};

struct ManifestEntry {
    WrittenFile file;
    Row partition;
    Statistics statistics;
};

enum class Content : std::uint8_t { Data, Deletes };

// Without its schema-id, so that two can be compared.
[[nodiscard]] std::string schemaText(const catalog::Object& table);
// Entries of the inventory's current sequence number are the added ones.
[[nodiscard]] std::string manifestText(const Inventory& inventory, const Partitioning& partitioning,
                                       Content content, const std::vector<ManifestEntry>& entries);
[[nodiscard]] std::string manifestListText(const Inventory& inventory,
                                           const WrittenSnapshot& snapshot);
[[nodiscard]] std::string metadataText(const Inventory& inventory, const catalog::Object& table,
                                       std::int64_t nowMs);

} // namespace freshet::load::iceberg
