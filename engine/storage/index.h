// Finds the rows of a versioned table by key.
//
// Each index is a hidden column with one number for the key's values, which every write fills, and
// a DuckDB index on that column. The second only saves time: lookups are right without it, so it is
// built outside any commit. Two keys may share a number, so a lookup's rows must still be compared.
#pragma once

#include "engine/storage/table.h"

namespace freshet::storage {

class Link;

// With more numbers than this, a scan does as well.
inline constexpr std::size_t mostLookups = 500;

[[nodiscard]] std::string indexField(const IndexKey& key);

struct KeyPart {
    Type type;
    std::string sql;
};
// The number for these values, or NULL if one of them is. It does not depend on their precision.
[[nodiscard]] std::string indexNumberSql(const std::vector<KeyPart>& parts);
// A relation like the table itself, positions included, of the images that have one of `numbers`.
[[nodiscard]] std::string lookupSql(ObjectId table, const IndexKey& key,
                                    const std::vector<std::string>& numbers);

// Whether DuckDB has an index for each of the table's, and no other.
[[nodiscard]] bool hasItsIndexes(Link& link, const Table& table);
// Makes it so. The caller holds the table's lock, and `link` has no transaction.
void buildIndexes(Link& link, const Table& table);
// While a table has any, DuckDB neither changes a column's type nor frees deleted rows.
void dropIndexes(Link& link, ObjectId table);

} // namespace freshet::storage
