#include "engine/history/run_log.h"

#include "engine/history/conditions.h"
#include "engine/history/file.h"
#include "engine/history/limits.h"
#include "engine/history/problem_columns.h"

namespace freshet::history {
namespace {

constexpr const char* runColumns =
    "r.id, r.table_id, query_id, state, cause, action, reason, data_time, previous_time, started, "
    "ended, elapsed, queued, compilation, inserted, deleted, r.target_lag, r.warehouse, "
    "warehouse_size, last_dependency, error_code, error, database, schema, name, qualified, "
    "database_id, "
    "schema_id, valid_from";

// The fields that are stored as they are, in the order of their columns.
template <typename Visit>
void visitFields(Run& run, const Visit& visit)
{
    visit(run.id, run.table, run.queryId, run.state, run.trigger, run.action, run.reason,
          run.dataTimestamp, run.previousDataTimestamp, run.start, run.end, run.elapsed, run.queued,
          run.compilation, run.inserted, run.deleted, run.targetLag, run.warehouse,
          run.warehouseSize, run.lastDependency);
}

Run readRun(Cursor& cursor)
{
    Run run;
    visitFields(run, [&](auto&... fields) { cursor.read(fields...); });
    run.error = readProblem(cursor);
    cursor.read(run.name.database, run.name.schema, run.name.name, run.name.qualified,
                run.name.databaseId, run.name.schemaId, run.versionValidFrom);
    return run;
}

// When the table's data timestamp became `dataTimestamp`.
Instant reachedOn(Sqlite& sqlite, ObjectId table, Instant dataTimestamp, Instant now)
{
    const Instant recorded =
        sqlite.value<Instant>("SELECT succeeded_on FROM summaries WHERE table_id = ?", table)
            .value_or(dataTimestamp);
    return recorded > now ? dataTimestamp : std::max(recorded, dataTimestamp);
}

void insertDetails(Sqlite& sqlite, const Run& run)
{
    int position = 0;
    for (const ChangedInput& input : run.inputs) {
        sqlite.run("INSERT INTO run_inputs VALUES (?, ?, ?, ?, ?, ?)", run.id, ++position,
                   input.name, input.kind, input.inserted, input.deleted);
    }
    for (const Stage& stage : run.stages) {
        sqlite.run("INSERT INTO run_stages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", run.id,
                   ++position, stage.kind, stage.description, stage.inputs, stage.method,
                   stage.reason, stage.rowsIn, stage.inserted, stage.deleted, stage.elapsed);
    }
}

void summarize(Sqlite& sqlite, const Run& run)
{
    if (run.state == State::Succeeded) {
        sqlite.run("REPLACE INTO summaries VALUES (?, ?, ?, NULL)", run.table, run.id, run.end);
    } else if (isFailure(run.state)) {
        sqlite.run("INSERT INTO summaries VALUES (?1, ?2, NULL, ?3) ON CONFLICT DO UPDATE "
                   "SET last_run = ?2, failing_since = coalesce(failing_since, ?3)",
                   run.table, run.id, run.dataTimestamp);
    }
}

void insert(Sqlite& sqlite, Run& run)
{
    // A run takes its lasting id as it starts, so that those who poll by id miss none.
    if (run.id && sqlite.run("DELETE FROM runs WHERE id = ? AND state = -1", run.id) > 0)
        run.id.reset();
    std::optional<Instant> lagSince;
    if (run.state == State::Succeeded && run.previousDataTimestamp && run.end) {
        lagSince = reachedOn(sqlite, run.table, *run.previousDataTimestamp, *run.end);
        recordTooth(sqlite, run.table, run.dataTimestamp,
                    {*run.previousDataTimestamp, *lagSince, *run.end, run.targetLag});
    }
    static const std::string sql =
        "REPLACE INTO runs (id, table_id, query_id, state, cause, action, reason, data_time, "
        "previous_time, started, ended, elapsed, queued, compilation, inserted, deleted, "
        "target_lag, warehouse, warehouse_size, last_dependency, error_code, error, lag_since, "
        "version) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "(SELECT max(id) FROM versions WHERE table_id = ?2))";
    Cursor row = sqlite.query(sql);
    visitFields(run, [&](const auto&... fields) { row.bind(fields...); });
    bindProblem(row, run.error);
    row.bind(lagSince);
    (void)row.next();
    run.id = sqlite.lastId();
    insertDetails(sqlite, run);
    summarize(sqlite, run);
}

std::vector<ChangedInput> readInputs(Sqlite& sqlite, const Run& run)
{
    std::vector<ChangedInput> inputs;
    Cursor rows = sqlite.query(
        "SELECT name, kind, inserted, deleted FROM run_inputs WHERE run = ? ORDER BY position",
        run.id);
    while (rows.next()) {
        ChangedInput& input = inputs.emplace_back();
        rows.read(input.name, input.kind, input.inserted, input.deleted);
    }
    return inputs;
}

Conditions conditionsOf(const RunFilter& filter)
{
    Conditions where;
    where.add("r.id = ?", filter.id);
    where.add("r.id > ?", filter.afterId);
    where.add("r.table_id = ?", filter.table);
    where.add("r.table_id IN (SELECT table_id FROM versions WHERE name = ?)", filter.name);
    where.add("name = ?", filter.name);
    where.add("schema = ?", filter.schema);
    where.add("database = ?", filter.database);
    where.add("instr(upper(qualified), upper(?)) = 1", filter.qualifiedPrefix);
    where.add("data_time >= ?", filter.from);
    where.add("data_time <= ?", filter.to);
    where.add("coalesce(ended, 9e18) >= ?", filter.endedFrom);
    where.add("ended <= ?", filter.endedTo);
    where.add("query_id = ?", filter.queryId);
    where.add("r.warehouse = ?", filter.warehouse);
    if (!filter.withScheduled)
        where.add("state <> -1");
    if (filter.failuresOnly)
        where.add("state >= 3");
    if (filter.succeededOnly)
        where.add("state = 1");
    if (filter.onWarehouseOnly)
        where.add("r.warehouse <> ''");
    return where;
}

} // namespace

