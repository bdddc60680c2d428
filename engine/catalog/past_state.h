// What a table's state was, from the journal.
#pragma once

#include "engine/catalog/codec.h"
#include "engine/storage/journal.h"

namespace freshet::catalog {

// After the last commit that is neither later than `time` nor above `commit`. Nothing if the table
// did not exist yet.
[[nodiscard]] inline std::optional<TableState>
pastState(storage::Link& link, ObjectId table, Instant time, std::int64_t commit = INT64_MAX)
{
    const std::optional<std::string> record = storage::tableStateAt(link, table, time, commit);
    return record ? std::optional(decode<TableState>(*record)) : std::nullopt;
}

// The same, or 0, at which a table has no rows.
[[nodiscard]] inline storage::Version pastVersion(storage::Link& link, ObjectId table, Instant time,
                                                  std::int64_t commit = INT64_MAX)
{
    return pastState(link, table, time, commit).value_or(TableState()).version;
}

} // namespace freshet::catalog
