// One refresh of one dynamic table, as history keeps it.
#pragma once

#include "engine/catalog/catalog.h"
#include "engine/history/query_record.h"

namespace freshet::history {

// The values of both are in the file, whose indexes count on the failures coming last.
enum class State {
    Scheduled = -1,
    Executing,
    Succeeded,
    Skipped,
    Failed,
    Cancelled,
    UpstreamFailed
};
enum class Trigger { Scheduled, Manual, Creation };

[[nodiscard]] constexpr bool isFailure(State state)
{
    return state >= State::Failed;
}
// As Snowflake spells them.
[[nodiscard]] std::string_view stateName(State state);
[[nodiscard]] std::string_view triggerName(Trigger trigger);

struct TableName {
    std::string database;
    std::string schema;
    std::string name;
    std::string qualified;
    ObjectId databaseId{};
    ObjectId schemaId{};

    [[nodiscard]] static TableName of(const catalog::Catalog& catalog,
                                      const catalog::Object& table);
    bool operator==(const TableName&) const = default;
};

struct ChangedInput {
    std::string name;
    catalog::Kind kind = catalog::Kind::Table;
    std::int64_t inserted = 0;
    std::int64_t deleted = 0;
};

struct Stage {
    std::string kind;
    std::string description;
    std::string inputs;
    std::string method;
    std::string reason;
    std::int64_t rowsIn = 0;
    std::int64_t inserted = 0;
    std::int64_t deleted = 0;
    Duration elapsed{};
};

struct Run {
    std::optional<std::int64_t> id; // Once it is on record.
    ObjectId table{};
    std::string queryId;
    State state = State::Executing;
    Trigger trigger = Trigger::Scheduled;
    std::string action; // Empty unless it succeeded.
    std::string reason;
    Instant dataTimestamp;
    std::optional<Instant> previousDataTimestamp;
    Instant start;
    std::optional<Instant> end;
    Duration elapsed{}; // Measured, also on a simulated clock.
    Duration queued{};
    Duration compilation{};
    std::int64_t inserted = 0;
    std::int64_t deleted = 0;
    std::optional<std::chrono::seconds> targetLag;
    std::string warehouse; // Empty when it needed none.
    std::optional<int> warehouseSize;
    std::string lastDependency; // The upstream table that finished last.
    std::optional<Problem> error;
    std::vector<ChangedInput> inputs; // Read back only on request.
    std::vector<Stage> stages;        // Read back by RunLog::stages.

    // Filled in by reading, from the version of the table that was current then.
    TableName name;
    Instant versionValidFrom;
};

} // namespace freshet::history
