// Reads what the panes show from the engine's views. Every function blocks, and raises SqlError.
#pragma once

#include "engine/monitor/runs.h"
#include "engine/monitor/snapshot.h"

#include <map>

namespace freshet::monitor {

// The one thing that is cheap to poll: nothing else is read again until the cursor moves.
struct Pulse {
    std::int64_t cursor = 0;
    Instant now;
    bool simulated = false;
    bool schedulerRunning = false;
    std::string warning; // Of something that was lost as the workspace opened.
};

inline constexpr int recentRunCount = 20;

// Reads one workspace again and again. It remembers the recent runs, which are most of a snapshot,
// and asks only for those that are new. For one thread at a time.
class SnapshotReader {
public:
    // A sketch of a large workspace leaves out the recent runs, to have something to show sooner.
    enum class Detail { Sketch, Whole };

    [[nodiscard]] Snapshot read(client::Connection& connection, Detail detail = Detail::Whole);
    [[nodiscard]] bool hasReadRuns() const { return m_lastRun.has_value(); }

private:
    void catchUp(client::Connection& connection, const std::map<ObjectId, Freshness>& tables);
    void startOver(client::Connection& connection, const std::map<ObjectId, Freshness>& tables);

    std::map<ObjectId, std::vector<Run>> m_recent;
    std::optional<RunId> m_lastRun;
};

[[nodiscard]] Pulse readPulse(client::Connection& connection);
[[nodiscard]] Snapshot readSnapshot(client::Connection& connection);
// What SUSPEND, RESUME or REFRESH of `tables` would act on, themselves included, upstream first.
[[nodiscard]] std::vector<ObjectId> readCascade(client::Connection& connection,
                                                std::string_view action,
                                                const std::vector<ObjectId>& tables);

} // namespace freshet::monitor
