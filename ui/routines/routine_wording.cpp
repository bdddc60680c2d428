#include "ui/routines/routine_wording.h"

#include <array>

namespace freshet::ui {

using monitor::Kind;
using monitor::RunState;
using monitor::Status;

QString RoutineWording::schedule(const monitor::Object& routine)
{
    const monitor::RoutineState& state = *routine.activity->routine;
    if (state.root)
        return tr("In the graph of %1").arg(qs(state.root->name));
    if (!state.schedule.empty())
        return qs(state.schedule);
    return state.condition.empty() ? Wording::none() : tr("On new data");
}

QString RoutineWording::warehouse(const monitor::RoutineState& routine)
{
    return routine.warehouse.empty() ? tr("Serverless") : qs(routine.warehouse);
}

Look RoutineWording::look(Kind kind, const monitor::Run& run)
{
    if (kind != Kind::DynamicTable && run.state == RunState::Executing)
        return Wording::look(Status::Executing);
    if (kind == Kind::Alert && run.succeeded()) {
        return run.worked() ? Wording::look(Status::Triggered)
                            : Look{"check", tr("Found nothing"), Tone::Ok};
    }
    return Wording::look(run.state);
}

QString RoutineWording::word(monitor::RoutineRun::Cause cause)
{
    const std::array words{Wording::word(monitor::Trigger::Scheduled),
                           Wording::word(monitor::Trigger::Manual), tr("New data"),
                           tr("Another attempt")};
    return words.at(static_cast<std::size_t>(cause));
}

QString RoutineWording::word(monitor::StreamState::Mode mode)
{
    const std::array words{tr("Standard"), tr("Append only"), tr("Insert only")};
    return words.at(static_cast<std::size_t>(mode));
}

std::optional<Trouble> RoutineWording::trouble(const monitor::Activity& activity, Instant now)
{
    constexpr std::chrono::hours lastDay(24);
    const QString error = qs(activity.error);
    Look look = Wording::look(activity.status);
    if (!error.isEmpty())
        look.tone = Tone::Fail;

    if (activity.status == Status::Stale)
        return Trouble{look, tr("Its changes are lost. Create the stream again."), error};
    if (const auto* stream = activity.stream.get()) {
        if (!error.isEmpty())
            return Trouble{look, tr("The stream cannot be read."), error};
        if (activity.status != Status::Unconsumed || !stream->staleAfter ||
            *stream->staleAfter - now > lastDay)
            return {};
        return Trouble{Wording::look(Status::Behind),
                       tr("Its changes will be lost unless they are consumed by %1.")
                           .arg(Wording::time(*stream->staleAfter, now))};
    }

    const monitor::RoutineState& routine = *activity.routine;
    if (!routine.started && !routine.suspendedReason.empty())
        return Trouble{look, tr("Failures have suspended it. Fix the cause, then resume it."),
                       error};
    if (!error.isEmpty())
        return Trouble{look, tr("Its last run failed."), error};
    if (!routine.started)
        return Trouble{look, tr("Suspended. It runs by itself once it is resumed.")};
    if (activity.status == Status::Unscheduled && routine.root) {
        return Trouble{
            look, tr("Its graph starts with %1, which is suspended.").arg(qs(routine.root->name))};
    }
    return {};
}

} // namespace freshet::ui
