// DYNAMIC_TABLE_REFRESH_HISTORY, as a table function and as a view.
#include "engine/history/history.h"
#include "engine/plan/restrictions.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/views/functions.h"
#include "engine/session/views/newest_visible.h"
#include "engine/session/views/table_status.h"

namespace freshet::session::views {
namespace {

using history::Run;
using history::State;

Cell statistics(const Run& run)
{
    Fields fields{{"queuedTimeMs", wholeMilliseconds(run.queued)},
                  {"compilationTimeMs", wholeMilliseconds(run.compilation)},
                  {"executionTimeMs", wholeMilliseconds(run.elapsed - run.compilation)}};
    if (run.state == State::Succeeded) {
        // Freshet has no partitions, so it never copies a row for sharing one.
        const std::int64_t none = 0;
        fields.insert(fields.end(), {{"numInsertedRows", run.inserted},
                                     {"numDeletedRows", run.deleted},
                                     {"numCopiedRows", none},
                                     {"numAddedPartitions", none},
                                     {"numRemovedPartitions", none}});
    }
    return object(fields).onlyIf(run.end && !run.queryId.empty());
}

Cell changedInputs(const Run& run)
{
    std::vector<Cell> inputs;
    inputs.reserve(run.inputs.size());
    for (const history::ChangedInput& input : run.inputs) {
        inputs.push_back(
            object({{"name", input.name},
                    {"kind", definitions::kindCode(input.kind)},
                    {"statistics", object({{"numRegisteredRows", input.inserted},
                                           {"numUnregisteredRows", input.deleted},
                                           {"numAddedPartitions", std::int64_t{0}},
                                           {"numRemovedPartitions", std::int64_t{0}}})}}));
    }
    return array(inputs).onlyIf(!inputs.empty());
}

Fields runFields(const Run& run)
{
    std::optional<Instant> target;
    if (run.previousDataTimestamp && run.targetLag)
        target = *run.previousDataTimestamp + *run.targetLag;
    const bool ran = !run.queryId.empty();
    return {{"NAME", run.name.name},
            {"SCHEMA_NAME", run.name.schema},
            {"DATABASE_NAME", run.name.database},
            {"STATE", stateName(run.state)},
            {"STATE_CODE", stateCode(run)},
            {"STATE_MESSAGE", stateMessage(run)},
            {"QUERY_ID", nullIfEmpty(run.queryId)},
            {"DATA_TIMESTAMP", run.dataTimestamp},
            {"GRAPH_HISTORY_VALID_FROM", run.versionValidFrom},
            {"REFRESH_START_TIME", Cell(run.start).onlyIf(ran)},
            {"REFRESH_END_TIME", run.end},
            {"COMPLETION_TARGET", target},
            {"TARGET_LAG_SEC", run.targetLag},
            {"QUALIFIED_NAME", run.name.qualified},
            {"LAST_COMPLETED_DEPENDENCY", run.lastDependency.empty()
                                              ? nullOf(types::object)
                                              : object({{"qualified_name", run.lastDependency},
                                                        {"data_timestamp", run.dataTimestamp}})},
            {"STATISTICS", statistics(run)},
            {"REFRESH_ACTION", nullIfEmpty(run.action)},
            {"REFRESH_TRIGGER", triggerName(run.trigger)},
            {"WAREHOUSE", nullIfEmpty(run.warehouse)},
            {"INPUTS_WITH_CHANGED_DATA", changedInputs(run)},
            {"REINIT_REASON", Cell(run.reason).onlyIf(run.action == "REINITIALIZE")},
            {"EXECUTE_AS_USER", Cell()},
            {"SECONDARY_ROLE_NAMES", Cell()}};
}

} // namespace

ResultSet refreshHistory(Context& context, const Arguments& arguments)
{
    history::RunFilter filter{.qualifiedPrefix = arguments.text("NAME_PREFIX"),
                              .to = arguments.time("DATA_TIMESTAMP_END"),
                              .failuresOnly = arguments.flag("ERROR_ONLY"),
                              .withInputs = true,
                              .withScheduled = true};
    const Instant dayBefore = filter.to.value_or(context.now) - std::chrono::days(1);
    filter.from = std::max<Instant>(arguments.time("DATA_TIMESTAMP_START").value_or(dayBefore),
                                    context.now - informationSchemaReach);
    if (const auto name = arguments.name("NAME")) {
        auto part = name->parts.rbegin();
        for (auto* field : {&filter.name, &filter.schema, &filter.database}) {
            if (part != name->parts.rend())
                *field = *part++;
        }
    }
    const std::vector<Run> runs = newestVisible(
        arguments.resultLimit(),
        [&](std::int64_t limit) {
            filter.limit = limit;
            return context.workspace.history().runs().find(filter);
        },
        [&](const Run& run) { return governance::mayMonitor(context, run.table); });
    return tabulate(runs, runFields);
}

ResultSet allRefreshHistory(Context& context, const plan::Restrictions& where)
{
    const std::optional<std::string> state = where.text("STATE");
    const history::RunFilter filter{
        .database = where.text("DATABASE_NAME"),
        .schema = where.text("SCHEMA_NAME"),
        .name = where.text("NAME"),
        .qualifiedPrefix = where.text("QUALIFIED_NAME"),
        .from = where.earliest("DATA_TIMESTAMP"),
        .to = where.latest("DATA_TIMESTAMP"),
        .endedFrom =
            std::max(where.earliest("REFRESH_START_TIME"), where.earliest("REFRESH_END_TIME")),
        .endedTo = where.latest("REFRESH_END_TIME"),
        .queryId = where.text("QUERY_ID"),
        .failuresOnly = state == "FAILED" || state == "CANCELLED" || state == "UPSTREAM_FAILED",
        .withInputs = true};
    return tabulate(context.workspace.history().runs().find(filter), [](const Run& run) {
        Fields fields = runFields(run);
        fields.insert(fields.begin() + 3, {{"ID", run.table},
                                           {"SCHEMA_ID", run.name.schemaId},
                                           {"DATABASE_ID", run.name.databaseId}});
        return fields;
    });
}

} // namespace freshet::session::views