RunLog::RunLog(File& file) : m_file(file)
{
    m_file.write([](Sqlite& sqlite) {
        sqlite.run("DELETE FROM runs WHERE state = -1");
        sqlite.run("INSERT INTO summaries SELECT table_id, id, NULL, data_time FROM runs "
                   "WHERE state = 0 ON CONFLICT DO UPDATE SET last_run = excluded.last_run, "
                   "failing_since = coalesce(failing_since, excluded.failing_since)");
        sqlite.run("UPDATE runs SET state = ?, ended = started, error_code = ?, "
                   "error = 'Freshet stopped before it recorded the end of this refresh' "
                   "WHERE state = 0",
                   State::Cancelled, ErrorCode::RefreshCancelled);
    });
}

void RunLog::record(std::span<Run> runs)
{
    if (runs.empty())
        return;
    const bool stored = m_file.write([&](Sqlite& sqlite) {
        for (Run& run : runs)
            insert(sqlite, run);
    });
    if (!stored) {
        // SQLite will hand out the ids of a failed transaction again.
        for (Run& run : runs)
            run.id.reset();
    }
    ++m_cursor;
}

void RunLog::forget(const std::vector<std::int64_t>& runs)
{
    if (runs.empty())
        return;
    m_file.write([&](Sqlite& sqlite) {
        for (const std::int64_t id : runs)
            sqlite.run("DELETE FROM runs WHERE id = ? AND state = -1", id);
    });
}

std::vector<Run> RunLog::find(const RunFilter& filter) const
{
    // CROSS JOIN keeps the runs outermost, so that their index gives the order.
    static const std::string select = std::string("SELECT ") + runColumns +
                                      " FROM runs r CROSS JOIN versions v ON v.id = version";
    std::vector<Run> runs;
    m_file.read([&](Sqlite& sqlite) {
        const char* order = filter.afterId ? "r.id DESC" : "data_time DESC, r.id DESC";
        Cursor rows = conditionsOf(filter).query(sqlite, select, order, filter.limit);
        while (rows.next()) {
            Run& run = runs.emplace_back(readRun(rows));
            if (filter.withInputs && !run.warehouse.empty())
                run.inputs = readInputs(sqlite, run);
        }
    });
    return runs;
}

std::vector<Stage> RunLog::stages(std::int64_t run) const
{
    std::vector<Stage> stages;
    m_file.read([&](Sqlite& sqlite) {
        Cursor rows = sqlite.query("SELECT kind, description, inputs, method, reason, rows_in, "
                                   "inserted, deleted, elapsed FROM run_stages WHERE run = ? "
                                   "ORDER BY position",
                                   run);
        while (rows.next()) {
            Stage& stage = stages.emplace_back();
            rows.read(stage.kind, stage.description, stage.inputs, stage.method, stage.reason,
                      stage.rowsIn, stage.inserted, stage.deleted, stage.elapsed);
        }
    });
    return stages;
}

std::map<ObjectId, Summary> RunLog::summaries() const
{
    std::map<ObjectId, Summary> summaries;
    m_file.read([&](Sqlite& sqlite) {
        Cursor rows = sqlite.query(std::string("SELECT ") + runColumns +
                                   ", failing_since FROM summaries CROSS JOIN runs r ON r.id = "
                                   "last_run LEFT JOIN versions v ON v.id = version");
        while (rows.next()) {
            Summary summary{readRun(rows)};
            rows.read(summary.failingSince);
            const ObjectId table = summary.last.table;
            summaries.emplace(table, std::move(summary));
        }
    });
    return summaries;
}

Tally RunLog::tally(ObjectId table, Instant since) const
{
    Tally tally;
    m_file.read([&](Sqlite& sqlite) {
        Cursor row = sqlite.query("SELECT count(*), count(nullif(warehouse, '')) FROM runs WHERE "
                                  "table_id = ? AND data_time > ? AND state = ? AND cause = ?",
                                  table, since, State::Succeeded, Trigger::Scheduled);
        if (row.next())
            row.read(tally.ticks, tally.withWork);
    });
    return tally;
}

LagMetrics RunLog::lag(ObjectId table, Instant since, Tooth current) const
{
    LagMetrics metrics;
    m_file.read([&](Sqlite& sqlite) {
        metrics = recordedLag(sqlite, table, since);
        current.from = reachedOn(sqlite, table, current.dataTimestamp, current.to);
    });
    metrics.add(current, since, false);
    return metrics;
}

void RunLog::trim(const Limits& limits)
{
    m_file.deleteAll("DELETE FROM summaries WHERE table_id NOT IN "
                     "(SELECT table_id FROM versions WHERE valid_to IS NULL OR valid_to >= ?)",
                     limits.cutoff, limits.cancellation);
    trimOldest(m_file, limits,
               {"runs", "data_time", limits.runs, "id NOT IN (SELECT last_run FROM summaries)"});
    m_file.deleteAll("DELETE FROM lag_hours WHERE table_id IN (SELECT table_id FROM versions) "
                     "AND hour < ?",
                     limits.cutoff, limits.cancellation);
}

} // namespace freshet::history
