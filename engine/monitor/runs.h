// Reads the refreshes on record. Every function blocks, and raises SqlError.
#pragma once

#include "engine/monitor/run.h"

namespace freshet::client {
class Connection;
}

namespace freshet::monitor {

class Record;

struct LagMetrics {
    std::optional<Duration> mean;
    std::optional<Duration> maximum;
    std::optional<Duration> timeAboveTarget;
    std::optional<double> withinTargetRatio;
};

struct History {
    static constexpr std::size_t runLimit = 20'000; // A week at the shortest lag has 12,600.

    std::vector<Run> runs; // Newest first.
    LagMetrics metrics;
};

[[nodiscard]] std::optional<RunState> runState(const Record& record, std::string_view column);

// `arguments` are those of FRESHET_RUNS.
[[nodiscard]] std::vector<Run> readRuns(client::Connection& connection,
                                        const std::string& arguments);
[[nodiscard]] LagMetrics readLagMetrics(client::Connection& connection, ObjectId table,
                                        Instant since);
[[nodiscard]] History readHistory(client::Connection& connection, ObjectId table, Instant since);
[[nodiscard]] std::vector<Stage> readProfile(client::Connection& connection, RunId run);

} // namespace freshet::monitor
