// ALERT_HISTORY, and the window's views of alerts.
#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/alert.h"
#include "engine/history/history.h"
#include "engine/plan/restrictions.h"
#include "engine/session/alerts/alerts.h"
#include "engine/session/alerts/firing.h"
#include "engine/session/alerts/rules.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/views/table_status.h"

#include <algorithm>

namespace freshet::session::alerts {
namespace {

using history::AlertRun;
using views::Cell;
using views::Fields;
using views::nullIfEmpty;

std::vector<AlertRun> visibleRuns(const Context& context, const history::AlertFilter& filter)
{
    std::vector<AlertRun> runs = context.workspace.history().alerts().find(filter);
    std::erase_if(runs,
                  [&](const AlertRun& run) { return !governance::mayMonitor(context, run.alert); });
    return runs;
}

// ACCOUNT_USAGE names the two columns of an error without SQL_.
ResultSet historyOf(const std::vector<AlertRun>& runs, bool accountUsage)
{
    return views::tabulate(runs, [&](const AlertRun& run) {
        const history::Problem error = run.error.value_or(history::Problem());
        return Fields{
            {"NAME", run.name},
            {"DATABASE_NAME", run.database},
            {"SCHEMA_NAME", run.schema},
            {"CONDITION", run.condition},
            {"CONDITION_QUERY_ID", nullIfEmpty(run.conditionQueryId)},
            {"ACTION", run.action},
            {"ACTION_QUERY_ID", nullIfEmpty(run.actionQueryId)},
            {"STATE", stateName(run.state)},
            {accountUsage ? "ERROR_CODE" : "SQL_ERROR_CODE",
             Cell(static_cast<std::int64_t>(error.code)).onlyIf(run.error.has_value())},
            {accountUsage ? "ERROR_MESSAGE" : "SQL_ERROR_MESSAGE", nullIfEmpty(error.message)},
            {"SCHEDULED_TIME", run.scheduled},
            {"COMPLETED_TIME", run.end},
            {"SCHEDULED_FROM", causeName(run.cause)},
            {"RUNBOOK", nullIfEmpty(run.runbook)},
            {"WAS_AUTO_SUSPENDED", run.suspendedIt},
            {"CONFIG", nullIfEmpty(run.config)}};
    });
}

} // namespace

ResultSet alertHistory(Context& context, const views::Arguments& arguments)
{
    const Instant earliest = context.now - views::informationSchemaReach;
    const history::AlertFilter filter{
        .name = arguments.text("ALERT_NAME"),
        .from = arguments.time("SCHEDULED_TIME_RANGE_START").value_or(earliest),
        .to = arguments.time("SCHEDULED_TIME_RANGE_END"),
        .limit = arguments.resultLimit()};
    if (filter.from < earliest)
        throw arguments.error("SCHEDULED_TIME_RANGE_START", "must lie within the last 7 days");
    std::vector<AlertRun> runs = visibleRuns(context, filter);
    for (const catalog::ObjectPtr& alert : context.catalog().liveObjects(catalog::Kind::Alert)) {
        const std::optional<Instant> next = context.workspace.alerts().nextTime(alert->id);
        if (next && next >= filter.from && *next <= filter.to.value_or(Instant::max()) &&
            equalsIgnoringCase(filter.name.value_or(alert->name), alert->name) &&
            governance::mayMonitor(context, alert->id))
            runs.push_back(plannedRun(context.catalog(), *alert, *next));
    }
    std::ranges::stable_sort(runs, std::greater(), &AlertRun::scheduled);
    runs.resize(std::min(runs.size(), static_cast<std::size_t>(arguments.resultLimit())));
    return historyOf(runs, false);
}

ResultSet allAlertHistory(Context& context, const plan::Restrictions& where)
{
    return historyOf(
        context.workspace.history().alerts().find({.name = where.text("NAME"),
                                                   .from = where.earliest("SCHEDULED_TIME"),
                                                   .to = where.latest("SCHEDULED_TIME")}),
        true);
}

ResultSet alertStates(Context& context, const views::Arguments&)
{
    auto all = context.catalog().liveObjects(catalog::Kind::Alert);
    std::erase_if(all, [&](const auto& alert) { return !context.access()->sees(*alert); });
    return views::tabulate(all, [&](const catalog::ObjectPtr& object) {
        const ObjectId id = object ? object->id : ObjectId{};
        const catalog::Alert alert = object ? *object->as<catalog::Alert>() : catalog::Alert();
        return Fields{
            {"ID", id},
            {"ROOT_ID", id},
            {"STARTED", alert.resumedOn.has_value()},
            {"SUSPENDED_REASON", Cell("SUSPENDED_DUE_TO_ERRORS").onlyIf(alert.suspendedByErrors)},
            {"SCHEDULE", nullIfEmpty(alert.schedule)},
            {"CONDITION", alert.condition},
            {"WAREHOUSE", nullIfEmpty(alert.warehouse)},
            {"NEXT_TIME", context.workspace.alerts().nextTime(id)},
            {"RUNNING_QUERY_ID", context.workspace.alerts().running(id)}};
    });
}

ResultSet alertRuns(Context& context, const views::Arguments& arguments)
{
    history::AlertFilter filter{.alert = arguments.id("OBJECT_ID"),
                                .failuresOnly = arguments.flag("ERROR_ONLY"),
                                .limit = arguments.resultLimit()};
    std::vector<AlertRun> runs;
    if (arguments.has("LAST_PER_OBJECT") && !filter.alert) {
        filter.limit = arguments.integer("LAST_PER_OBJECT", 1, 10'000);
        for (const auto& alert : context.catalog().liveObjects(catalog::Kind::Alert)) {
            filter.alert = alert->id;
            std::ranges::move(visibleRuns(context, filter), std::back_inserter(runs));
        }
    } else {
        runs = visibleRuns(context, filter);
    }
    return views::tabulate(runs, [](const AlertRun& run) {
        return Fields{
            {"RUN_ID", run.id},
            {"OBJECT_ID", run.alert},
            {"STATE", stateName(run.state)},
            {"SCHEDULED_FROM", causeName(run.cause)},
            {"SCHEDULED_TIME", run.scheduled},
            {"START_TIME", run.start},
            {"END_TIME", run.end},
            {"DURATION_MS", views::realMilliseconds(run.elapsed).onlyIf(run.end.has_value())},
            {"ATTEMPT", std::int64_t{1}},
            {"ERROR", run.error ? run.error->message : Cell()},
            {"RETURN_VALUE", Cell()}};
    });
}

} // namespace freshet::session::alerts
