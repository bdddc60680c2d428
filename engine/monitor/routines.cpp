#include "engine/monitor/routines.h"

#include "engine/monitor/objects.h"
#include "engine/monitor/reader.h"
#include "engine/monitor/records.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::monitor {
namespace {

RoutineRun parseRoutineRun(const Record& record)
{
    using Cause = RoutineRun::Cause;
    const std::string state = record.text("STATE");
    const std::string from = record.text("SCHEDULED_FROM");
    RoutineRun run;
    run.id = record.integer("RUN_ID").value();
    run.table = record.integer("OBJECT_ID").value();
    // FAILED_AND_AUTO_SUSPENDED, CONDITION_FAILED and ACTION_FAILED are failures too.
    run.state = state.find("FAILED") != std::string::npos
                    ? RunState::Failed
                    : runState(record, "STATE").value_or(RunState::Succeeded);
    if (state == "CONDITION_FALSE")
        run.action = Action::NoData;
    run.dataTimestamp = record.instant("SCHEDULED_TIME").value();
    run.end = record.instant("END_TIME");
    run.took = record.duration("DURATION_MS", std::chrono::milliseconds(1));
    run.error = record.text("ERROR");
    run.cause = from.ends_with("RETRY")       ? Cause::Retry
                : from.starts_with("EXECUTE") ? Cause::Command
                : from == "TRIGGER"           ? Cause::NewData
                                              : Cause::Schedule;
    run.attempt = record.integer("ATTEMPT").value_or(1);
    run.returnValue = record.text("RETURN_VALUE");
    return run;
}

std::vector<RoutineRun> routineRuns(client::Connection& connection, Kind kind,
                                    const std::string& arguments)
{
    return readView(connection, fmt::format("FRESHET_{}_RUNS({})", sqlWords(kind), arguments),
                    parseRoutineRun);
}

struct ListedRoutine {
    ObjectId id = 0;
    ObjectId root = 0;
    RoutineState state;
};

ListedRoutine parseRoutine(const Record& record)
{
    const ObjectId id = record.integer("ID").value();
    return {id,
            record.integer("ROOT_ID").value_or(id),
            {.started = record.flag("STARTED"),
             .suspendedReason = record.text("SUSPENDED_REASON"),
             .schedule = record.text("SCHEDULE"),
             .condition = record.text("CONDITION"),
             .warehouse = record.text("WAREHOUSE"),
             .next = record.instant("NEXT_TIME"),
             .runningQueryId = record.text("RUNNING_QUERY_ID")}};
}

Activity activityOf(Kind kind, RoutineState state, std::vector<Run> runs)
{
    Activity activity{.status = Status::Started, .executing = !state.runningQueryId.empty()};
    // A run that was skipped or cancelled says nothing of whether it works.
    const auto last =
        std::ranges::find_if(runs, [](const Run& run) { return run.succeeded() || run.failed(); });
    if (last != runs.end()) {
        activity.lastActive = last->time();
        if (last->failed()) {
            activity.status = Status::Failed;
            activity.error = last->error;
        } else if (kind == Kind::Alert && last->worked()) {
            activity.status = Status::Triggered;
        }
    }
    if (!state.started)
        activity.status = Status::Suspended;
    else if (state.root && !state.root->started && activity.status != Status::Failed)
        activity.status = Status::Unscheduled;
    activity.recentRuns = std::move(runs);
    activity.routine = std::make_shared<const RoutineState>(std::move(state));
    return activity;
}

void addRoutinesOf(Kind kind, client::Connection& connection, std::vector<Object>& objects)
{
    std::map<ObjectId, RoutineState::Root> roots;
    for (const Object& object : objects) {
        if (object.kind == kind)
            roots[object.id] = {object.name, object.sqlName()};
    }
    if (roots.empty())
        return;
    auto routines =
        readView(connection, fmt::format("FRESHET_{}S()", sqlWords(kind)), parseRoutine);
    for (const ListedRoutine& routine : routines)
        roots[routine.id].started = routine.state.started;
    std::map<ObjectId, std::vector<Run>> runs;
    for (const Run& run :
         routineRuns(connection, kind, fmt::format("LAST_PER_OBJECT => {}", recentRunCount)))
        runs[run.table].push_back(run);

    std::vector<std::pair<ObjectId, Activity>> activities;
    for (ListedRoutine& routine : routines) {
        if (routine.root != routine.id)
            routine.state.root = roots[routine.root];
        activities.emplace_back(
            routine.id, activityOf(kind, std::move(routine.state), std::move(runs[routine.id])));
    }
    attachActivities(objects, kind, activities);
}

// The tasks after one that fails get no run, and so have nothing of their own to tell of it.
void markHeldBack(std::vector<Object>& objects, const std::vector<Edge>& edges)
{
    std::map<ObjectId, Activity*> tasks;
    for (Object& object : objects) {
        if (object.kind == Kind::Task)
            tasks[object.id] = &*object.activity;
    }
    std::multimap<ObjectId, ObjectId> successors;
    for (const Edge& edge : edges) {
        if (tasks.contains(edge.source) && tasks.contains(edge.target))
            successors.emplace(edge.source, edge.target);
    }
    for (const auto& [id, failed] : tasks) {
        std::vector<ObjectId> pending;
        if (failed->status == Status::Failed)
            pending.push_back(id);
        while (!pending.empty()) {
            const auto [first, last] = successors.equal_range(pending.back());
            pending.pop_back();
            for (auto next = first; next != last; ++next) {
                Activity& later = *tasks.at(next->second);
                // A finalizer runs all the same.
                if (later.status != Status::Started || later.executing ||
                    later.lastActive >= failed->lastActive)
                    continue;
                auto state = std::make_shared<RoutineState>(*later.routine);
                state->rootCause = id;
                later.routine = std::move(state);
                later.status = Status::UpstreamFailed;
                later.error = failed->error;
                pending.push_back(next->second);
            }
        }
    }
}

} // namespace

void addRoutines(client::Connection& connection, std::vector<Object>& objects,
                 const std::vector<Edge>& edges)
{
    for (const Kind kind : {Kind::Task, Kind::Alert})
        addRoutinesOf(kind, connection, objects);
    markHeldBack(objects, edges);
}

std::vector<RoutineRun> readRoutineRuns(client::Connection& connection, const Object& routine,
                                        bool errorsOnly)
{
    return routineRuns(connection, routine.kind,
                       fmt::format("OBJECT_ID => {}, RESULT_LIMIT => {}, ERROR_ONLY => {}",
                                   routine.id, mostRoutineRuns, errorsOnly));
}

} // namespace freshet::monitor
