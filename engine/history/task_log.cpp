#include "engine/history/task_log.h"

#include "engine/history/conditions.h"
#include "engine/history/file.h"
#include "engine/history/limits.h"
#include "engine/history/problem_columns.h"
#include "engine/history/routine_run.h"

namespace freshet::history {
namespace {

// What seldom changes from one run of a task to the next, and is stored once.
template <typename Visit>
void visitTaskText(TaskRun& run, const Visit& visit)
{
    visit(run.task, run.database, run.schema, run.name, run.definition, run.condition,
          run.attempt.rootName, run.attempt.config);
}

template <typename Visit>
void visitTaskRun(TaskRun& run, const Visit& visit)
{
    GraphAttempt& attempt = run.attempt;
    visit(run.task, attempt.root, attempt.group, attempt.number, attempt.cause, attempt.origin,
          attempt.next, attempt.version, attempt.shape, run.state, run.queryId, run.scheduled,
          run.start, run.end, run.elapsed, run.returnValue);
}

std::int64_t taskTextId(Sqlite& sqlite, TaskRun& run)
{
    std::optional<std::int64_t> id;
    visitTaskText(run, [&](const auto&... fields) {
        id = sqlite.value<std::int64_t>(
            "SELECT id FROM task_texts WHERE task = ? AND (database, schema, name, definition, "
            "condition, root_name, config) = (?, ?, ?, ?, ?, ?, ?)",
            fields...);
        if (!id)
            sqlite.run("INSERT INTO task_texts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", fields...);
    });
    return id.value_or(sqlite.lastId());
}

} // namespace

std::string_view stateName(TaskState state)
{
    constexpr std::string_view names[] = {"EXECUTING", "SCHEDULED", "SUCCEEDED",
                                          "SKIPPED",   "FAILED",    "FAILED_AND_AUTO_SUSPENDED",
                                          "CANCELLED"};
    return names[static_cast<int>(state)];
}

std::string_view causeName(TaskCause cause)
{
    constexpr std::string_view names[] = {"SCHEDULE", "EXECUTE_TASK", "TRIGGER", "MANUAL RETRY",
                                          "AUTOMATIC RETRY"};
    return names[static_cast<int>(cause)];
}

TaskLog::TaskLog(File& file) : m_file(file)
{
    m_file.write([](Sqlite& sqlite) {
        sqlite.run("UPDATE task_runs SET state = ?, ended = started, error_code = ?, error = 'The "
                   "workspace closed during this run. What it had committed stands.' "
                   "WHERE state = 0",
                   TaskState::Cancelled, ErrorCode::Cancelled);
    });
}

void TaskLog::record(TaskRun& run)
{
    recordRun(m_file, run, [&](Sqlite& sqlite) {
        const std::int64_t text = taskTextId(sqlite, run);
        Cursor row = sqlite.query("REPLACE INTO task_runs VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, "
                                  "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        row.bind(run.id, text);
        visitTaskRun(run, [&](const auto&... fields) { row.bind(fields...); });
        return row;
    });
    ++m_cursor;
}

std::vector<TaskRun> TaskLog::find(const TaskFilter& filter) const
{
    Conditions where;
    where.add("r.task = ?", filter.task);
    where.add("root = ?", filter.root);
    where.add("run_group = ?", filter.group);
    where.add("database = ? COLLATE NOCASE", filter.database);
    where.add("schema = ? COLLATE NOCASE", filter.schema);
    where.add("name = ? COLLATE NOCASE", filter.name);
    where.add("scheduled >= ?", filter.from);
    where.add("scheduled <= ?", filter.to);
    if (filter.failuresOnly)
        where.add("state >= 4");

    std::vector<TaskRun> found;
    m_file.read([&](Sqlite& sqlite) {
        Cursor rows = where.query(
            sqlite, "SELECT r.*, t.* FROM task_runs r CROSS JOIN task_texts t ON t.id = r.text",
            "scheduled DESC, r.id DESC", filter.limit);
        const auto read = [&](auto&... fields) { rows.read(fields...); };
        for (std::int64_t text = 0; rows.next();) {
            TaskRun& run = found.emplace_back();
            read(run.id, text);
            visitTaskRun(run, read);
            run.error = readProblem(rows);
            read(text);
            visitTaskText(run, read);
        }
    });
    return found;
}

std::optional<GraphAttempt> TaskLog::successBefore(const GraphAttempt& attempt) const
{
    std::optional<std::string> group;
    m_file.read([&](Sqlite& sqlite) {
        group = sqlite.value<std::string>(
            "SELECT run_group FROM task_runs r WHERE root = ?1 AND scheduled <= ?2 AND run_group "
            "<> ?3 AND state = ?4 AND NOT EXISTS (SELECT 1 FROM task_runs o WHERE o.run_group = "
            "r.run_group AND (o.attempt > r.attempt OR (o.attempt = r.attempt AND o.state NOT IN "
            "(?4, ?5)))) ORDER BY scheduled DESC, id DESC LIMIT 1",
            attempt.root, attempt.origin, attempt.group, TaskState::Succeeded, TaskState::Skipped);
    });
    const std::vector<TaskRun> runs =
        group ? find({.group = group, .limit = 1}) : std::vector<TaskRun>();
    return runs.empty() ? std::nullopt : std::optional(runs.front().attempt);
}

void TaskLog::trim(const Limits& limits)
{
    trimOldest(m_file, limits, {"task_runs", "scheduled", limits.runs});
    m_file.deleteAll("DELETE FROM task_texts WHERE id IN (SELECT id FROM task_texts t WHERE NOT "
                     "EXISTS (SELECT 1 FROM task_runs WHERE text = t.id) LIMIT ?)",
                     std::int64_t{500}, limits.cancellation);
}

} // namespace freshet::history
