// What the panes show of tasks and alerts, which both run a statement by themselves.
#pragma once

#include "engine/client/connection.h"
#include "engine/monitor/snapshot.h"

namespace freshet::monitor {

struct RoutineState {
    // The task that starts the graph which this one is a later part of.
    struct Root {
        std::string name;
        std::string sqlName;
        bool started = false;
    };

    std::optional<Root> root;
    bool started = false;
    std::string suspendedReason; // Empty unless its failures suspended it.
    std::string schedule;
    std::string condition;
    std::string warehouse; // Empty for a serverless one.
    std::optional<Instant> next;
    std::string runningQueryId;
    std::optional<ObjectId> rootCause; // The earlier task whose failure kept this one from running.
};

// Its data timestamp is the time that it was scheduled for. An alert that found nothing has the
// action NoData.
struct RoutineRun : Run {
    enum class Cause { Schedule, Command, NewData, Retry };

    Cause cause = Cause::Schedule;
    std::int64_t attempt = 1;
    std::string returnValue;
};

inline constexpr std::size_t mostRoutineRuns = 1000;

// Gives each task and alert its Activity.
void addRoutines(client::Connection& connection, std::vector<Object>& objects,
                 const std::vector<Edge>& edges);
// Newest first.
[[nodiscard]] std::vector<RoutineRun> readRoutineRuns(client::Connection& connection,
                                                      const Object& routine, bool errorsOnly);

} // namespace freshet::monitor
