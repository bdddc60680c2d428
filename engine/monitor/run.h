// One refresh of one dynamic table, and what each of its stages did.
#pragma once

#include "engine/base/clock.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace freshet::monitor {

using ObjectId = std::int64_t;
using RunId = std::int64_t;

// Worst first, which is how lists sort.
enum class RunState { Failed, UpstreamFailed, Cancelled, Skipped, Scheduled, Executing, Succeeded };
enum class Trigger { Scheduled, Manual, Creation };
enum class Action { NoData, Incremental, Full, Reinitialize };

struct Run {
    RunId id = 0;
    ObjectId table = 0;
    RunState state = RunState::Succeeded;
    Trigger trigger = Trigger::Scheduled;
    std::optional<Action> action;
    std::string reason; // Why the action is Full or Reinitialize.
    Instant dataTimestamp;
    std::optional<Instant> previousDataTimestamp;
    std::optional<Instant> end;
    std::optional<Duration> took;
    std::int64_t rowsInserted = 0;
    std::int64_t rowsDeleted = 0;
    std::string error;
    bool rowsKnown = true; // A history from elsewhere may lack the two counts.

    [[nodiscard]] bool succeeded() const { return state == RunState::Succeeded; }
    [[nodiscard]] bool failed() const
    {
        return state == RunState::Failed || state == RunState::UpstreamFailed;
    }
    [[nodiscard]] bool pending() const
    {
        return state == RunState::Scheduled || state == RunState::Executing;
    }
    [[nodiscard]] bool worked() const { return succeeded() && action != Action::NoData; }
    // Where the run lies on a time axis. One that never started has no end.
    [[nodiscard]] Instant time() const { return end.value_or(dataTimestamp); }

    bool operator==(const Run&) const = default;
};

// Adds the run to a list that is newest first, or replaces the one with its id.
void putRun(std::vector<Run>& runs, Run run);

// A table that a stage reads, and how it had changed since the refresh before.
struct StageSource {
    std::string name;
    std::int64_t rowsInserted = 0;
    std::int64_t rowsDeleted = 0;
};

enum class StageKind { Row, Keyed, Whole };

struct Stage {
    std::int64_t number = 0;
    StageKind kind = StageKind::Row;
    std::string description;
    std::vector<StageSource> sources;
    std::vector<std::int64_t> earlierStages; // The numbers of those that it reads.
    std::string method;
    std::string reason;
    std::optional<std::int64_t> rowsIn;
    std::int64_t rowsInserted = 0;
    std::int64_t rowsDeleted = 0;
    Duration took{};
};

} // namespace freshet::monitor
