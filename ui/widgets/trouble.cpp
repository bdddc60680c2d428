#include "ui/widgets/trouble.h"

#include "ui/loading/load_wording.h"
#include "ui/routines/routine_wording.h"

namespace freshet::ui {
namespace {

QString heldBackBy(const monitor::Object& cause)
{
    return (cause.freshness && cause.freshness->suspended
                ? Wording::tr("Held back by %1, which is suspended.")
                : Wording::tr("Held back by %1, which failed."))
        .arg(qs(cause.name));
}

// Of a table that no other holds back. Empty if all is well.
QString whyNotFresh(const monitor::Freshness& table, monitor::Status health)
{
    using monitor::Status;
    if (health == Status::Suspended && table.failing() && !table.lastError.empty())
        return Wording::tr(
            "Suspended, and its last refresh failed. Fix the cause, then resume it.");
    if (health == Status::Suspended)
        return Wording::tr("Suspended. Scheduled refreshes start again when it is resumed.");
    if (table.failing())
        return Wording::tr("The last refresh failed. The table keeps its earlier rows.");
    if (health == Status::Unscheduled)
        return Wording::tr("Nothing schedules this table. It refreshes only when asked to.");
    if (health != Status::Behind)
        return {};
    if (table.refreshing)
        return Wording::tr("Past its target lag. A refresh is under way.");
    if (table.lastState == monitor::RunState::Cancelled)
        return Wording::tr("Past its target lag, because its last refresh was cancelled.");
    return Wording::tr("Past its target lag, with nothing failing. It waits for its next refresh.");
}

std::optional<Trouble> tableTrouble(const monitor::Freshness& table, const monitor::Object* cause,
                                    Instant now)
{
    using monitor::Status;
    const Status health = table.health(now);
    const QString summary = cause ? heldBackBy(*cause) : whyNotFresh(table, health);
    if (summary.isEmpty())
        return {};
    // A table that is held back may be within its lag yet.
    Look look = Wording::look(health == Status::Fresh ? Status::Suspended : health);
    if (table.failing())
        look.tone = Wording::look(*table.lastState).tone;
    const monitor::Freshness& blamed = cause ? *cause->freshness : table;
    return Trouble{look, summary, blamed.failing() ? qs(blamed.lastError) : QString(), cause};
}

} // namespace

std::optional<Trouble> troubleOf(const monitor::Snapshot& snapshot, const monitor::Object& object,
                                 Instant now)
{
    const monitor::Object* cause = snapshot.rootCauseOf(object);
    if (object.freshness)
        return tableTrouble(*object.freshness, cause, now);
    if (!object.activity)
        return {};
    if (cause) {
        return Trouble{Wording::look(monitor::Status::UpstreamFailed), heldBackBy(*cause),
                       qs(object.activity->error), cause};
    }
    return object.activity->pipe ? LoadWording::trouble(*object.activity)
                                 : RoutineWording::trouble(*object.activity, now);
}

} // namespace freshet::ui
