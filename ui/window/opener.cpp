#include "ui/window/opener.h"

#include "ui/dialogs/confirm.h"
#include "ui/dialogs/new_workspace.h"
#include "ui/window/preferences.h"

#include <QFileDialog>

#include <algorithm>

namespace freshet::ui {

Opener::Opener(Session& session, Sources sources, QWidget* window, std::function<bool()> isBusy)
    : m_session(session), m_sources(std::move(sources)), m_window(window),
      m_isBusy(std::move(isBusy))
{
    connect(&session, &Session::stateChanged, this, [&session] {
        const Source& source = session.source();
        if (session.state() == Session::State::Open && !source.sample && !source.folder.isEmpty())
            preferences::rememberWorkspace({source.folder, session.pulse().simulated});
    });
}

void Opener::leaveThen(const std::function<void()>& goOn)
{
    if (!m_isBusy())
        return goOn();
    confirm(m_window,
            {tr("Leave this workspace?"),
             tr("Running statements will be stopped, and open transactions rolled back."),
             tr("Leave")},
            goOn);
}

void Opener::create()
{
    showNewWorkspace(m_window, {}, std::bind_front(&Opener::open, this));
}

void Opener::choose()
{
    auto* dialog =
        new QFileDialog(m_window, tr("Choose a workspace, or an empty folder for a new one"),
                        m_session.source().folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, &Opener::openChosen, Qt::QueuedConnection);
    dialog->open();
}

// A slip in the file dialog must not strew a workspace's files among the user's own.
void Opener::openChosen(const QString& folder)
{
    if (!isWorkspace(folder))
        return showNewWorkspace(m_window, folder, std::bind_front(&Opener::open, this));
    const auto recent = preferences::recentWorkspaces();
    const auto known = std::ranges::find(recent, folder, &preferences::Recent::folder);
    open(folder, known != recent.end() && known->simulated);
}

void Opener::open(const QString& folder, bool simulated)
{
    // One that exists resumes at its own last time, which is later than the epoch.
    const Instant start = isWorkspace(folder)
                              ? Instant()
                              : Instant(std::chrono::floor<std::chrono::minutes>(Clock().now()));
    leaveThen([=, this] {
        m_session.open(
            m_sources.workspace(folder, simulated ? std::optional(start) : std::nullopt));
    });
}

void Opener::openHistory(const std::vector<QString>& files)
{
    leaveThen([this, files] { m_session.open(m_sources.history(files)); });
}

void Opener::openSample()
{
    leaveThen([this] { m_session.open(m_sources.sample()); });
}

} // namespace freshet::ui
