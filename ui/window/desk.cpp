#include "ui/window/desk.h"

#include "ui/dialogs/cascade_dialog.h"
#include "ui/history/history_banner.h"
#include "ui/session/hosting.h"
#include "ui/window/preferences.h"
#include "ui/window/rail.h"
#include "ui/worksheet/worksheet_pane.h"

#include <QAbstractScrollArea>
#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>

#include <algorithm>

namespace freshet::ui {

Desk::Desk(Session& session, Sheets& sheets)
    : m_session(session), m_bench(new Workbench(session, this)),
      m_panes(makePanes(*m_bench, sheets)), m_stack(new QStackedWidget),
      m_placeholder(new Placeholder(m_stack)), m_pollFailure(new Banner),
      m_scriptFailure(new Banner(Banner::Dismissal::ByUser)),
      m_notice(new Banner(Banner::Dismissal::ByUser)),
      m_warning(new Banner(Banner::Dismissal::ByUser))
{
    auto* rail = new Rail;
    auto* group = new QActionGroup(this);
    const QString lastPane = QSettings().value("layout/pane").toString();
    for (const Pane& pane : m_panes) {
        const int index = m_stack->addWidget(pane.widget);
        pane.widget->setObjectName(pane.id);
        QAction* action = makeAction(group, pane.title, QString("Ctrl+%1").arg(index + 1));
        action->setObjectName(pane.id);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, index] { m_stack->setCurrentIndex(index); });
        for (const QAction* own : pane.widget->actions())
            connect(own, &QAction::triggered, action, &QAction::trigger);
        connect(m_bench, &Workbench::revealed, action, [action, places = pane.places](Place place) {
            if (std::ranges::count(places, place) > 0)
                action->trigger();
        });
        if (auto* sheet = qobject_cast<WorksheetPane*>(pane.widget))
            connect(sheet, &WorksheetPane::wanted, action, &QAction::trigger);
        if (session.source().readOnly && needsWorkspace(pane.id)) {
            action->setEnabled(false);
            continue;
        }
        if (index == 0 || pane.id == lastPane)
            action->trigger();
        rail->addPane(action, pane.icon);
        m_paneActions << action;
    }

    m_pollFailure->setObjectName("pollFailure");
    m_scriptFailure->setObjectName("statementFailure");
    m_notice->setObjectName("notice");
    m_warning->setObjectName("workspaceWarning");
    QLayout* content = column({new HistoryBanner(session),
                               m_warning,
                               m_pollFailure,
                               m_scriptFailure,
                               m_notice,
                               {m_placeholder, 1}},
                              space::m, {space::m, space::m, space::m, space::m});
    setLayout(column({holder(row({rail, {content, 1}}, 0))}));
    setFocusPolicy(Qt::ClickFocus);
    preferences::restoreLayout(*this);

    connect(m_bench, &Workbench::cascadeFound, this,
            [this](const Cascade& cascade) { confirmCascade(*m_bench, this, cascade); });
    connect(&session, &Session::polled, this, &Desk::showState);
    connect(&session, &Session::statementRan, this, &Desk::showNotices);
    // What was said about one command would mislead once the next has begun.
    connect(&session, &Session::scriptStarted, this, [this] {
        m_scriptFailure->hide();
        m_notice->hide();
        m_notices.clear();
    });
    connect(&session, &Session::scriptFailed, this, [this](const Script& rest, const Problem& why) {
        m_failed = {rest, why};
    });
    connect(&session, &Session::polled, this, &Desk::showFailedScript);
    connect(&session, &Session::stateChanged, this, &Desk::showState);
    showState();
}

Desk::~Desk()
{
    // A desk that never showed a workspace has no layout worth keeping.
    if (m_hasShownPanes) {
        preferences::saveLayout(*this);
        QSettings().setValue("layout/pane", m_stack->currentWidget()->objectName());
    }
    delete m_placeholder; // The panes go before the workbench that they use.
}

WorksheetPane& Desk::worksheet() const
{
    return *m_stack->findChild<WorksheetPane*>();
}

