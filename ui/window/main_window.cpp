#include "ui/window/main_window.h"

#include "ui/dialogs/about.h"
#include "ui/dialogs/backup.h"
#include "ui/dialogs/change_table.h"
#include "ui/dialogs/create_table.h"
#include "ui/dialogs/dropped.h"
#include "ui/dialogs/settings.h"
#include "ui/history/history_banner.h"
#include "ui/import/import_entry.h"
#include "ui/notify/webhook_dialog.h"
#include "ui/theme/icons.h"
#include "ui/window/clock_control.h"
#include "ui/window/desk.h"
#include "ui/window/go_to.h"
#include "ui/window/preferences.h"
#include "ui/window/server_control.h"
#include "ui/window/status_bar.h"
#include "ui/window/welcome.h"
#include "ui/worksheet/sheets.h"
#include "ui/worksheet/worksheet_pane.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QSettings>

namespace freshet::ui {

MainWindow::MainWindow(Sources sources)
    : m_opener(m_session, std::move(sources), this,
               [this] { return m_sheets->anyIsBusy() || m_session.isRunningScripts(); })
{
    preferences::apply();
    setWindowIcon(applicationIcon());
    setMinimumSize(1024, 640);
    if (!restoreGeometry(QSettings().value("layout/geometry").toByteArray()))
        resize(1280, 800);
    connect(&m_session, &Session::stateChanged, this, [this] {
        if (m_session.state() != Session::State::Open) {
            m_workspaceChanged = true;
            assembleLater();
        }
    });
    connect(&m_failures, &FailureWatch::failed, this, [this](const Alert& alert) {
        if (preferences::notifies())
            emit alerted(alert);
    });
    assemble();
}

MainWindow::~MainWindow()
{
    delete m_desk; // Before the session that it uses.
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const bool toTray = preferences::staysInTray() && m_hasTray && m_hasTray() &&
                        m_session.state() == Session::State::Open && !qApp->isSavingSession();
    if (toTray)
        hide();
    else
        quit();
    event->setAccepted(m_finished);
}

void MainWindow::bringBack()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void MainWindow::revealFailure(monitor::ObjectId table)
{
    bringBack();
    m_desk->bench().revealCause(table);
}

void MainWindow::quit()
{
    if (m_opener.isBusy())
        bringBack();
    m_opener.leaveThen([this] { quitAtOnce(); });
}

void MainWindow::quitAtOnce()
{
    QSettings().setValue("layout/geometry", saveGeometry());
    m_finished = true;
    hide();
    emit finished();
}

// The button or menu item that asked for this is part of what gets replaced.
void MainWindow::assembleLater()
{
    QMetaObject::invokeMethod(this, &MainWindow::assemble, Qt::QueuedConnection);
}

void MainWindow::assemble()
{
    const auto selection = m_desk ? m_desk->bench().selection() : std::vector<monitor::ObjectId>();
    delete m_desk;
    if (std::exchange(m_workspaceChanged, false)) {
        const QString previous = m_sheets ? m_sheets->file() : QString();
        m_sheets.reset(); // They are saved before the next are read.
        m_sheets = std::make_unique<Sheets>(m_session, previous);
    }
    m_desk = new Desk(m_session, *m_sheets);
    if (m_session.state() == Session::State::Open)
        m_desk->bench().select(selection);
    setCentralWidget(m_desk);

    QWidget* server = addFileMenu();
    addViewMenu();
    if (!m_session.source().readOnly) {
        addTableMenu();
        addMenu(tr("&Worksheet"))->addActions(m_desk->worksheet().commands());
    }
    QWidget* clock = makeClockControl(m_desk->bench(), addMenu(tr("&Clock")), m_desk);
    addSampleMenu();
    addHelpMenu();
    setStatusBar(new StatusBar(m_session, server, clock));
    statusBar()->setHidden(m_session.state() == Session::State::Closed);
    m_desk->setFocus();

    const Source& source = m_session.source();
    const QString name = !source.title.isEmpty() ? source.title
                         : source.sample         ? tr("Sample shop")
                                                 : QDir(source.folder).dirName();
    setWindowTitle(m_session.state() == Session::State::Closed ? "Freshet" : name + " – Freshet");
    emit assembled();
}

// Menus belong to the desk, and leave the menu bar with it.
QMenu* MainWindow::addMenu(const QString& title)
{
    auto* menu = new QMenu(title, m_desk);
    menuBar()->addMenu(menu);
    return menu;
}

QAction* MainWindow::addCommand(QMenu* menu, const QString& text, const QString& shortcut,
                                const std::function<void()>& perform)
{
    QAction* action = makeAction(menu, text, shortcut);
    connect(action, &QAction::triggered, this, perform);
    menu->addAction(action);
    return action;
}

QWidget* MainWindow::addFileMenu()
{
    QMenu* menu = addMenu(tr("&File"));
    const bool closed = m_session.state() == Session::State::Closed;
    const auto reopen = [this](const QString& folder) { m_opener.open(folder); };
    QAction* create =
        addCommand(menu, tr("New workspace…"), "Ctrl+Shift+N", [this] { m_opener.create(); });
    QAction* open =
        addCommand(menu, tr("Open workspace…"), "Ctrl+O", [this] { m_opener.choose(); });
    QMenu* recent = menu->addMenu(tr("Open recent"));
    for (const QString& folder : preferences::recentWorkspaces()) {
        addCommand(recent, QDir::toNativeSeparators(folder).replace('&', "&&"), {},
                   [=] { reopen(folder); });
    }
    recent->setDisabled(recent->isEmpty());
    QAction* sample = m_desk->bench().actions().openSample;
    connect(sample, &QAction::triggered, &m_opener, &Opener::openSample);
    menu->addAction(sample);
    addCommand(menu, tr("Open Snowflake history…"), {}, [this] {
        m_opener.chooseHistory();
    })->setObjectName("openHistory");
    addCommand(menu, tr("Close workspace"), "Ctrl+Shift+W", [this] {
        m_opener.leaveThen([this] { m_session.close(); });
    })->setDisabled(closed);
    if (closed)
        m_desk->showInstead(new Welcome(m_session, {create, open, sample, reopen}));
    menu->addSeparator();
    menu->addAction((new ImportEntry(m_desk->bench(), *m_desk, *this))->action());
    QAction* backUp = m_desk->bench().actions().backUp;
    connect(backUp, &QAction::triggered, m_desk, [this] { showBackup(m_desk->bench(), m_desk); });
    menu->addAction(backUp);
    menu->addSeparator();
    QAction* notify = m_desk->bench().actions().setUpNotifications;
    connect(notify, &QAction::triggered, m_desk,
            [this] { showWebhookDialog(m_desk->bench(), m_desk); });
    menu->addAction(notify);
    QWidget* server = makeServerControl(m_session, menu, m_desk);
    addCommand(menu, tr("Settings…"), "Ctrl+,", [this] {
        showSettings(m_desk->bench(), m_desk, [this] { assembleLater(); });
    })->setMenuRole(QAction::PreferencesRole);
    menu->addSeparator();
    addCommand(menu, tr("Quit"), "Ctrl+Q", [this] { quit(); })->setMenuRole(QAction::QuitRole);
    return server;
}

void MainWindow::addViewMenu()
{
    QMenu* menu = addMenu(tr("&View"));
    menu->addActions(m_desk->paneActions());
    menu->addSeparator();
    for (const Pane& pane : m_desk->panes()) {
        const bool hidden = m_session.source().readOnly && needsWorkspace(pane.id);
        if (!hidden && !pane.widget->actions().isEmpty())
            menu->addMenu(tr("In %1").arg(pane.title))->addActions(pane.widget->actions());
    }
    menu->addSeparator();
    addCommand(menu, tr("Go to table…"), "Ctrl+K", [this] { showGoTo(m_desk->bench(), this); });
    addCommand(menu, tr("Find"), "Ctrl+F", [this] { m_desk->focusSearch(); });
    addCommand(menu, tr("Next region"), "F6", [this] { m_desk->focusNextRegion(); });
    menu->addSeparator();
    const Workbench::Actions& actions = m_desk->bench().actions();
    menu->addActions({actions.zoomIn, actions.zoomOut, actions.fit});
    menu->addSeparator();
    addPreferences(menu);
}

void MainWindow::addPreferences(QMenu* view)
{
    const auto addChoice = [](QAction* action, QActionGroup* group, bool chosen) {
        action->setCheckable(true);
        action->setChecked(chosen);
        group->addAction(action);
    };

    QMenu* themes = view->addMenu(tr("Theme"));
    auto* themeGroup = new QActionGroup(themes);
    for (const auto& [theme, text, shortcut] :
         {std::tuple(Theme::System, tr("As the system"), ""),
          std::tuple(Theme::Light, tr("Light"), "Ctrl+Shift+L"),
          std::tuple(Theme::Dark, tr("Dark"), "Ctrl+Shift+D")}) {
        addChoice(
            addCommand(themes, text, shortcut, [theme = theme] { preferences::setTheme(theme); }),
            themeGroup, theme == preferences::theme());
    }

    QMenu* languages = view->addMenu(tr("Language"));
    auto* languageGroup = new QActionGroup(languages);
    for (const QString& language : QStringList{QString()} + preferences::languages()) {
        const QString text =
            language.isEmpty() ? tr("As the system") : preferences::ownName(language);
        QAction* action = addCommand(languages, text, {}, [this, language] {
            preferences::setLanguage(language);
            assembleLater();
        });
        action->setObjectName("language_" + language);
        addChoice(action, languageGroup, language == preferences::language());
    }
}

void MainWindow::addTableMenu()
{
    QMenu* menu = addMenu(tr("&Table"));
    Workbench& bench = m_desk->bench();
    for (const auto& [action, show] : {std::pair(bench.actions().createTable, &showCreateTable),
                                       {bench.actions().changeTable, &showChangeTables},
                                       {bench.actions().drop, &showDropTables},
                                       {bench.actions().showDropped, &showDropped}})
        connect(action, &QAction::triggered, m_desk,
                [this, show = show] { show(m_desk->bench(), m_desk); });
    menu->addAction(bench.actions().createTable);
    menu->addSeparator();
    menu->addActions(bench.tableActions());
    menu->addAction(bench.actions().showDropped);
    menu->addSeparator();
    QAction* stop = addCommand(menu, tr("Stop"), "Esc", [this] { m_session.cancelScripts(); });
    // Esc goes to the worksheet on show, if it has anything to stop.
    const QAction* rival = m_desk->worksheet().stopAction();
    const auto enable = [this, stop, rival] {
        stop->setEnabled(m_session.isRunningScripts() && !rival->isEnabled());
    };
    connect(rival, &QAction::enabledChanged, stop, enable);
    connect(&m_session, &Session::runningChanged, stop, enable);
    enable();
}

void MainWindow::addSampleMenu()
{
    if (!m_session.source().sample || m_session.state() == Session::State::Closed)
        return;
    QMenu* menu = addMenu(tr("&Sample"));
    addCommand(menu, tr("Break a table"), "Ctrl+Shift+B", [this] {
        m_session.run(m_session.source().breakSample);
    })->setObjectName("breakSample");
    addCommand(menu, tr("Mend it"), "Ctrl+Shift+M", [this] {
        m_session.run(m_session.source().mendSample);
    })->setObjectName("mendSample");
}

void MainWindow::addHelpMenu()
{
    addCommand(addMenu(tr("&Help")), tr("About Freshet"), "F1", [this] {
        showAbout(this);
    })->setMenuRole(QAction::AboutRole);
}

} // namespace freshet::ui
