// DYNAMIC_TABLES and DYNAMIC_TABLE_GRAPH_HISTORY.
#include "engine/base/text.h"
#include "engine/history/graph_log.h"
#include "engine/history/history.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/views/functions.h"
#include "engine/session/views/table_status.h"

#include <algorithm>

namespace freshet::session::views {
namespace {

Fields withNames(const history::TableName& name, const Fields& rest)
{
    Fields fields{{"NAME", name.name},
                  {"SCHEMA_NAME", name.schema},
                  {"DATABASE_NAME", name.database},
                  {"QUALIFIED_NAME", name.qualified}};
    fields.insert(fields.end(), rest.begin(), rest.end());
    return fields;
}

// NULL for SCHEDULER = DISABLE.
Cell lagType(bool downstream, bool hasLag)
{
    return Cell(downstream ? "DOWNSTREAM" : "USER_DEFINED").onlyIf(downstream || hasLag);
}

bool isNamed(const history::TableName& table, const sql::Name& name)
{
    const std::vector<std::string> path{table.database, table.schema, table.name};
    return std::equal(name.parts.rbegin(), name.parts.rend(), path.rbegin(), equalsIgnoringCase);
}

void keepNamed(std::vector<TableStatus>& statuses, const Context& context, const sql::Name& name,
               bool connected)
{
    const auto graph = context.workspace.scheduler().graph(context.snapshot());
    std::set<ObjectId> kept;
    for (const TableStatus& status : statuses) {
        if (!isNamed(status.name, name))
            continue;
        for (const ObjectId id : connected ? graph->connected(status.id) : std::vector{status.id})
            kept.insert(id);
    }
    std::erase_if(statuses, [&](const TableStatus& status) { return !kept.contains(status.id); });
}

// Failures first, as Snowflake has them.
int urgency(const TableStatus& status)
{
    using history::State;
    constexpr State order[] = {State::Failed, State::UpstreamFailed, State::Cancelled};
    const State state = status.last ? status.last->state : State::Succeeded;
    return static_cast<int>(std::ranges::find(order, state) - std::begin(order));
}

Fields describeTable(const TableStatus& status, const std::optional<history::LagMetrics>& measured)
{
    const history::LagMetrics lag = measured.value_or(history::LagMetrics());
    const bool targeted = measured && status.effectiveLag;
    const catalog::DynamicTable& table = status.table;
    const auto& last = status.last;
    return withNames(
        status.name,
        {{"TARGET_LAG_SEC", status.effectiveLag},
         {"TARGET_LAG_TYPE", lagType(table.scheduled && !table.targetLag, table.scheduled)},
         {"SCHEDULING_STATE", schedulingState(table.suspension, table.resumedOn)},
         {"MEAN_LAG_SEC", wholeSeconds(lag.mean()).onlyIf(measured.has_value())},
         {"MAXIMUM_LAG_SEC", wholeSeconds(lag.maximum).onlyIf(measured.has_value())},
         {"TIME_ABOVE_TARGET_LAG_SEC", wholeSeconds(lag.aboveTarget).onlyIf(targeted)},
         {"TIME_WITHIN_TARGET_LAG_RATIO", Cell(lag.withinTarget()).onlyIf(targeted)},
         {"LATEST_DATA_TIMESTAMP", status.dataTimestamp},
         {"LAST_COMPLETED_REFRESH_STATE", last ? stateName(last->state) : Cell()},
         {"LAST_COMPLETED_REFRESH_STATE_CODE", last ? stateCode(*last) : Cell()},
         {"LAST_COMPLETED_REFRESH_STATE_MESSAGE", last ? stateMessage(*last) : Cell()},
         {"EXECUTING_REFRESH_QUERY_ID", status.runningQueryId},
         {"RECOMMENDATIONS", nullOf(types::object)}});
}

Fields describeVersion(const history::GraphVersion& version)
{
    std::vector<Cell> inputs;
    inputs.reserve(version.inputs.size());
    for (const history::GraphInput& input : version.inputs) {
        inputs.push_back(
            object({{"name", input.name},
                    {"kind", input.kind ? definitions::kindCode(*input.kind) : Cell()}}));
    }
    constexpr const char* changeNames[] = {"CREATE_DYNAMIC_TABLE", "ALTER_TARGET_LAG", "SUSPEND",
                                           "RESUME", "ALTER_WAREHOUSE"};
    std::vector<Cell> changes;
    for (std::size_t i = 0; i < std::size(changeNames); ++i) {
        if (version.changes[i])
            changes.emplace_back(changeNames[i]);
    }
    if (changes.empty())
        changes.emplace_back("NONE");
    return withNames(
        version.name,
        {{"INPUTS", array(inputs)},
         {"TARGET_LAG_TYPE", lagType(version.downstream, version.targetLag.has_value())},
         {"TARGET_LAG_SEC", version.targetLag},
         {"QUERY_TEXT", version.query},
         {"VALID_FROM", version.validFrom},
         {"VALID_TO", version.validTo},
         {"SCHEDULING_STATE", schedulingState(version.suspension, version.resumedOn)},
         {"ALTER_TRIGGER", array(changes)}});
}

} // namespace

ResultSet dynamicTables(Context& context, const Arguments& arguments)
{
    const auto name = arguments.name("NAME");
    const bool connected = arguments.flag("INCLUDE_CONNECTED");
    if (connected && (!name || arguments.has("RESULT_LIMIT")))
        throw arguments.error("INCLUDE_CONNECTED", "needs NAME, and no RESULT_LIMIT");
    const auto limit = static_cast<std::size_t>(arguments.resultLimit());
    const Instant start = arguments.time("REFRESH_DATA_TIMESTAMP_START").value_or(Instant::min());

    std::vector<TableStatus> statuses = tableStatuses(context);
    std::erase_if(statuses,
                  [&](const auto& each) { return !governance::mayMonitor(context, each.id); });
    if (name)
        keepNamed(statuses, context, *name, connected);
    std::ranges::sort(statuses, {}, [](const TableStatus& status) {
        return std::pair(urgency(status), std::string_view(status.name.qualified));
    });
    if (!connected && statuses.size() > limit)
        statuses.resize(limit);
    return tabulate(statuses, [&](const TableStatus& status) {
        const Instant since = std::max(start, defaultLagStart(context, status));
        return describeTable(status, lagMetrics(context, status, since));
    });
}

ResultSet graphHistory(Context& context, const Arguments& arguments)
{
    const auto asOf = arguments.time("AS_OF");
    const auto start = arguments.time("HISTORY_START");
    const auto end = arguments.time("HISTORY_END");
    if (asOf && (start || end))
        throw arguments.error("AS_OF", "excludes HISTORY_START and HISTORY_END");
    if (end && !start)
        throw arguments.error("HISTORY_END", "needs HISTORY_START");
    const Instant at = asOf.value_or(Instant::max());
    auto versions = context.workspace.history().graph().find(start.value_or(at), end.value_or(at));
    std::erase_if(versions,
                  [&](const auto& each) { return !governance::mayMonitor(context, each.table); });
    return tabulate(versions, describeVersion);
}

ResultSet allDynamicTables(Context& context)
{
    return tabulate(tableStatuses(context), [&](const TableStatus& status) {
        return describeTable(status, lagMetrics(context, status));
    });
}

ResultSet allGraphHistory(Context& context)
{
    return tabulate(context.workspace.history().graph().find(Instant::min(), Instant::max()),
                    describeVersion);
}

} // namespace freshet::session::views
