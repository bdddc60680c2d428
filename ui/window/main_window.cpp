#include "ui/window/main_window.h"

#include "ui/dialogs/about.h"
#include "ui/theme/icons.h"
#include "ui/window/desk.h"
#include "ui/window/go_to.h"
#include "ui/window/preferences.h"
#include "ui/window/status_bar.h"

#include <QActionGroup>
#include <QDir>
#include <QFileDialog>
#include <QMenuBar>
#include <QSettings>

namespace freshet::ui {
namespace {

// Each language goes by its own name, so that anyone can find theirs.
QString ownName(const QString& language)
{
    if (language == "en")
        return "English"; // Qt would say "American English".
    return capitalized(QLocale(language).nativeLanguageName());
}

} // namespace

MainWindow::MainWindow(Sources sources) : m_sources(std::move(sources))
{
    preferences::apply();
    setWindowIcon(applicationIcon());
    setMinimumSize(1024, 640);
    if (!restoreGeometry(QSettings().value("layout/geometry").toByteArray()))
        resize(1280, 800);
    connect(&m_session, &Session::stateChanged, this, [this] {
        if (m_session.state() != Session::State::Open)
            assembleLater();
    });
    assemble();
}

MainWindow::~MainWindow()
{
    delete m_desk; // Before the session that it uses.
}

void MainWindow::closeEvent(QCloseEvent*)
{
    QSettings().setValue("layout/geometry", saveGeometry());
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
    m_desk = new Desk(m_session);
    if (m_session.state() == Session::State::Open)
        m_desk->bench().select(selection);
    setCentralWidget(m_desk);
    setStatusBar(new StatusBar(m_session));
    m_desk->setFocus();

    addFileMenu();
    addViewMenu();
    addTableMenu();
    addSampleMenu();
    addHelpMenu();

    const Source& source = m_session.source();
    const QString name = source.sample ? tr("Sample shop") : QDir(source.folder).dirName();
    setWindowTitle(m_session.state() == Session::State::Closed ? "Freshet" : name + " – Freshet");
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

void MainWindow::addFileMenu()
{
    QMenu* menu = addMenu(tr("&File"));
    addCommand(menu, tr("Open workspace…"), "Ctrl+O", [this] {
        const QString folder = QFileDialog::getExistingDirectory(
            this, tr("Choose a workspace, or an empty folder for a new one"),
            m_session.source().folder);
        if (!folder.isEmpty())
            m_session.open(m_sources.workspace(folder));
    });
    QAction* sample = m_desk->bench().actions().openSample;
    connect(sample, &QAction::triggered, this, [this] { m_session.open(m_sources.sample()); });
    menu->addAction(sample);
    menu->addSeparator();
    addCommand(menu, tr("Quit"), "Ctrl+Q", [this] { close(); })->setMenuRole(QAction::QuitRole);
}

void MainWindow::addViewMenu()
{
    QMenu* menu = addMenu(tr("&View"));
    menu->addActions(m_desk->paneActions());
    for (const Pane& pane : m_desk->panes()) {
        menu->addSeparator();
        menu->addActions(pane.widget->actions());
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
        const QString text = language.isEmpty() ? tr("As the system") : ownName(language);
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
    menu->addActions(m_desk->bench().tableActions());
    menu->addSeparator();
    QAction* stop = addCommand(menu, tr("Stop"), "Esc", [this] { m_session.cancelScripts(); });
    const auto enable = [this, stop] { stop->setEnabled(m_session.isRunningScripts()); };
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
