#include "engine/history/alert_log.h"

#include "engine/history/conditions.h"
#include "engine/history/file.h"
#include "engine/history/limits.h"
#include "engine/history/problem_columns.h"
#include "engine/history/routine_run.h"

namespace freshet::history {
namespace {

template <typename Visit>
void visitAlertRun(AlertRun& run, const Visit& visit)
{
    visit(run.id, run.alert, run.database, run.schema, run.name, run.condition, run.action,
          run.runbook, run.config, run.cause, run.scheduled, run.start, run.state,
          run.conditionQueryId, run.actionQueryId, run.end, run.elapsed, run.suspendedIt);
}

} // namespace

std::string_view stateName(AlertState state)
{
    constexpr std::string_view names[] = {"EXECUTING",       "SCHEDULED", "CANCELLED",
                                          "CONDITION_FALSE", "TRIGGERED", "CONDITION_FAILED",
                                          "ACTION_FAILED",   "FAILED"};
    return names[static_cast<int>(state)];
}

std::string_view causeName(AlertCause cause)
{
    constexpr std::string_view names[] = {"SCHEDULE", "EXECUTE ALERT", "TRIGGER"};
    return names[static_cast<int>(cause)];
}

AlertLog::AlertLog(File& file) : m_file(file)
{
    m_file.write([](Sqlite& sqlite) {
        sqlite.run("UPDATE alert_runs SET state = ?, ended = started WHERE state = 0",
                   AlertState::Cancelled);
    });
}

void AlertLog::record(AlertRun& run)
{
    recordRun(m_file, run, [&](Sqlite& sqlite) {
        Cursor row = sqlite.query("REPLACE INTO alert_runs VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, "
                                  "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        visitAlertRun(run, [&](const auto&... fields) { row.bind(fields...); });
        return row;
    });
    ++m_cursor;
}

std::vector<AlertRun> AlertLog::find(const AlertFilter& filter) const
{
    Conditions where;
    where.add("alert = ?", filter.alert);
    where.add("name = ? COLLATE NOCASE", filter.name);
    where.add("scheduled >= ?", filter.from);
    where.add("scheduled <= ?", filter.to);
    if (filter.failuresOnly)
        where.add("state >= 5");
    if (filter.successesOnly)
        where.add("state IN (3, 4)");
    std::vector<AlertRun> runs;
    m_file.read([&](Sqlite& sqlite) {
        Cursor rows = where.query(sqlite, "SELECT * FROM alert_runs", "scheduled DESC, id DESC",
                                  filter.limit);
        while (rows.next()) {
            AlertRun& run = runs.emplace_back();
            visitAlertRun(run, [&](auto&... fields) { rows.read(fields...); });
            run.error = readProblem(rows);
        }
    });
    return runs;
}

void AlertLog::trim(const Limits& limits)
{
    trimOldest(m_file, limits,
               {"alert_runs", "scheduled", limits.queries,
                "state NOT IN (3, 4) OR EXISTS (SELECT 1 FROM alert_runs WHERE alert = r.alert "
                "AND scheduled > r.scheduled AND state IN (3, 4))"});
}

} // namespace freshet::history
