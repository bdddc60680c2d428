// history.sqlite: what has run, and when. Nothing here has to agree with the rows.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/history/query_record.h"

#include <filesystem>
#include <functional>
#include <memory>

namespace freshet::history {

class AlertLog;
class CostLog;
class GraphLog;
class NotificationLog;
class PipeLog;
class QueryLog;
class RunLog;
class TaskLog;
struct Setting;

// Safe on several threads. Recording never raises: a failure is logged and the record is lost.
class History {
public:
    // Raises SqlError for a file of a newer format, which it leaves untouched, and sets a damaged
    // one aside. A simulated clock resumes at the last time on record.
    History(const std::filesystem::path& file, Clock& clock);
    ~History();

    // For the user, if the file was damaged or could not be opened. Otherwise empty.
    [[nodiscard]] const std::string& warning() const;

    void recordQuery(QueryRecord query);
    // Runs `work`, which moves a simulated clock, with its many records written in batches. Then
    // notes where the clock stands, for the next time that the workspace opens.
    void recordSimulation(const std::function<void()>& work);

    [[nodiscard]] RunLog& runs() const;
    [[nodiscard]] GraphLog& graph() const;
    [[nodiscard]] const QueryLog& queries() const;
    [[nodiscard]] CostLog& costs() const;
    [[nodiscard]] PipeLog& pipes() const;
    [[nodiscard]] TaskLog& tasks() const;
    [[nodiscard]] AlertLog& alerts() const;
    [[nodiscard]] NotificationLog& notifications() const;

    // These two raise SqlError when the file fails.
    [[nodiscard]] double setting(const Setting& setting) const;
    void set(const Setting& setting, double value);

    void recordHousekeeping();
    // Or else when the file was made. Raises SqlError when the file fails.
    [[nodiscard]] Instant lastHousekeeping() const;

    // Forgets what is older than its retention, and the oldest records beyond a fixed number.
    void trim(const Cancellation& cancellation);

private:
    void recordTime();

    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace freshet::history
