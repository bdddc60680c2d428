// TASK_HISTORY, the same runs by graph, and FRESHET_TASK_RUNS.
#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/history/history.h"
#include "engine/plan/restrictions.h"
#include "engine/schedule/tasks/tasks.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/tasks/task_edits.h"
#include "engine/session/tasks/tasks.h"
#include "engine/session/views/table_status.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace freshet::session::tasks {
namespace {

using history::TaskFilter;
using history::TaskRun;
using history::TaskState;
using views::Cell;
using views::Fields;
using views::nullIfEmpty;
using Runs = std::vector<TaskRun>;

Runs visibleRuns(const Context& context, Runs runs)
{
    if (context.access()->holdsOnAccount("MONITOR EXECUTION"))
        return runs;
    std::erase_if(runs, [&](const TaskRun& run) {
        const catalog::ObjectPtr task = context.catalog().get(run.task);
        return !task || !definitions::isVisible(context, *task);
    });
    return runs;
}

Runs recordedRuns(const Context& context, const TaskFilter& filter)
{
    return visibleRuns(context, context.workspace.history().tasks().find(filter));
}

// The next run of each root, the latest first.
Runs comingRuns(const Context& context, const TaskFilter& filter)
{
    const auto named = [](const std::optional<std::string>& wanted, const std::string& name) {
        return !wanted || equalsIgnoringCase(*wanted, name);
    };
    schedule::Tasks& tasks = context.workspace.tasks();
    const schedule::TaskGraphPtr graph = tasks.graph(context.snapshot());
    Runs runs;
    for (const auto& [id, node] : graph->nodes()) {
        if (filter.failuresOnly || filter.group || filter.root.value_or(id) != id ||
            !named(filter.name, node.object->name))
            continue;
        const std::optional<TaskRun> run = tasks.nextRun(*graph, id);
        if (run && named(filter.database, run->database) && named(filter.schema, run->schema) &&
            run->scheduled >= filter.from.value_or(Instant::min()) &&
            run->scheduled <= filter.to.value_or(Instant::max()))
            runs.push_back(*run);
    }
    std::ranges::stable_sort(runs, std::greater(), &TaskRun::scheduled);
    return visibleRuns(context, std::move(runs));
}

Cell errorMessage(const TaskRun& run)
{
    return run.error ? run.error->message : Cell();
}

Cell runIdOf(const TaskRun& run)
{
    return views::wholeMilliseconds(run.attempt.origin.time_since_epoch());
}

Fields describeTaskRun(const TaskRun& run)
{
    const history::GraphAttempt& attempt = run.attempt;
    return {{"QUERY_ID", nullIfEmpty(run.queryId)},
            {"NAME", run.name},
            {"DATABASE_NAME", run.database},
            {"SCHEMA_NAME", run.schema},
            {"QUERY_TEXT", run.definition},
            {"CONDITION_TEXT", nullIfEmpty(run.condition)},
            {"STATE", stateName(run.state)},
            {"ERROR_CODE",
             run.error ? fmt::format("{:06}", static_cast<int>(run.error->code)) : Cell()},
            {"ERROR_MESSAGE", errorMessage(run)},
            {"SCHEDULED_TIME", run.scheduled},
            {"QUERY_START_TIME", run.start},
            {"NEXT_SCHEDULED_TIME", attempt.next},
            {"COMPLETED_TIME", run.end},
            {"ROOT_TASK_ID", idText(attempt.root)},
            {"GRAPH_VERSION", attempt.version},
            {"RUN_ID", runIdOf(run)},
            {"RETURN_VALUE", run.returnValue},
            {"SCHEDULED_FROM", causeName(attempt.cause)},
            {"ATTEMPT_NUMBER", attempt.number},
            {"CONFIG", nullIfEmpty(attempt.config)},
            {"QUERY_HASH", Cell()},
            {"QUERY_HASH_VERSION", views::nullOf(types::bigint)},
            {"QUERY_PARAMETERIZED_HASH", Cell()},
            {"QUERY_PARAMETERIZED_HASH_VERSION", views::nullOf(types::bigint)},
            {"GRAPH_RUN_GROUP_ID", nullIfEmpty(attempt.group)},
            {"BACKFILL_INFO", views::nullOf(types::object)},
            {"SPCS_JOB_ID", Cell()},
            {"GRAPH_ID", Cell()}};
}

// Each attempt as one run, from its first task's start to its last one's end, with the name and
// error of the first to fail. Those whose root was skipped are left out.
Runs byAttempt(const Context& context, const Runs& runs)
{
    std::map<std::pair<std::string, std::int64_t>, std::vector<const TaskRun*>> attempts;
    for (const TaskRun& run : runs)
        attempts[{run.attempt.group, run.attempt.number}].push_back(&run);
    Runs graphs;
    for (const auto& [key, members] : attempts) {
        const TaskRun& first = *members.back();
        if (first.state == TaskState::Skipped && first.task == first.attempt.root)
            continue;
        const TaskRun* failed = schedule::firstFailure(members);
        TaskRun& graph = graphs.emplace_back(first);
        graph.name = failed ? failed->name : "";
        graph.error = failed ? failed->error : std::nullopt;
        graph.state = context.workspace.tasks().isUnderWay(first.attempt) ? TaskState::Executing
                      : !failed                                           ? TaskState::Succeeded
                      : failed->state == TaskState::Cancelled             ? TaskState::Cancelled
                                                                          : TaskState::Failed;
        for (const TaskRun* member : members)
            graph.end = std::max(graph.end, member->end);
        if (graph.state == TaskState::Executing)
            graph.end.reset();
    }
    std::ranges::sort(graphs, std::greater(),
                      [](const TaskRun& graph) { return std::pair(graph.end, graph.id); });
    return graphs;
}

Fields describeGraphRun(const TaskRun& graph)
{
    const history::GraphAttempt& attempt = graph.attempt;
    return {{"ROOT_TASK_NAME", attempt.rootName},
            {"DATABASE_NAME", graph.database},
            {"SCHEMA_NAME", graph.schema},
            {"STATE", stateName(graph.state)},
            {"SCHEDULED_FROM", causeName(attempt.cause)},
            {"FIRST_ERROR_TASK_NAME", Cell(graph.name).onlyIf(graph.error.has_value())},
            {"FIRST_ERROR_CODE", graph.error ? Cell(static_cast<std::int64_t>(graph.error->code))
                                             : views::nullOf(types::bigint)},
            {"FIRST_ERROR_MESSAGE", errorMessage(graph)},
            {"SCHEDULED_TIME", graph.scheduled},
            {"QUERY_START_TIME", graph.start},
            {"NEXT_SCHEDULED_TIME", attempt.next},
            {"COMPLETED_TIME", graph.end},
            {"ROOT_TASK_ID", idText(attempt.root)},
            {"GRAPH_VERSION", attempt.version},
            {"RUN_ID", runIdOf(graph)},
            {"ATTEMPT_NUMBER", attempt.number},
            {"CONFIG", nullIfEmpty(attempt.config)},
            {"GRAPH_RUN_GROUP_ID", nullIfEmpty(attempt.group)}};
}

ResultSet listGraphs(Runs graphs, const views::Arguments& arguments)
{
    const std::optional<std::string> root = arguments.text("ROOT_TASK_NAME");
    std::erase_if(graphs, [&](const TaskRun& graph) {
        return root && !equalsIgnoringCase(*root, graph.attempt.rootName);
    });
    const std::int64_t limit = arguments.integer("RESULT_LIMIT", 1, 10'000).value_or(1000);
    graphs.resize(std::min(graphs.size(), static_cast<std::size_t>(limit)));
    return views::tabulate(graphs, describeGraphRun);
}

// The attempts with a task that was due in the last day, which leaves room for long ones.
Runs recentAttempts(const Context& context)
{
    return byAttempt(context, recordedRuns(context, {.from = context.now - std::chrono::days(1)}));
}

} // namespace

ResultSet taskHistory(Context& context, const views::Arguments& arguments)
{
    const Instant reach = context.now - views::informationSchemaReach;
    TaskFilter filter{
        .group = arguments.text("GRAPH_RUN_GROUP_ID"),
        .database = arguments.text("DATABASE_NAME"),
        .schema = arguments.text("SCHEMA_NAME"),
        .name = arguments.text("TASK_NAME"),
        .from = std::max(reach, arguments.time("SCHEDULED_TIME_RANGE_START").value_or(reach)),
        .to = arguments.time("SCHEDULED_TIME_RANGE_END"),
        .failuresOnly = arguments.flag("ERROR_ONLY"),
        .limit = arguments.resultLimit()};
    if (filter.name && filter.name->starts_with('"'))
        filter.name = arguments.name("TASK_NAME")->last();
    if (const std::optional<std::string> root = arguments.text("ROOT_TASK_ID")) {
        std::int64_t id = 0;
        std::from_chars(root->data() + (root->rfind('-') + 1), root->data() + root->size(), id);
        filter.root = ObjectId{id};
    }
    Runs found = comingRuns(context, filter);
    std::ranges::move(recordedRuns(context, filter), std::back_inserter(found));
    found.resize(std::min(found.size(), static_cast<std::size_t>(*filter.limit)));
    return views::tabulate(found, describeTaskRun);
}

ResultSet allTaskHistory(Context& context, const plan::Restrictions& where)
{
    Runs found = recordedRuns(context, {.database = where.text("DATABASE_NAME"),
                                        .schema = where.text("SCHEMA_NAME"),
                                        .name = where.text("NAME"),
                                        .from = where.earliest("SCHEDULED_TIME"),
                                        .to = where.latest("SCHEDULED_TIME")});
    std::erase_if(found, [](const TaskRun& run) { return !run.end; });
    return views::tabulate(found, describeTaskRun);
}

ResultSet completeGraphs(Context& context, const views::Arguments& arguments)
{
    const bool failuresOnly = arguments.flag("ERROR_ONLY");
    Runs graphs = recentAttempts(context);
    std::erase_if(graphs, [&](const TaskRun& graph) {
        return graph.end < context.now - std::chrono::hours(1) ||
               (failuresOnly && !isFailure(graph.state));
    });
    return listGraphs(std::move(graphs), arguments);
}

ResultSet allCompleteGraphs(Context& context, const plan::Restrictions& where)
{
    Runs graphs = byAttempt(context, recordedRuns(context, {.database = where.text("DATABASE_NAME"),
                                                            .schema = where.text("SCHEMA_NAME")}));
    std::erase_if(graphs, [](const TaskRun& graph) { return !graph.end; });
    return views::tabulate(graphs, describeGraphRun);
}

ResultSet currentGraphs(Context& context, const views::Arguments& arguments)
{
    Runs graphs = comingRuns(context, {});
    std::ranges::copy_if(recentAttempts(context), std::back_inserter(graphs),
                         [](const TaskRun& graph) { return !graph.end; });
    return listGraphs(std::move(graphs), arguments);
}

ResultSet runs(Context& context, const views::Arguments& arguments)
{
    const auto each = arguments.integer("LAST_PER_OBJECT", 1, INT32_MAX);
    const std::int64_t limit = arguments.integer("RESULT_LIMIT", 1, INT32_MAX).value_or(INT32_MAX);
    TaskFilter filter{.task = arguments.id("OBJECT_ID"),
                      .failuresOnly = arguments.flag("ERROR_ONLY"),
                      .limit = std::min(limit, each.value_or(limit))};
    Runs found;
    if (each && !filter.task) {
        for (const catalog::ObjectPtr& task : context.catalog().liveObjects(catalog::Kind::Task)) {
            filter.task = task->id;
            std::ranges::move(recordedRuns(context, filter), std::back_inserter(found));
        }
        std::ranges::sort(found, std::greater(),
                          [](const TaskRun& run) { return std::pair(run.scheduled, run.id); });
        found.resize(std::min(found.size(), static_cast<std::size_t>(limit)));
    } else {
        found = recordedRuns(context, filter);
    }
    return views::tabulate(found, [](const TaskRun& run) {
        return Fields{
            {"RUN_ID", run.id},
            {"OBJECT_ID", run.task},
            {"STATE", stateName(run.state)},
            {"SCHEDULED_FROM", causeName(run.attempt.cause)},
            {"SCHEDULED_TIME", run.scheduled},
            {"START_TIME", run.start},
            {"END_TIME", run.end},
            {"DURATION_MS", views::realMilliseconds(run.elapsed).onlyIf(run.start && run.end)},
            {"ATTEMPT", run.attempt.number},
            {"ERROR", errorMessage(run).onlyIf(isFailure(run.state))},
            {"RETURN_VALUE", run.returnValue}};
    });
}

} // namespace freshet::session::tasks
