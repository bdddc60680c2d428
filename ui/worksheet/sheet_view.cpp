#include "ui/worksheet/sheet_view.h"

#include "ui/worksheet/completer.h"
#include "ui/worksheet/context_bar.h"
#include "ui/worksheet/editor.h"
#include "ui/worksheet/find_bar.h"
#include "ui/worksheet/output.h"
#include "ui/worksheet/sheets.h"

#include <QScrollBar>
#include <QSettings>
#include <QSplitter>

namespace freshet::ui {

SheetView::SheetView(Session& session, Sheet& sheet, QAction* exportAction)
    : m_sheet(sheet), m_editor(new Editor(sheet.highlighter)), m_find(new FindBar(m_editor)),
      m_completer(new Completer(
          m_editor, session, [&sheet] { return sheet.runner->context().value_or(SqlContext()); })),
      m_output(new Output(session, *sheet.runner, exportAction))
{
    Runner& runner = *sheet.runner;
    m_editor->setPlaceholderText(tr("Write SQL here, and end each statement with a semicolon."));
    m_editor->goTo(sheet.cursor);
    QTimer::singleShot(0, this, [this] { // Once the editor has its size.
        m_editor->horizontalScrollBar()->setValue(0);
        m_editor->verticalScrollBar()->setValue(0);
        m_editor->ensureCursorVisible();
    });
    setFocusProxy(m_editor);
    auto* top = new Card(
        column({new ContextBar(session, runner), m_find, {m_editor, 1}}, space::xs), space::xs);
    auto* bottom = new Card(column({m_output}), space::xs);
    // Views come and go, so the window cannot remember their sizes by name.
    QSplitter* split = splitter("", Qt::Vertical, {{top, 1000}, {bottom, 1000}});
    split->restoreState(QSettings().value("layout/sheetSplitter").toByteArray());
    connect(split, &QSplitter::splitterMoved, this,
            [split] { QSettings().setValue("layout/sheetSplitter", split->saveState()); });
    setLayout(column({split}));

    connect(m_editor, &Editor::findRequested, m_find, &FindBar::start);
    connect(m_editor, &Editor::cursorPositionChanged, this,
            [this] { m_sheet.cursor = m_editor->textCursor().position(); });
    connect(&runner, &Runner::ran, this,
            [this, &runner] { mark(runner.outcome(runner.logEnd() - 1)); });
    connect(&runner, &Runner::explained, this, [this, &runner] { mark(&*runner.plan()); });
    connect(m_output, &QTabWidget::currentChanged, this, [this](int page) {
        const auto& plan = m_sheet.runner->plan();
        const auto chosen = m_editor->chosenStatements();
        if (page == Output::Plan && !chosen.empty() &&
            !(plan && plan->statement.text == chosen.front().text))
            explain();
    });
    connect(m_output, &Output::placeWanted, this, [this](const Outcome& outcome) {
        if (!isInPlace(outcome.statement))
            return;
        const bool failed = outcome.state == Outcome::State::Failed;
        m_editor->goTo(failed ? outcome.errorRange.begin : *outcome.statement.start);
        mark(&outcome);
        if (failed)
            m_editor->setFocus();
    });
}

void SheetView::runChosen()
{
    run(m_editor->chosenStatements());
}

void SheetView::runAll()
{
    const QString text = m_editor->text();
    run(statementsIn(text, {0, static_cast<int>(text.size())}));
}

void SheetView::run(std::vector<Statement> statements)
{
    m_completer->dismiss();
    m_editor->clearError();
    m_sheet.runner->run(std::move(statements));
}

void SheetView::explain()
{
    if (const auto chosen = m_editor->chosenStatements(); !chosen.empty())
        m_sheet.runner->explain(chosen.front());
}

bool SheetView::isInPlace(const Statement& statement) const
{
    return statement.start &&
           m_editor->text().mid(*statement.start, statement.text.size()) == statement.text;
}

void SheetView::mark(const Outcome* outcome)
{
    if (outcome && outcome->state == Outcome::State::Failed && isInPlace(outcome->statement))
        m_editor->markError(outcome->errorRange, outcome->problem);
}

} // namespace freshet::ui
