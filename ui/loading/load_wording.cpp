#include "ui/loading/load_wording.h"

namespace freshet::ui {

using monitor::RunState;
using monitor::Status;

QString LoadWording::period()
{
    return tr("In the last 14 days");
}

QString LoadWording::backlog(const monitor::PipeState& pipe, Instant now)
{
    if (!pipe.oldestPending)
        return {};
    return tr("%1 in all. The oldest file has waited %2.")
        .arg(Wording::bytes(pipe.pendingBytes),
             Wording::lag(std::max(now - *pipe.oldestPending, Duration())));
}

Look LoadWording::look(monitor::FileLoad::Outcome outcome)
{
    switch (outcome) {
    case monitor::FileLoad::Outcome::Loaded:
        return {"check", tr("Loaded"), Tone::Ok};
    case monitor::FileLoad::Outcome::PartlyLoaded:
        return {"warning", tr("Partly loaded"), Tone::Warn};
    case monitor::FileLoad::Outcome::Skipped:
        return Wording::look(RunState::Skipped);
    case monitor::FileLoad::Outcome::Failed:
        break;
    }
    return Wording::look(RunState::Failed);
}

QString LoadWording::error(const monitor::FileLoad& load)
{
    QString text = qs(load.error);
    if (load.errorLine && !load.errorColumn.empty())
        text = tr("Line %1, column %2: %3")
                   .arg(QString::number(*load.errorLine), qs(load.errorColumn), text);
    else if (load.errorLine)
        text = tr("Line %1: %2").arg(QString::number(*load.errorLine), text);
    return load.hint.empty() ? text : text + '\n' + qs(load.hint);
}

std::optional<Trouble> LoadWording::trouble(const monitor::Activity& pipe)
{
    const monitor::PipeState& state = *pipe.pipe;
    const Look look = Wording::look(pipe.status);
    if (pipe.status == Status::Running && !state.reason.empty())
        return Trouble{Wording::look(Status::Behind), qs(state.reason), {}};
    if (state.stale && pipe.status == Status::Paused)
        return Trouble{look, qs(state.reason), {}};
    if (pipe.status == Status::Paused)
        return Trouble{look, tr("Paused. New files wait until it is resumed."), {}};
    if (pipe.status != Status::Failed)
        return {};
    return Trouble{look,
                   state.failedFile.empty()
                       ? tr("The pipe cannot load anything.")
                       : tr("The latest load had an error. The pipe goes on with other files."),
                   qs(pipe.error)};
}

} // namespace freshet::ui