void Desk::showInstead(QWidget* welcome)
{
    layout()->itemAt(0)->widget()->hide();
    layout()->addWidget(welcome);
    setFocusProxy(welcome);
    for (QAction* action : std::as_const(m_paneActions))
        action->setEnabled(false);
}

void Desk::showState()
{
    const Source& source = m_session.source();
    const auto& problem = m_session.problem();
    const bool open = m_session.state() == Session::State::Open;
    m_placeholder->setBusy(m_session.state() == Session::State::Opening);
    if (open) {
        m_hasShownPanes = true;
        m_placeholder->showContent();
    } else if (m_session.state() == Session::State::Opening) {
        m_placeholder->showMessage(
            "database",
            source.sample ? tr("Building the sample shop…") : tr("Opening the workspace…"),
            {BusyBar::tr("Cancel"), [this] { m_session.close(); }},
            source.sample ? tr("Its history comes from real refreshes on a simulated clock.")
                          : source.folder);
    }

    if (const std::string& warning = m_session.pulse().warning;
        open && !warning.empty() && m_warning->text().isEmpty())
        m_warning->tell({"warning", {}, Tone::Warn}, tr("The workspace has lost its history."),
                        qs(warning));
    // It does not take over unasked: the owner may be a server that is only being restarted.
    if (open && problem && problem->code == ErrorCode::SessionEnded) {
        m_pollFailure->tell({"broken-link", {}, Tone::Warn},
                            tr("The program that had this workspace open has gone."),
                            tr("Nothing refreshes, and what is shown is out of date. This window "
                               "carries on as soon as a program opens the workspace again."),
                            {tr("Open it here"), [this] { takeOver(); }});
    } else if (open && problem) {
        m_pollFailure->tell(tr("What is shown may be out of date."), *problem,
                            [this] { m_session.poll(); });
    } else {
        m_pollFailure->hide();
    }
}

void Desk::takeOver()
{
    m_session.open(workspaceSource({QDir(m_session.source().folder).filesystemPath()}));
}

void Desk::showNotices(const QString& sql, const QStringList& notices)
{
    if (notices.isEmpty())
        return;
    m_notices << notices;
    m_notice->tell({"info", {}, Tone::Accent}, sql.simplified(), m_notices.join('\n'));
}

// The error of a refresh is on record, and already stands beside its table.
void Desk::showFailedScript()
{
    const auto failed = std::exchange(m_failed, {});
    if (!failed)
        return;
    const auto showsIt = [&](const monitor::Object& object) {
        const auto& table = object.freshness;
        return table && table->failing() && !table->lastError.empty() &&
               failed->problem.message.contains(qs(table->lastError));
    };
    if (std::ranges::any_of(m_session.snapshot()->objects(), showsIt))
        return;
    const Script& script = failed->remainder;
    m_scriptFailure->tell(tr("This statement failed: %1").arg(qs(script.front()).simplified()),
                          failed->problem, [this, script] { m_session.run(script); });
}

void Desk::focusSearch()
{
    for (auto* field : m_stack->currentWidget()->findChildren<QLineEdit*>("search")) {
        if (field->isVisible()) {
            field->setFocus(Qt::ShortcutFocusReason);
            return field->selectAll();
        }
    }
}

// A region is a search field, a row of tabs, or a view of any kind.
void Desk::focusNextRegion()
{
    QWidget* const start = QApplication::focusWidget() ? QApplication::focusWidget() : this;
    for (QWidget* next = start->nextInFocusChain(); next != start;
         next = next->nextInFocusChain()) {
        const bool region = qobject_cast<QAbstractScrollArea*>(next) ||
                            qobject_cast<QTabBar*>(next) || next->objectName() == "search";
        if (region && next->isVisible() && (next->focusPolicy() & Qt::TabFocus)) {
            window()->setAttribute(Qt::WA_KeyboardFocusChange);
            return next->setFocus(Qt::TabFocusReason);
        }
    }
}

} // namespace freshet::ui
