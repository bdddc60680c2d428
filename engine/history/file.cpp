#include "engine/history/file.h"

#include "engine/base/error.h"

#include <spdlog/spdlog.h>

#include <fstream>
#include <thread>

namespace freshet::history {
namespace {

constexpr int formatVersion = 1;
constexpr const char* inMemory = ":memory:";
// Checking every page on each open would take seconds, so damage met later leaves this mark.
constexpr const char* damageMark = "-unsound";

// Times are microseconds, and target lags seconds. The states are those of run.h.
constexpr const char* schema = R"(
CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS versions (
    id INTEGER PRIMARY KEY, table_id INTEGER, database TEXT COLLATE NOCASE,
    schema TEXT COLLATE NOCASE, name TEXT COLLATE NOCASE, qualified TEXT, downstream, target_lag,
    query, warehouse, suspended_by, inherited, suspended_on, resumed_on, valid_from, valid_to,
    changes, database_id, schema_id);
CREATE INDEX IF NOT EXISTS versions_by_table ON versions (table_id);
CREATE TABLE IF NOT EXISTS version_inputs (
    version INTEGER REFERENCES versions ON DELETE CASCADE, position, name, kind,
    PRIMARY KEY (version, position)) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS runs (
    id INTEGER PRIMARY KEY, table_id INTEGER, version INTEGER, query_id, state INTEGER, cause,
    action, reason, data_time INTEGER, previous_time, started, ended, elapsed, queued, compilation,
    inserted, deleted, target_lag, warehouse, warehouse_size, last_dependency, error_code, error,
    lag_since);
CREATE INDEX IF NOT EXISTS runs_by_table ON runs (table_id, data_time);
CREATE INDEX IF NOT EXISTS runs_by_time ON runs (data_time);
CREATE INDEX IF NOT EXISTS open_runs ON runs (state) WHERE state = 0;
CREATE INDEX IF NOT EXISTS waiting_runs ON runs (state) WHERE state = -1;
CREATE INDEX IF NOT EXISTS working_runs ON runs (data_time) WHERE warehouse <> '';
CREATE INDEX IF NOT EXISTS failed_runs ON runs (data_time) WHERE state >= 3;
CREATE TABLE IF NOT EXISTS run_inputs (
    run INTEGER REFERENCES runs ON DELETE CASCADE, position, name, kind, inserted, deleted,
    PRIMARY KEY (run, position)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS run_stages (
    run INTEGER REFERENCES runs ON DELETE CASCADE, position, kind, description, inputs, method,
    reason, rows_in, inserted, deleted, elapsed, PRIMARY KEY (run, position)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS summaries (
    table_id INTEGER PRIMARY KEY, last_run INTEGER, succeeded_on, failing_since);
CREATE TABLE IF NOT EXISTS lag_hours (
    table_id INTEGER, hour INTEGER, began, covered, above, peaks, peak_sum, peak_max,
    PRIMARY KEY (table_id, hour)) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS queries (
    id INTEGER PRIMARY KEY, query_id, text, type, session INTEGER, database, schema, warehouse,
    user, role, tag, started, ended INTEGER, elapsed, compilation, rows, inserted, updated, deleted,
    commit_before, commit_after, warehouse_size, error_code, error);
CREATE INDEX IF NOT EXISTS queries_by_time ON queries (ended);

CREATE TABLE IF NOT EXISTS task_texts (
    id INTEGER PRIMARY KEY, task INTEGER, database, schema, name, definition, condition, root_name,
    config);
CREATE INDEX IF NOT EXISTS task_texts_by_task ON task_texts (task);
CREATE TABLE IF NOT EXISTS task_runs (
    id INTEGER PRIMARY KEY, text INTEGER, task INTEGER, root INTEGER, run_group TEXT, attempt, cause,
    origin, next, version, shape, state INTEGER, query_id, scheduled INTEGER, started, ended,
    elapsed, return_value, error_code, error);
CREATE INDEX IF NOT EXISTS task_runs_by_time ON task_runs (scheduled);
CREATE INDEX IF NOT EXISTS task_runs_by_task ON task_runs (task, scheduled);
CREATE INDEX IF NOT EXISTS task_runs_by_root ON task_runs (root, scheduled);
CREATE INDEX IF NOT EXISTS task_runs_by_group ON task_runs (run_group);
CREATE INDEX IF NOT EXISTS task_runs_by_text ON task_runs (text);
CREATE INDEX IF NOT EXISTS open_task_runs ON task_runs (state) WHERE state = 0;
CREATE INDEX IF NOT EXISTS failed_task_runs ON task_runs (scheduled) WHERE state >= 4;

CREATE TABLE IF NOT EXISTS alert_runs (
    id INTEGER PRIMARY KEY, alert INTEGER, database, schema, name, condition, action, runbook,
    config, cause, scheduled INTEGER, started, state INTEGER, condition_query, action_query, ended,
    elapsed, suspended_it, error_code, error);
CREATE INDEX IF NOT EXISTS alert_runs_by_time ON alert_runs (scheduled);
CREATE INDEX IF NOT EXISTS alert_runs_by_alert ON alert_runs (alert, scheduled);
CREATE INDEX IF NOT EXISTS open_alert_runs ON alert_runs (state) WHERE state = 0;

CREATE TABLE IF NOT EXISTS notifications (
    id INTEGER PRIMARY KEY, uuid, integration INTEGER, integration_name, source, source_info,
    message, created INTEGER, due, attempt, status, processed, error);
CREATE INDEX IF NOT EXISTS notifications_by_time ON notifications (created);
CREATE INDEX IF NOT EXISTS waiting_notifications ON notifications (integration)
    WHERE due IS NOT NULL;
CREATE TABLE IF NOT EXISTS failed_attempts (
    notification INTEGER REFERENCES notifications ON DELETE CASCADE, attempt, processed, error,
    PRIMARY KEY (notification, attempt)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS incidents (
    integration INTEGER, kind, name, PRIMARY KEY (integration, kind, name)) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS payers (payer INTEGER PRIMARY KEY, kind, name);
CREATE TABLE IF NOT EXISTS meters (
    warehouse INTEGER PRIMARY KEY, name, size, auto_suspend, running, resumed_on, busy_until,
    billed_to, unbilled_work);
CREATE TABLE IF NOT EXISTS meter_shares (
    warehouse INTEGER, payer INTEGER, work, PRIMARY KEY (warehouse, payer)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS charges (
    hour INTEGER, warehouse INTEGER, payer INTEGER, busy, idle, services,
    PRIMARY KEY (hour, warehouse, payer)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS changes (tick INTEGER, table_id INTEGER, time, UNIQUE (tick, table_id));
CREATE TABLE IF NOT EXISTS storage_days (day INTEGER PRIMARY KEY, bytes, fail_safe, stages, samples);

CREATE TABLE IF NOT EXISTS pipe_hours (
    hour INTEGER, pipe INTEGER, name, qualified, files, bytes, billed_bytes, work,
    PRIMARY KEY (hour, pipe)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS dropped_pipes (
    pipe INTEGER PRIMARY KEY, dropped_on, object, schema, database_id, database);
)";

} // namespace

File::File(std::filesystem::path path) : m_path(std::move(path))
{
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            if (std::filesystem::exists(sibling(damageMark)))
                setAside();
            open(m_path);
            m_reader = std::make_unique<Sqlite>(m_path);
            return;
        } catch (const std::runtime_error& error) {
            spdlog::warn("Cannot open {}: {}", m_path.string(), error.what());
            m_writer.reset();
            noteDamage(error);
        }
    }
    m_warning = fmt::format("{} cannot be opened, so history and settings are kept only until the "
                            "workspace closes. No table is affected.",
                            m_path.string());
    spdlog::error("{}", m_warning);
    open(inMemory);
}

void File::open(const std::filesystem::path& path)
{
    m_writer = std::make_unique<Sqlite>(path);
    const int version = m_writer->value<int>("PRAGMA user_version").value_or(0);
    if (version > formatVersion) {
        m_writer->leaveUntouched();
        throw SqlError(ErrorCode::Storage,
                       fmt::format("{} has format {}, which is newer than this Freshet's {}",
                                   path.string(), version, formatVersion),
                       {}, "Upgrade Freshet to open this workspace.");
    }
    if (version == 0)
        m_writer->script("PRAGMA synchronous = OFF; PRAGMA auto_vacuum = INCREMENTAL");
    m_writer->script(fmt::format(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
        "PRAGMA journal_size_limit = 8388608; PRAGMA foreign_keys = ON;"
        "BEGIN; {} {} COMMIT",
        schema,
        version == formatVersion ? "" : fmt::format("PRAGMA user_version = {};", formatVersion)));
}

std::filesystem::path File::sibling(const std::string& suffix) const
{
    return std::filesystem::path(m_path) += suffix;
}

void File::setAside()
{
    std::string suffix = ".damaged";
    for (int count = 2; std::filesystem::exists(sibling(suffix)); ++count)
        suffix = fmt::format(".damaged-{}", count);
    for (const std::string part : {"-wal", "-shm", ""}) {
        if (std::filesystem::exists(sibling(part)))
            std::filesystem::rename(sibling(part), sibling(suffix + part));
    }
    std::filesystem::remove(sibling(damageMark));
    m_warning =
        fmt::format("The history was damaged, and is set aside as {}. It starts afresh, and "
                    "prices and other settings are back at their defaults. No table is affected.",
                    sibling(suffix).string());
    spdlog::warn("{}", m_warning);
}

void File::noteDamage(const std::exception& error) const
{
    if (const auto* fault = dynamic_cast<const SqliteError*>(&error); fault && fault->damaged)
        std::ofstream(sibling(damageMark)) << error.what() << '\n';
}

void File::noteFailure(const std::exception& error)
{
    m_writer->rollBack();
    m_open.reset();
    if (m_lastFailure != error.what()) {
        m_lastFailure = error.what();
        spdlog::error("History is not being recorded: {}", m_lastFailure);
        noteDamage(error);
    }
}

void File::commit()
{
    m_writer->run("COMMIT");
    m_open.reset();
    m_lastFailure.clear();
}

bool File::write(const Work& work) noexcept
{
    constexpr std::chrono::milliseconds longestHold(250);
    const std::lock_guard lock(m_writeMutex);
    try {
        if (!m_open) {
            m_writer->run("BEGIN IMMEDIATE");
            m_open.emplace();
        }
        work(*m_writer);
        if (m_holders == 0 || !m_reader || m_open->elapsed() > longestHold)
            commit();
        return true;
    } catch (const std::exception& error) {
        noteFailure(error);
        return false;
    }
}

void File::commitHeld() noexcept
{
    const std::lock_guard lock(m_writeMutex);
    try {
        if (m_open)
            commit();
    } catch (const std::exception& error) {
        noteFailure(error);
    }
}

void File::holdWrites()
{
    ++m_holders;
}

void File::releaseWrites() noexcept
{
    --m_holders;
    commitHeld();
}

void File::read(const Work& work)
{
    if (m_holders > 0)
        commitHeld();
    const std::lock_guard lock(m_reader ? m_readMutex : m_writeMutex);
    Sqlite& sqlite = m_reader ? *m_reader : *m_writer;
    const std::unique_ptr<Sqlite, void (*)(Sqlite*)> end(&sqlite, [](Sqlite* s) { s->rollBack(); });
    try {
        sqlite.run("BEGIN");
        work(sqlite);
    } catch (const SqliteError& error) {
        noteDamage(error);
        throw SqlError(ErrorCode::Storage, fmt::format("cannot read history: {}", error.what()), {},
                       error.damaged ? "Reopen the workspace to start a new history file. "
                                       "Tables are not affected."
                                     : "");
    }
}

void File::deleteAll(const std::string& sql, Bound bound, const Cancellation& cancellation)
{
    std::int64_t deleted = 0;
    const Work some = [&](Sqlite& sqlite) {
        deleted = std::visit([&](auto parameter) { return sqlite.run(sql, parameter); }, bound);
    };
    while (!cancellation.requested() && write(some) && deleted > 0) {
        write([](Sqlite& sqlite) { sqlite.script("PRAGMA incremental_vacuum"); });
        // A mutex is not fair: without a pause, those who wait for it would wait to the end.
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

} // namespace freshet::history
