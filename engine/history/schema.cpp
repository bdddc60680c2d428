#include "engine/history/schema.h"

#include "engine/history/sqlite.h"

#include <fmt/core.h>

#include <array>

namespace freshet::history {
namespace {

// Times are microseconds, and target lags seconds. The states are those of run.h.
constexpr const char* firstFormat = R"(
CREATE TABLE facts (name TEXT PRIMARY KEY, value) WITHOUT ROWID;

CREATE TABLE versions (
    id INTEGER PRIMARY KEY, table_id INTEGER, database TEXT COLLATE NOCASE,
    schema TEXT COLLATE NOCASE, name TEXT COLLATE NOCASE, qualified TEXT, downstream, target_lag,
    query, warehouse, suspended_by, inherited, suspended_on, resumed_on, valid_from, valid_to,
    changes, database_id, schema_id);
CREATE INDEX versions_by_table ON versions (table_id);
CREATE TABLE version_inputs (
    version INTEGER REFERENCES versions ON DELETE CASCADE, position, name, kind,
    PRIMARY KEY (version, position)) WITHOUT ROWID;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY, table_id INTEGER, version INTEGER, query_id, state INTEGER, cause,
    action, reason, data_time INTEGER, previous_time, started, ended, elapsed, queued, compilation,
    inserted, deleted, target_lag, warehouse, warehouse_size, last_dependency, error_code, error,
    lag_since);
CREATE INDEX runs_by_table ON runs (table_id, data_time);
CREATE INDEX runs_by_time ON runs (data_time);
CREATE INDEX open_runs ON runs (state) WHERE state = 0;
CREATE INDEX waiting_runs ON runs (state) WHERE state = -1;
CREATE INDEX working_runs ON runs (data_time) WHERE warehouse <> '';
CREATE INDEX failed_runs ON runs (data_time) WHERE state >= 3;
CREATE TABLE run_inputs (
    run INTEGER REFERENCES runs ON DELETE CASCADE, position, name, kind, inserted, deleted,
    PRIMARY KEY (run, position)) WITHOUT ROWID;
CREATE TABLE run_stages (
    run INTEGER REFERENCES runs ON DELETE CASCADE, position, kind, description, inputs, method,
    reason, rows_in, inserted, deleted, elapsed, PRIMARY KEY (run, position)) WITHOUT ROWID;
CREATE TABLE summaries (
    table_id INTEGER PRIMARY KEY, last_run INTEGER, succeeded_on, failing_since);
CREATE TABLE lag_hours (
    table_id INTEGER, hour INTEGER, began, covered, above, peaks, peak_sum, peak_max,
    PRIMARY KEY (table_id, hour)) WITHOUT ROWID;

CREATE TABLE queries (
    id INTEGER PRIMARY KEY, query_id, text, type, session INTEGER, database, schema, warehouse,
    user, role, tag, started, ended INTEGER, elapsed, compilation, rows, inserted, updated, deleted,
    commit_before, commit_after, warehouse_size, error_code, error);
CREATE INDEX queries_by_time ON queries (ended);

CREATE TABLE task_texts (
    id INTEGER PRIMARY KEY, task INTEGER, database, schema, name, definition, condition, root_name,
    config);
CREATE INDEX task_texts_by_task ON task_texts (task);
CREATE TABLE task_runs (
    id INTEGER PRIMARY KEY, text INTEGER, task INTEGER, root INTEGER, run_group TEXT, attempt, cause,
    origin, next, version, shape, state INTEGER, query_id, scheduled INTEGER, started, ended,
    elapsed, return_value, error_code, error);
CREATE INDEX task_runs_by_time ON task_runs (scheduled);
CREATE INDEX task_runs_by_task ON task_runs (task, scheduled);
CREATE INDEX task_runs_by_root ON task_runs (root, scheduled);
CREATE INDEX task_runs_by_group ON task_runs (run_group);
CREATE INDEX task_runs_by_text ON task_runs (text);
CREATE INDEX open_task_runs ON task_runs (state) WHERE state = 0;
CREATE INDEX failed_task_runs ON task_runs (scheduled) WHERE state >= 4;

CREATE TABLE alert_runs (
    id INTEGER PRIMARY KEY, alert INTEGER, database, schema, name, condition, action, runbook,
    config, cause, scheduled INTEGER, started, state INTEGER, condition_query, action_query, ended,
    elapsed, suspended_it, error_code, error);
CREATE INDEX alert_runs_by_time ON alert_runs (scheduled);
CREATE INDEX alert_runs_by_alert ON alert_runs (alert, scheduled);
CREATE INDEX open_alert_runs ON alert_runs (state) WHERE state = 0;

CREATE TABLE notifications (
    id INTEGER PRIMARY KEY, uuid, integration INTEGER, integration_name, source, source_info,
    message, created INTEGER, due, attempt, status, processed, error);
CREATE INDEX notifications_by_time ON notifications (created);
CREATE INDEX waiting_notifications ON notifications (integration)
    WHERE due IS NOT NULL;
CREATE TABLE failed_attempts (
    notification INTEGER REFERENCES notifications ON DELETE CASCADE, attempt, processed, error,
    PRIMARY KEY (notification, attempt)) WITHOUT ROWID;
CREATE TABLE incidents (
    integration INTEGER, kind, name, PRIMARY KEY (integration, kind, name)) WITHOUT ROWID;

CREATE TABLE payers (payer INTEGER PRIMARY KEY, kind, name);
CREATE TABLE meters (
    warehouse INTEGER PRIMARY KEY, name, size, auto_suspend, running, resumed_on, busy_until,
    billed_to, unbilled_work);
CREATE TABLE meter_shares (
    warehouse INTEGER, payer INTEGER, work, PRIMARY KEY (warehouse, payer)) WITHOUT ROWID;
CREATE TABLE charges (
    hour INTEGER, warehouse INTEGER, payer INTEGER, busy, idle, services,
    PRIMARY KEY (hour, warehouse, payer)) WITHOUT ROWID;
CREATE TABLE changes (tick INTEGER, table_id INTEGER, time, UNIQUE (tick, table_id));
CREATE TABLE storage_days (day INTEGER PRIMARY KEY, bytes, fail_safe, stages, samples);

CREATE TABLE pipe_hours (
    hour INTEGER, pipe INTEGER, name, qualified, files, bytes, billed_bytes, work,
    PRIMARY KEY (hour, pipe)) WITHOUT ROWID;
CREATE TABLE dropped_pipes (
    pipe INTEGER PRIMARY KEY, dropped_on, object, schema, database_id, database);
)";

// Each takes a file from the format of its index to the next. A released one never changes: append.
constexpr std::array migrations{firstFormat};

} // namespace

int formatVersion()
{
    return static_cast<int>(migrations.size());
}

void migrate(Sqlite& sqlite, int version)
{
    if (version == formatVersion())
        return;
    sqlite.script("BEGIN");
    for (; version < formatVersion(); ++version)
        sqlite.script(migrations.at(version));
    sqlite.script(fmt::format("PRAGMA user_version = {}; COMMIT", version));
}

} // namespace freshet::history
