#include "engine/session/alerts/firing.h"

#include "engine/base/secrets.h"
#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/alert.h"
#include "engine/catalog/names.h"
#include "engine/history/history.h"
#include "engine/session/errand.h"
#include "engine/sql/lexer.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::alerts {
namespace {

using history::AlertRun;
using history::AlertState;

// The condition over the rows that arrived at or after `since`, and before `until`.
std::string overNewRows(const std::string& condition, Instant since, Instant until)
{
    const sql::TableRefPtr table = watchedTable(condition);
    const sql::Name& name = std::get<sql::NamedTable>(table->node).name;
    const auto before = [](Instant time) { return time.time_since_epoch().count() - 1; };
    return fmt::format("{}(SELECT * EXCLUDE (METADATA$ACTION, METADATA$ISUPDATE, METADATA$ROW_ID) "
                       "FROM {} CHANGES(INFORMATION => APPEND_ONLY) AT(TIMESTAMP => "
                       "TO_TIMESTAMP_LTZ({}, 6)) END(TIMESTAMP => TO_TIMESTAMP_LTZ({}, 6))) {}{}",
                       condition.substr(0, name.span.begin),
                       condition.substr(name.span.begin, name.span.end - name.span.begin),
                       before(since), before(until), table->alias ? "" : quoteName(name.last()),
                       condition.substr(name.span.end));
}

class Runner {
public:
    Runner(Workspace& workspace, const catalog::Object& object, const Summons& summons,
           const Cancellation& cancellation)
        : m_workspace(workspace), m_object(object), m_alert(*object.as<catalog::Alert>()),
          m_summons(summons), m_cancellation(cancellation), m_log(workspace.history().alerts()),
          m_snapshot(workspace.store().moment().snapshot),
          m_run(plannedRun(*m_snapshot->catalog, object, summons.time))
    {
    }

    bool run()
    {
        const auto last = m_log.find({.alert = m_object.id, .successesOnly = true, .limit = 1});
        const Firing firing{m_summons.time, last.empty() ? m_object.createdOn : last[0].scheduled,
                            m_summons.queryId, m_alert.config};
        std::string condition = m_alert.condition;
        if (m_alert.schedule.empty()) {
            Instant since = std::max({firing.lastSuccess, m_alert.resumedOn.value_or(Instant()),
                                      m_summons.seenUntil.value_or(Instant())});
            if (const catalog::ObjectPtr table = watched()) {
                since = std::max(since, table->createdOn + Duration(1));
                const bool stored = table->kind() == catalog::Kind::Table ||
                                    table->kind() == catalog::Kind::DynamicTable;
                if (stored && m_snapshot->table(table->id).changedOn < since &&
                    m_summons.cause == history::AlertCause::NewData)
                    return true;
            }
            condition = overNewRows(condition, since, std::max(since, m_summons.time));
        }
        const Stopwatch stopwatch;
        m_run.cause = m_summons.cause;
        m_run.state = AlertState::Executing;
        m_run.start = m_workspace.clock().now();
        m_run.conditionQueryId = m_summons.queryId;
        m_log.record(m_run);
        m_run.state = outcome(condition, firing);
        if (m_run.error && m_run.error->code == ErrorCode::Cancelled && m_cancellation.requested())
            m_run.state = AlertState::Cancelled;
        m_run.end = m_workspace.clock().now();
        m_run.elapsed = stopwatch.elapsed();
        m_run.suspendedIt = hasFailedTooOften();
        m_log.record(m_run);
        if (m_run.suspendedIt)
            suspend();
        // Changes that are no longer kept would fail every later run too.
        return !m_run.error || m_run.error->code == ErrorCode::TimeTravel;
    }

private:
    [[nodiscard]] catalog::ObjectPtr watched() const
    {
        const sql::TableRefPtr table = watchedTable(m_alert.condition);
        return catalog::Resolver{*m_snapshot->catalog, m_run.database, m_run.schema}.find(
            std::get<sql::NamedTable>(table->node).name, catalog::Kind::Table);
    }

