// Everything that must commit with the rows, as keyed records in one append-only DuckDB table.
// Appending never conflicts with another transaction and never holds up a checkpoint.
#pragma once

#include "engine/base/clock.h"
#include "engine/storage/table.h"

#include <map>
#include <optional>

namespace freshet::storage {

class Link;

// These numbers are in the file: never reuse one.
enum class RecordKind {
    Object = 1,
    TableState = 2,
    RefreshState = 3,
    Counter = 4,
    Unpublished = 5,
    DataTimestamp = 6
};

struct Record {
    RecordKind kind = RecordKind::Object;
    ObjectId id{};
    std::optional<std::string> value; // Nothing removes the record.
};

struct JournalContents {
    std::vector<Record> records; // The latest of each key, less those removed.
    std::int64_t lastCommit = 0;
    Instant lastTime;
};

// Creates the journal in a new database. Raises SqlError for a newer format, changing nothing.
[[nodiscard]] JournalContents openJournal(Link& link);

void appendRecords(Link& link, std::int64_t commit, Instant time,
                   const std::vector<Record>& records);

// After a commit that reported an error: whether the database still works and is sure not to have
// it.
[[nodiscard]] bool lacksCommit(Link& link, std::int64_t commit);

// The table's latest TableState record from `time` or before, and up to `commit`.
[[nodiscard]] std::optional<std::string> tableStateAt(Link& link, ObjectId table, Instant time,
                                                      std::int64_t commit = INT64_MAX);

// Deletes superseded records, but for the table states that tableStateAt() needs from `since` on,
// or for a table in `sooner` from its time there.
void compactJournal(Link& link, Instant since, const std::map<ObjectId, Instant>& sooner = {});

} // namespace freshet::storage
