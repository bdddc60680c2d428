// The runs of tasks.
#pragma once

#include "engine/history/query_record.h"
#include "engine/storage/table.h"

#include <atomic>

namespace freshet::history {

class File;
struct Limits;

// The values of these two are in the file: only append. Those from Failed on are failures.
enum class TaskState : std::uint8_t {
    Executing,
    Scheduled,
    Succeeded,
    Skipped,
    Failed,
    FailedAndSuspended,
    Cancelled
};
enum class TaskCause : std::uint8_t { Schedule, Execute, Trigger, ManualRetry, AutomaticRetry };

// As TASK_HISTORY spells them.
[[nodiscard]] std::string_view stateName(TaskState state);
[[nodiscard]] std::string_view causeName(TaskCause cause);
[[nodiscard]] constexpr bool isFailure(TaskState state)
{
    return state >= TaskState::Failed;
}

// One attempt at running a graph of tasks.
struct GraphAttempt {
    ObjectId root{};
    std::string rootName;
    std::string group; // The same for all attempts at one run.
    std::int64_t number = 1;
    TaskCause cause = TaskCause::Schedule;
    Instant origin; // When the first attempt was due.
    std::optional<Instant> next;
    std::int64_t version = 1;
    std::int64_t shape = 0; // Differs once the graph has been changed.
    std::string config;
};

struct TaskRun {
    std::int64_t id = 0;
    ObjectId task{};
    std::string database;
    std::string schema;
    std::string name;
    std::string definition;
    std::string condition;
    GraphAttempt attempt;
    TaskState state = TaskState::Executing;
    std::string queryId; // Empty unless its body began.
    Instant scheduled;
    std::optional<Instant> start;
    std::optional<Instant> end;
    Duration elapsed{};
    std::optional<std::string> returnValue;
    std::optional<Problem> error;
};

struct TaskFilter {
    std::optional<ObjectId> task;
    std::optional<ObjectId> root;
    std::optional<std::string> group;
    std::optional<std::string> database; // Names match in any case.
    std::optional<std::string> schema;
    std::optional<std::string> name;
    std::optional<Instant> from; // Of the scheduled time, both included.
    std::optional<Instant> to;
    bool failuresOnly = false;
    std::optional<std::int64_t> limit;
};

class TaskLog {
public:
    // Runs that a crash left open are put down as cancelled.
    explicit TaskLog(File& file);

    // Adds the run and gives it its id, or replaces the one that has it.
    void record(TaskRun& run);
    // Newest first.
    [[nodiscard]] std::vector<TaskRun> find(const TaskFilter& filter) const;
    // The last run of the same graph before this one, among those whose last attempt succeeded.
    [[nodiscard]] std::optional<GraphAttempt> successBefore(const GraphAttempt& attempt) const;
    // Grows with every record.
    [[nodiscard]] std::int64_t cursor() const { return m_cursor; }

    void trim(const Limits& limits);

private:
    File& m_file;
    std::atomic<std::int64_t> m_cursor = 0;
};

} // namespace freshet::history