    AlertState outcome(const std::string& condition, const Firing& firing)
    {
        const auto failed = [&](const SqlError& error, AlertState state) {
            m_run.error = history::Problem{error.code, error.message};
            return state;
        };
        try {
            catalog::Access(m_snapshot->catalog, m_object.owner)
                .requireOnAccount("EXECUTE ALERT", {});
        } catch (const SqlError& error) {
            return failed(error, AlertState::Failed);
        }
        Errand errand(m_workspace, m_object, m_alert.warehouse, m_cancellation);
        errand.state().alert = &firing;
        const Answer rows = errand.run(condition, m_summons.queryId);
        if (rows.error)
            return failed(*rows.error, AlertState::ConditionFailed);
        if (rows.result.rows.empty())
            return AlertState::ConditionFalse;
        const Answer done = errand.run(m_alert.action);
        m_run.actionQueryId = done.queryId;
        return done.error ? failed(*done.error, AlertState::ActionFailed) : AlertState::Triggered;
    }

    [[nodiscard]] bool hasFailedTooOften() const
    {
        const auto failed = [](const AlertRun& run) {
            return run.state >= AlertState::ConditionFailed;
        };
        if (!failed(m_run) || m_alert.failuresToSuspend == 0 || !m_alert.resumedOn)
            return false;
        // This run is among them, and is still on record as executing.
        const auto recent = m_log.find({.alert = m_object.id,
                                        .from = *m_alert.resumedOn + Duration(1),
                                        .limit = m_alert.failuresToSuspend});
        return std::ranges::count_if(recent, failed) + 1 >= m_alert.failuresToSuspend;
    }

    void suspend() const
    {
        m_workspace.store().commit([&](catalog::Catalog& catalog) {
            if (!catalog.isLive(m_object.id))
                return;
            catalog.update(m_object.id, [](catalog::Object& object) {
                catalog::Alert alert = *object.as<catalog::Alert>();
                alert.resumedOn.reset();
                alert.suspendedByErrors = true;
                object.detail = catalog::Apart<catalog::Alert>(std::move(alert));
            });
        });
    }

    Workspace& m_workspace;
    const catalog::Object& m_object;
    const catalog::Alert& m_alert;
    const Summons& m_summons;
    const Cancellation& m_cancellation;
    history::AlertLog& m_log;
    // Taken between commits, or the rows of one that bears an earlier time would never be read.
    catalog::SnapshotPtr m_snapshot;
    AlertRun m_run;
};

} // namespace

bool fire(Workspace& workspace, const catalog::Object& alert, const Summons& summons,
          const Cancellation& cancellation)
{
    return Runner(workspace, alert, summons, cancellation).run();
}

AlertRun plannedRun(const catalog::Catalog& catalog, const catalog::Object& alert, Instant time)
{
    const catalog::Alert& detail = *alert.as<catalog::Alert>();
    const std::vector<std::string> path = catalog.path(alert);
    return {.alert = alert.id,
            .database = path.at(0),
            .schema = path.at(1),
            .name = alert.name,
            .condition = redacted(detail.condition),
            .action = redacted(detail.action),
            .runbook = detail.runbook,
            .config = detail.config,
            .scheduled = time,
            .state = AlertState::Scheduled};
}

sql::TableRefPtr watchedTable(const std::string& condition)
{
    const sql::QueryPtr query =
        sql::summarize(condition).type == "SELECT" ? sql::parseQuery(condition) : nullptr;
    const auto* select =
        query && query->with.empty() ? std::get_if<sql::Select>(&query->body) : nullptr;
    const auto* table =
        select && select->from ? std::get_if<sql::NamedTable>(&select->from->node) : nullptr;
    if (!table || table->past) {
        throw SqlError(ErrorCode::Compilation,
                       "the condition of an alert on new data must select from one table or view",
                       {}, "Give the alert a SCHEDULE, or put the join or the WITH in a view.");
    }
    return select->from;
}

} // namespace freshet::session::alerts
