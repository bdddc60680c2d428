#include "engine/history/history.h"

#include "engine/history/alert_log.h"
#include "engine/history/cost_log.h"
#include "engine/history/file.h"
#include "engine/history/graph_log.h"
#include "engine/history/limits.h"
#include "engine/history/notification_log.h"
#include "engine/history/pipe_log.h"
#include "engine/history/query_log.h"
#include "engine/history/run_log.h"
#include "engine/history/setting.h"
#include "engine/history/task_log.h"

#include <QScopeGuard>

namespace freshet::history {

struct History::Parts {
    Parts(const std::filesystem::path& path, Clock& clock) : clock(clock), file(path) {}

    void trim(const Limits& limits)
    {
        queries.trim(limits);
        costs.trim(limits);
        pipes.trim(clock.now(), limits);
        runs.trim(limits);
        tasks.trim(limits);
        alerts.trim(limits);
        notifications.trim(limits);
        graph.trim(limits);
    }

    Clock& clock;
    File file;
    RunLog runs{file};
    GraphLog graph{file};
    QueryLog queries{file};
    CostLog costs{file};
    PipeLog pipes{file};
    TaskLog tasks{file};
    AlertLog alerts{file};
    NotificationLog notifications{file, clock};
};

History::History(const std::filesystem::path& file, Clock& clock)
    : m_parts(std::make_unique<Parts>(file, clock))
{
    m_parts->file.write([&](Sqlite& sqlite) {
        if (const auto time = sqlite.value<Instant>("SELECT value FROM facts WHERE name = 'time'"))
            clock.advanceTo(*time);
        sqlite.run("INSERT OR IGNORE INTO facts VALUES ('housekeeping', ?)", clock.now());
    });
    recordTime();

    // A workspace that is only ever opened for a moment must stay bounded too. Age does not count
    // here, or one look on the real clock would erase what a simulated one had recorded.
    Cancellation briefly;
    briefly.setTimeout(std::chrono::milliseconds(100));
    m_parts->trim({Instant::min(), briefly});
}

History::~History() = default;

const std::string& History::warning() const
{
    return m_parts->file.warning();
}

void History::recordQuery(QueryRecord query)
{
    m_parts->queries.record(std::move(query), m_parts->clock.now());
}

void History::recordSimulation(const std::function<void()>& work)
{
    m_parts->file.holdWrites();
    const auto finish = qScopeGuard([&] {
        recordTime();
        m_parts->file.releaseWrites();
    });
    work();
}

void History::recordTime()
{
    if (!m_parts->clock.isSimulated())
        return;
    m_parts->file.write([&](Sqlite& sqlite) {
        sqlite.run("REPLACE INTO facts VALUES ('time', ?)", m_parts->clock.now());
    });
}

RunLog& History::runs() const
{
    return m_parts->runs;
}

GraphLog& History::graph() const
{
    return m_parts->graph;
}

const QueryLog& History::queries() const
{
    return m_parts->queries;
}

CostLog& History::costs() const
{
    return m_parts->costs;
}

PipeLog& History::pipes() const
{
    return m_parts->pipes;
}

TaskLog& History::tasks() const
{
    return m_parts->tasks;
}

AlertLog& History::alerts() const
{
    return m_parts->alerts;
}

NotificationLog& History::notifications() const
{
    return m_parts->notifications;
}

double History::setting(const Setting& setting) const
{
    std::optional<double> value;
    m_parts->file.read([&](Sqlite& sqlite) {
        value = sqlite.value<double>("SELECT value FROM facts WHERE name = ?",
                                     std::string(setting.name));
    });
    return value.value_or(setting.initial);
}

void History::set(const Setting& setting, double value)
{
    const auto store = [&](Sqlite& sqlite) {
        sqlite.run("REPLACE INTO facts VALUES (?, ?)", std::string(setting.name), value);
    };
    if (!m_parts->file.write(store)) {
        throw SqlError(ErrorCode::Storage, "the setting cannot be written to the history file", {},
                       "The workspace's log gives the cause.");
    }
}

void History::recordHousekeeping()
{
    m_parts->file.write([&](Sqlite& sqlite) {
        sqlite.run("REPLACE INTO facts VALUES ('housekeeping', ?)", m_parts->clock.now());
    });
}

Instant History::lastHousekeeping() const
{
    std::optional<Instant> time;
    m_parts->file.read([&](Sqlite& sqlite) {
        time = sqlite.value<Instant>("SELECT value FROM facts WHERE name = 'housekeeping'");
    });
    return time.value_or(m_parts->clock.now());
}

void History::trim(const Cancellation& cancellation)
{
    const std::chrono::duration<double, std::chrono::days::period> retention(
        setting(settings::retentionDays));
    m_parts->trim({m_parts->clock.now() - std::chrono::round<Duration>(retention), cancellation});
}

} // namespace freshet::history
