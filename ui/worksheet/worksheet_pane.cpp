#include "ui/worksheet/worksheet_pane.h"

#include "ui/theme/style.h"
#include "ui/widgets/sql_words.h"
#include "ui/worksheet/completer.h"
#include "ui/worksheet/editor.h"
#include "ui/worksheet/find_bar.h"
#include "ui/worksheet/objects_panel.h"
#include "ui/worksheet/output.h"
#include "ui/worksheet/results_page.h"
#include "ui/worksheet/sheet_tabs.h"
#include "ui/worksheet/sheet_view.h"
#include "ui/worksheet/sheets.h"

#include <QAction>
#include <QHideEvent>
#include <QShowEvent>
#include <QSplitter>

namespace freshet::ui {

WorksheetPane::WorksheetPane(Workbench& bench, Sheets& sheets)
    : m_bench(bench), m_sheets(sheets), m_tabs(new SheetTabs(sheets)), m_stack(new QStackedWidget)
{
    QLayout* runButtons = addRunCommands();
    addEditCommands();
    QWidget* addButton = addTabCommands();
    auto* banner = new Banner(Banner::Dismissal::ByUser);
    banner->setObjectName("sheetFailure");
    auto* objects = new ObjectsPanel(bench, [this](const QString& name) {
        view().editor().insertPlainText(name);
        view().setFocus();
    });
    QWidget* sheet = holder(column(
        {row({m_tabs, addButton, {}, runButtons}, space::xs), banner, {m_stack, 1}}, space::s));
    setLayout(
        column({splitter("worksheetSplitter", Qt::Horizontal, {{objects, 240}, {sheet, 0}})}));

    const auto complain = [banner](const QString& summary, const Problem& problem) {
        banner->tell(Wording::look(monitor::Status::Failed), summary, problem.text());
    };
    connect(m_tabs, &SheetTabs::fileFailed, this, complain);
    connect(&sheets, &Sheets::saveFailed, this, [complain](const Problem& problem) {
        complain(tr("The worksheets could not be saved."), problem);
    });
    connect(&sheets, &Sheets::changed, this, &WorksheetPane::present);
    connect(&sheets, &Sheets::removing, this, [this](Sheet* gone) { delete m_views.take(gone); });
    connect(&bench.session(), &Session::stateChanged, this, &WorksheetPane::present);
    connect(&bench, &Workbench::worksheetRequested, this, [this](const QString& sql) {
        m_sheets.add(sql);
        emit wanted();
        view().setFocus();
    });
    connect(bench.actions().queryTable, &QAction::triggered, this, [this] {
        const monitor::Object table = *m_bench.current();
        emit m_bench.worksheetRequested("SELECT *\nFROM " + writtenPath(table) + "\nLIMIT 1000;\n");
        m_sheets.rename(m_sheets.current(), qs(table.name));
        view().runAll();
    });
    present();
}

QAction* WorksheetPane::addCommand(const QString& text, const QString& keys, const char* iconName,
                                   Needs needs, const std::function<void()>& perform)
{
    QAction* action = makeAction(this, text, keys, iconName);
    connect(action, &QAction::triggered, this, perform);
    m_commands << action;
    m_needs[action] = needs;
    return action;
}

void WorksheetPane::addSeparator()
{
    m_commands << new QAction(this);
    m_commands.last()->setSeparator(true);
}

QLayout* WorksheetPane::addRunCommands()
{
    QAction* run = addCommand(tr("Run"), "Ctrl+Return; Ctrl+Enter", "play", Needs::Idle,
                              [this] { view().runChosen(); });
    QAction* all = addCommand(tr("Run all"), "Ctrl+Shift+Return; Ctrl+Shift+Enter", "play-all",
                              Needs::Idle, [this] { view().runAll(); });
    m_stop = addCommand(tr("Stop"), "Esc", "stop", Needs::Running,
                        [this] { m_sheets.current().runner->stop(); });
    addCommand(tr("Show the plan"), "Ctrl+Shift+P", "graph", Needs::Idle,
               [this] { view().explain(); });
    m_export = addCommand(tr("Export the result…"), "Ctrl+Shift+E", "save", Needs::Result, [this] {
        view().output().setCurrentIndex(Output::Results);
        view().output().results().chooseExport();
    });
    addSeparator();

    const auto button = [](QAction* action, const char* name, Button::Kind kind) {
        auto* made = new Button(action, kind);
        made->setObjectName(name);
        made->setFocusPolicy(Qt::NoFocus); // The cursor stays in the editor; each has its keys.
        return made;
    };
    const auto lesser = [&](Button::Kind kind) {
        return holder(row({button(m_stop, "stop", kind), button(all, "runAll", kind)}));
    };
    m_wideButtons = lesser(Button::Kind::Plain);
    m_narrowButtons = lesser(Button::Kind::IconOnly);
    m_wideButtons->hide();
    return row({m_wideButtons, m_narrowButtons, button(run, "run", Button::Kind::Primary)},
               space::s, {space::s, 0, 0, 0});
}

// In a small window the tabs need the room.
void WorksheetPane::resizeEvent(QResizeEvent*)
{
    const bool wide = width() >= scaled(1080);
    m_wideButtons->setVisible(wide);
    m_narrowButtons->setVisible(!wide);
}

void WorksheetPane::addEditCommands()
{
    addCommand(tr("Complete the word"), "Ctrl+Space", nullptr, Needs::Pane, [this] {
        view().setFocus();
        view().completer().ask();
    });
    addCommand(tr("Comment or uncomment"), "Ctrl+/", nullptr, Needs::Pane,
               [this] { view().editor().toggleComment(); });
    addCommand(tr("Find and replace"), "Ctrl+H", "search", Needs::Pane,
               [this] { view().findBar().start(); });
    addSeparator();
}

QWidget* WorksheetPane::addTabCommands()
{
    auto* add = new Button(addCommand(tr("New worksheet"), "Ctrl+T", "plus", Needs::Workspace,
                                      [this] { emit m_bench.worksheetRequested({}); }),
                           Button::Kind::IconOnly);
    add->setObjectName("newSheet");
    addCommand(tr("Open a SQL file…"), "Ctrl+L", "folder", Needs::Workspace, [this] {
        emit wanted();
        m_tabs->chooseFile();
    });
    m_tabs->addActions(
        {addCommand(tr("Save as a SQL file…"), "Ctrl+S", nullptr, Needs::Pane,
                    [this] { m_tabs->saveAs(); }),
         addCommand(tr("Rename…"), "F2", nullptr, Needs::Pane, [this] { m_tabs->rename(); }),
         addCommand(tr("Close worksheet"), "Ctrl+W", "close", Needs::Pane,
                    [this] { m_tabs->close(m_sheets.current()); })});
    m_tabs->setContextMenuPolicy(Qt::ActionsContextMenu);
    addSeparator();
    addCommand(tr("Next worksheet"), "Ctrl+PgDown", nullptr, Needs::Pane,
               [this] { m_tabs->step(1); });
    addCommand(tr("Previous worksheet"), "Ctrl+PgUp", nullptr, Needs::Pane,
               [this] { m_tabs->step(-1); });
    return add;
}

SheetView& WorksheetPane::view()
{
    Sheet& sheet = m_sheets.current();
    if (!m_views.contains(&sheet)) {
        auto* made = new SheetView(m_bench.session(), sheet, m_export);
        connect(&made->output(), &Output::exportChanged, this, &WorksheetPane::present);
        m_views[&sheet] = made;
        m_stack->addWidget(made);
    }
    return *m_views[&sheet];
}

void WorksheetPane::present()
{
    const bool open = m_bench.session().state() == Session::State::Open;
    const bool shown = open && isVisible();
    const bool running = m_sheets.current().runner->isRunning();
    if (shown && m_stack->currentWidget() != &view()) {
        m_stack->setCurrentWidget(&view());
        if (!needsFocusRing(*m_tabs))
            view().setFocus();
    }
    const auto isMet = [&](Needs needs) {
        switch (needs) {
        case Needs::Workspace:
            return open;
        case Needs::Idle:
            return shown && !running;
        case Needs::Running:
            return shown && running;
        case Needs::Result:
            return shown && view().output().results().hasResult();
        case Needs::Pane:
            break;
        }
        return shown;
    };
    for (auto entry = m_needs.cbegin(); entry != m_needs.cend(); ++entry)
        entry.key()->setEnabled(isMet(entry.value()));
}

void WorksheetPane::showEvent(QShowEvent* event)
{
    present();
    if (!event->spontaneous())
        QMetaObject::invokeMethod(
            this, [this] { view().setFocus(); }, Qt::QueuedConnection);
}

void WorksheetPane::hideEvent(QHideEvent* event)
{
    for (auto entry = m_needs.cbegin(); !event->spontaneous() && entry != m_needs.cend(); ++entry) {
        if (entry.value() != Needs::Workspace)
            entry.key()->setEnabled(false);
    }
}

} // namespace freshet::ui
