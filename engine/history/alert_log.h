// The runs of alerts.
#pragma once

#include "engine/history/query_record.h"
#include "engine/storage/table.h"

#include <atomic>
#include <vector>

namespace freshet::history {

class File;
struct Limits;

// The values of these two are in the file: only append. Those from ConditionFailed on are failures.
enum class AlertState : std::uint8_t {
    Executing,
    Scheduled,
    Cancelled,
    ConditionFalse,
    Triggered,
    ConditionFailed,
    ActionFailed,
    Failed
};
enum class AlertCause : std::uint8_t { Schedule, Execute, NewData };

// As ALERT_HISTORY spells them.
[[nodiscard]] std::string_view stateName(AlertState state);
[[nodiscard]] std::string_view causeName(AlertCause cause);

struct AlertRun {
    std::int64_t id = 0;
    ObjectId alert{};
    std::string database;
    std::string schema;
    std::string name;
    std::string condition;
    std::string action;
    std::string runbook;
    std::string config;
    AlertCause cause = AlertCause::Schedule;
    Instant scheduled;
    std::optional<Instant> start;
    AlertState state = AlertState::Executing;
    std::string conditionQueryId;
    std::string actionQueryId;
    std::optional<Instant> end;
    Duration elapsed{};
    bool suspendedIt = false;
    std::optional<Problem> error;
};

struct AlertFilter {
    std::optional<ObjectId> alert;
    std::optional<std::string> name; // In any case.
    std::optional<Instant> from;     // Of the scheduled time, both included.
    std::optional<Instant> to;
    bool failuresOnly = false;
    bool successesOnly = false;
    std::optional<std::int64_t> limit;
};

class AlertLog {
public:
    // Runs that a crash left open are put down as cancelled.
    explicit AlertLog(File& file);

    // Adds the run and gives it its id, or replaces the one that has it.
    void record(AlertRun& run);
    // Newest first.
    [[nodiscard]] std::vector<AlertRun> find(const AlertFilter& filter) const;
    // Grows with every record.
    [[nodiscard]] std::int64_t cursor() const { return m_cursor; }

    // Always keeps each alert's last success, from which its next run counts.
    void trim(const Limits& limits);

private:
    File& m_file;
    std::atomic<std::int64_t> m_cursor = 0;
};

} // namespace freshet::history
