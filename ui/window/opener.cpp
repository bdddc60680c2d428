#include "ui/window/opener.h"

#include "ui/dialogs/choosers.h"
#include "ui/dialogs/confirm.h"
#include "ui/dialogs/new_workspace.h"
#include "ui/session/hosting.h"
#include "ui/window/preferences.h"

#include <QDir>

namespace freshet::ui {

Opener::Opener(Session& session, Sources sources, QWidget* window, std::function<bool()> isBusy)
    : m_session(session), m_sources(std::move(sources)), m_window(window),
      m_isBusy(std::move(isBusy))
{
    connect(&session, &Session::stateChanged, this, [&session] {
        const Source& source = session.source();
        if (session.state() == Session::State::Open && !source.sample && !source.folder.isEmpty())
            preferences::rememberWorkspace(source.folder);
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

void Opener::create(const QString& folder)
{
    showNewWorkspace(m_window, folder, [this](const QString& chosen, bool simulated) {
        const Instant now = std::chrono::floor<std::chrono::minutes>(Clock().now());
        open(chosen, simulated ? std::optional(now) : std::nullopt);
    });
}

void Opener::choose()
{
    // A slip in the file dialog must not strew a workspace's files among the user's own.
    const auto openOrCreate = [this](const QString& folder) {
        if (client::isWorkspace(QDir(folder).filesystemPath()))
            open(folder);
        else
            create(folder);
    };
    chooseFolder(m_window, tr("Choose a workspace, or an empty folder for a new one"),
                 m_session.source().folder, openOrCreate);
}

void Opener::open(const QString& folder, std::optional<Instant> simulatedStart)
{
    leaveThen([=, this] {
        m_session.open(workspaceSource({QDir(folder).filesystemPath(), simulatedStart}));
    });
}

void Opener::chooseHistory()
{
    chooseFiles(m_window, tr("Choose a refresh history, and a graph history if you have one"),
                tr("Exported results") + " (*.csv *.tsv *.txt *.gz *.xlsx)",
                [this](const QStringList& files) {
                    leaveThen([this, files] { m_session.open(m_sources.history(files)); });
                });
}

void Opener::openSample()
{
    leaveThen([this] { m_session.open(m_sources.sample()); });
}

} // namespace freshet::ui
