// How much a table holds. DuckDB gives no table's share of its file, so this is an estimate before
// compression, from the width of the table's first rows.
#pragma once

#include "engine/catalog/store.h"

namespace freshet::schedule {

struct TableBytes {
    std::int64_t active = 0;
    std::int64_t timeTravel = 0;
    std::int64_t failSafe = 0;

    [[nodiscard]] std::int64_t total() const { return active + timeTravel + failSafe; }
};

// Not so for sample data, which is generated as it is read, nor for an external table.
[[nodiscard]] bool hasStoredRows(const catalog::Snapshot& snapshot, const catalog::Object& object);
// These two are for an object that has.
[[nodiscard]] double bytesPerRow(storage::Link& link, const catalog::Snapshot& snapshot,
                                 const catalog::Object& table);
[[nodiscard]] TableBytes measureTable(storage::Link& link, const catalog::Snapshot& snapshot,
                                      const catalog::Object& table, Instant now);

} // namespace freshet::schedule
