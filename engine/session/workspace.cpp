#include "engine/session/workspace.h"

#include "engine/catalog/events.h"
#include "engine/history/history.h"
#include "engine/load/iceberg/iceberg_files.h"
#include "engine/load/pipes/pipes.h"
#include "engine/load/stages/directory.h"
#include "engine/load/stages/stages.h"
#include "engine/load/store/reach.h"
#include "engine/refresh/housekeeping.h"
#include "engine/schedule/cost/usage_watch.h"
#include "engine/schedule/notify/notifier.h"
#include "engine/schedule/scheduler.h"
#include "engine/schedule/tasks/tasks.h"
#include "engine/schedule/timeline.h"
#include "engine/session/alerts/alerts.h"
#include "engine/session/definitions/definitions.h"
#include "engine/session/folder.h"
#include "engine/session/materialized/materialized_views.h"
#include "engine/session/tasks/tasks.h"
#include "engine/session/views/pipe_costs.h"
#include "engine/session/views/views.h"

#include <spdlog/spdlog.h>

namespace freshet::session {
namespace {

void keepHouse(const Workspace& workspace, const Cancellation& cancellation)
{
    workspace.history().recordHousekeeping();
    views::recordDroppedPipes(*workspace.store().snapshot()->catalog, workspace.history().pipes());
    refresh::keepHouse(workspace.store(), cancellation);
    workspace.stages().sweep();
    workspace.notifier().sweep();
}

} // namespace

// In the order of opening. The pipes and the scheduler, which use the others, stop first.
struct Workspace::Parts {
    Parts(const std::filesystem::path& path, std::optional<Instant> simulatedStart)
        : folder(path), clock(simulatedStart), store(path / "data.duckdb", clock),
          history(path / "history.sqlite", clock), allowedFolders(path), stages(path, store),
          icebergFiles(path, store, stages), refresher(store)
    {
    }

    Folder folder;
    Clock clock;
    catalog::Store store;
    const std::int64_t commitAtOpening = store.snapshot()->commit;
    history::History history;
    load::AllowedFolders allowedFolders;
    load::Stages stages;
    load::IcebergFiles icebergFiles;
    refresh::Refresher refresher;
    std::unique_ptr<schedule::Scheduler> scheduler;
    std::unique_ptr<schedule::Notifier> notifier;
    std::unique_ptr<load::Pipes> pipes;
    std::unique_ptr<schedule::Tasks> tasks;
    std::unique_ptr<session::alerts::Alerts> alerts;
};

Workspace::Workspace(const std::filesystem::path& folder, std::optional<Instant> simulatedStart,
                     bool schedule)
    : m_parts(std::make_unique<Parts>(folder, simulatedStart))
{
    views::applySettings(*this);
    definitions::prepareCatalog(store());
    stages().sweep();
    m_parts->scheduler =
        std::make_unique<schedule::Scheduler>(store(), refresher(), history(), clock(), schedule);
    scheduler().usage().countStagesIn(folder / "stages");
    m_parts->notifier = std::make_unique<schedule::Notifier>(
        folder, store(), history().notifications(), scheduler().timeline());
    m_parts->pipes =
        std::make_unique<load::Pipes>(store(), stages(), history(), schedule,
                                      [&usage = scheduler().usage()] { usage.noteChanges(); });
    // Each round of a chore slows a simulated wait, which may last for months.
    const std::chrono::seconds often(clock().isSimulated() ? 60 : 2);
    scheduler().every(often, "storing events",
                      [this](const Cancellation&) { store().events().flush(); });
    scheduler().every(often, "keeping up materialized views", materialized::Upkeep(*this));
    scheduler().every(std::chrono::minutes(1), "refreshing directory tables",
                      [this](const Cancellation& cancellation) {
                          load::refreshDirectories(store(), stages(), cancellation);
                      });
    scheduler().every(
        std::chrono::minutes(1), "writing Iceberg files",
        [this](const Cancellation& cancellation) { icebergFiles().catchUp(cancellation); });
    scheduler().every(std::chrono::minutes(10), "housekeeping",
                      [this](const Cancellation& cancellation) { keepHouse(*this, cancellation); });
    m_parts->tasks = tasks::makeTasks(*this);
    tasks().follow();
    m_parts->alerts = std::make_unique<alerts::Alerts>(*this);
}

// Tasks and alerts reach every part, so they end before any does.
Workspace::~Workspace()
{
    scheduler().timeline().stop();
    // One that only short commands write to is never open when its housekeeping falls due.
    try {
        if (scheduler().isEnabled() && store().snapshot()->commit != m_parts->commitAtOpening &&
            clock().now() - history().lastHousekeeping() > std::chrono::days(1))
            keepHouse(*this, Cancellation());
    } catch (const std::exception& error) {
        spdlog::warn("Housekeeping is put off: {}", error.what());
    }
}

Clock& Workspace::clock() const
{
    return m_parts->clock;
}

catalog::Store& Workspace::store() const
{
    return m_parts->store;
}

history::History& Workspace::history() const
{
    return m_parts->history;
}

load::Stages& Workspace::stages() const
{
    return m_parts->stages;
}

load::AllowedFolders& Workspace::allowedFolders() const
{
    return m_parts->allowedFolders;
}

load::Pipes& Workspace::pipes() const
{
    return *m_parts->pipes;
}

load::IcebergFiles& Workspace::icebergFiles() const
{
    return m_parts->icebergFiles;
}

refresh::Refresher& Workspace::refresher() const
{
    return m_parts->refresher;
}

schedule::Notifier& Workspace::notifier() const
{
    return *m_parts->notifier;
}

alerts::Alerts& Workspace::alerts() const
{
    return *m_parts->alerts;
}

schedule::Scheduler& Workspace::scheduler() const
{
    return *m_parts->scheduler;
}

schedule::Tasks& Workspace::tasks() const
{
    return *m_parts->tasks;
}

} // namespace freshet::session
