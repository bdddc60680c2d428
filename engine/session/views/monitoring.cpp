// The FRESHET_* functions that the window reads. They go by id, and have no limit of 10,000 rows.
#include "engine/catalog/graph.h"
#include "engine/history/alert_log.h"
#include "engine/history/history.h"
#include "engine/history/notification_log.h"
#include "engine/history/task_log.h"
#include "engine/load/pipes/pipes.h"
#include "engine/schedule/scheduler.h"
#include "engine/schedule/suspension.h"
#include "engine/session/tasks/tasks.h"
#include "engine/session/views/functions.h"
#include "engine/session/views/table_status.h"

#include <algorithm>
#include <limits>

namespace freshet::session::views {
namespace {

using catalog::Kind;
using history::Run;

Fields describeState(const TableStatus& status)
{
    const catalog::DynamicTable& table = status.table;
    const auto& last = status.last;
    return {{"ID", status.id},
            {"DATABASE_NAME", status.name.database},
            {"SCHEMA_NAME", status.name.schema},
            {"NAME", status.name.name},
            {"TARGET_LAG", Cell(catalog::lagText(table.targetLag)).onlyIf(table.scheduled)},
            {"TARGET_LAG_SEC", realSeconds(table.targetLag).onlyIf(table.scheduled)},
            {"EFFECTIVE_LAG_SEC", realSeconds(status.effectiveLag)},
            {"WAREHOUSE", table.warehouse},
            {"REFRESH_MODE", modeName(table.mode)},
            {"REFRESH_MODE_REASON", nullIfEmpty(table.modeReason)},
            {"SUSPENDED", table.suspension.has_value()},
            {"SUSPENDED_REASON",
             table.suspension ? schedule::reasonMessage(*table.suspension) : Cell()},
            {"REFRESHING", status.runningQueryId.has_value()},
            {"DATA_TIMESTAMP", status.dataTimestamp},
            {"LAST_STATE", last ? stateName(last->state) : Cell()},
            {"LAST_ERROR", last ? stateMessage(*last) : Cell()},
            {"ROOT_CAUSE_ID", status.rootCause},
            {"CONFIGURED_REFRESH_MODE", modeName(table.configuredMode)},
            {"RUNNING_QUERY_ID", status.runningQueryId}};
}

Fields describeRun(const Run& run)
{
    return {{"RUN_ID", run.id},
            {"TABLE_ID", run.table},
            {"STATE", stateName(run.state)},
            {"REFRESH_TRIGGER", triggerName(run.trigger)},
            {"REFRESH_ACTION", nullIfEmpty(run.action)},
            {"REASON", nullIfEmpty(run.reason)},
            {"DATA_TIMESTAMP", run.dataTimestamp},
            {"PREVIOUS_DATA_TIMESTAMP", run.previousDataTimestamp},
            {"START_TIME", run.start},
            {"END_TIME", run.end},
            {"DURATION_MS", realMilliseconds(run.elapsed).onlyIf(run.end.has_value())},
            {"ROWS_INSERTED", run.inserted},
            {"ROWS_DELETED", run.deleted},
            {"ERROR", stateMessage(run)}};
}

Fields describeLag(const Context& context, const TableStatus& status, std::optional<Instant> since)
{
    const auto measured = lagMetrics(context, status, since);
    const history::LagMetrics lag = measured.value_or(history::LagMetrics());
    const Duration current = context.now - status.dataTimestamp.value_or(context.now);
    const bool filled = measured.has_value();
    const bool targeted = filled && status.effectiveLag;
    return {{"TABLE_ID", status.id},
            {"CURRENT_LAG_SEC", realSeconds(std::max(current, Duration())).onlyIf(filled)},
            {"MEAN_LAG_SEC", realSeconds(lag.mean()).onlyIf(filled)},
            {"MAXIMUM_LAG_SEC", realSeconds(lag.maximum).onlyIf(filled)},
            {"TIME_ABOVE_TARGET_SEC", realSeconds(lag.aboveTarget).onlyIf(targeted)},
            {"WITHIN_TARGET_RATIO", Cell(lag.withinTarget()).onlyIf(targeted)}};
}

std::vector<Run> lastOfEach(const Context& context, history::RunFilter filter)
{
    std::vector<Run> found;
    for (const catalog::ObjectPtr& table : context.catalog().liveObjects(Kind::DynamicTable)) {
        filter.table = table->id;
        std::ranges::move(context.workspace.history().runs().find(filter),
                          std::back_inserter(found));
    }
    std::ranges::sort(found, std::greater(),
                      [](const Run& run) { return std::pair(run.dataTimestamp, run.id); });
    return found;
}

std::int64_t runId(const Arguments& arguments)
{
    const auto run = arguments.integer("RUN_ID");
    if (!run)
        throw arguments.error("RUN_ID", "is required");
    return *run;
}

} // namespace

ResultSet engineState(Context& context, const Arguments&)
{
    const Workspace& workspace = context.workspace;
    const Fields fields{
        {"CHANGE_CURSOR",
         context.snapshot()->commit + workspace.history().runs().cursor() +
             workspace.history().tasks().cursor() + workspace.history().alerts().cursor() +
             workspace.history().notifications().cursor() + workspace.pipes().changes()},
        {"NOW", context.now},
        {"SIMULATED", workspace.clock().isSimulated()},
        {"SCHEDULER_RUNNING", workspace.scheduler().isEnabled()},
        {"WARNING", workspace.history().warning()}};
    ResultSet result = withColumnsOf(fields);
    addRow(result, fields);
    return result;
}

ResultSet tableStates(Context& context, const Arguments&)
{
    return tabulate(tableStatuses(context), describeState);
}

ResultSet edges(Context& context, const Arguments&)
{
    std::set<catalog::Edge> found =
        edgesInto(context.catalog(), context.catalog().liveObjects(Kind::DynamicTable));
    found.merge(
        edgesInto(context.catalog(), context.catalog().liveObjects(Kind::MaterializedView)));
    found.merge(tasks::pipelineEdges(context));
    return tabulate(std::vector(found.begin(), found.end()), [](const catalog::Edge& edge) {
        return Fields{{"SOURCE_ID", edge.first}, {"TARGET_ID", edge.second}};
    });
}

ResultSet runs(Context& context, const Arguments& arguments)
{
    constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
    const auto each = arguments.integer("LAST_PER_TABLE", 1, most);
    const std::int64_t limit = arguments.integer("RESULT_LIMIT", 1, most).value_or(most);
    const history::RunFilter filter{.table = arguments.id("TABLE_ID"),
                                    .from = arguments.time("SINCE"),
                                    .limit = std::min(limit, each.value_or(most)),
                                    .afterId = arguments.integer("AFTER_RUN_ID")};
    std::vector<Run> found = each && !filter.table
                                 ? lastOfEach(context, filter)
                                 : context.workspace.history().runs().find(filter);
    found.resize(std::min(found.size(), static_cast<std::size_t>(limit)));
    return tabulate(found, describeRun);
}

ResultSet lags(Context& context, const Arguments& arguments)
{
    const auto since = arguments.time("SINCE");
    std::vector<TableStatus> statuses = tableStatuses(context);
    if (const auto id = arguments.id("TABLE_ID"))
        std::erase_if(statuses, [&](const TableStatus& status) { return status.id != id; });
    return tabulate(statuses,
                    [&](const TableStatus& status) { return describeLag(context, status, since); });
}

ResultSet refreshProfile(Context& context, const Arguments& arguments)
{
    std::int64_t position = 0; // The empty stage that gives the columns comes first.
    return tabulate(context.workspace.history().runs().stages(runId(arguments)),
                    [&](const history::Stage& stage) {
                        return Fields{{"STAGE", position++},
                                      {"KIND", stage.kind},
                                      {"DESCRIPTION", stage.description},
                                      {"INPUTS", stage.inputs},
                                      {"METHOD", stage.method},
                                      {"REASON", nullIfEmpty(stage.reason)},
                                      {"ROWS_IN", stage.rowsIn},
                                      {"ROWS_INSERTED", stage.inserted},
                                      {"ROWS_DELETED", stage.deleted},
                                      {"DURATION_MS", realMilliseconds(stage.elapsed)}};
                    });
}

ResultSet refreshInputs(Context& context, const Arguments& arguments)
{
    const std::vector<Run> found =
        context.workspace.history().runs().find({.withInputs = true, .id = runId(arguments)});
    return tabulate(found.empty() ? std::vector<history::ChangedInput>() : found.front().inputs,
                    [](const history::ChangedInput& input) {
                        return Fields{{"NAME", input.name},
                                      {"ROWS_INSERTED", input.inserted},
                                      {"ROWS_DELETED", input.deleted}};
                    });
}

} // namespace freshet::session::views
