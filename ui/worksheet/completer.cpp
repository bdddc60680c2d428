#include "ui/worksheet/completer.h"

#include "ui/theme/style.h"
#include "ui/widgets/parts.h"
#include "ui/worksheet/column_cache.h"

#include <QPainter>
#include <QPlainTextEdit>
#include <QTextBlock>

#include <algorithm>

namespace freshet::ui {
namespace {

constexpr int visibleRows = 8;
constexpr int reach = 8000; // Characters on each side of the cursor, whatever the script's length.

int rowHeight()
{
    return scaled(24);
}

// Its edge is stronger than a card's, since it lies over one.
class Popup : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), color(Tone::Surface), color(Tone::Outline));
    }
};

} // namespace

Completer::Completer(QPlainTextEdit* editor, Session& session, std::function<SqlContext()> context)
    : QObject(editor), m_editor(editor), m_session(session),
      m_columns(new ColumnCache(session, this)), m_context(std::move(context))
{
    editor->installEventFilter(this);
    editor->viewport()->installEventFilter(this);
    connect(m_columns, &ColumnCache::arrived, this, &Completer::update);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &Completer::update);
}

Completer::~Completer()
{
    delete m_popup;
}

void Completer::ask()
{
    m_mode = Mode::Asked;
    update();
}

void Completer::dismiss()
{
    m_mode = Mode::Off;
    if (m_popup)
        m_popup->hide();
}

bool Completer::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (!isShown() || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        event->accept();
        return true;
    case QEvent::KeyPress:
        return steer(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
    case QEvent::Hide:
    case QEvent::MouseButtonPress:
    case QEvent::Wheel:
        dismiss();
        return false;
    default:
        return false;
    }
}

// Whether the key was for the list.
bool Completer::steer(const QKeyEvent& key)
{
    const int code = key.key();
    const QChar typed = key.text().isEmpty() ? QChar() : key.text().front();
    if (code == Qt::Key_Space && key.modifiers() == Qt::ControlModifier) {
        ask();
        return true;
    }
    if (typed.isLetterOrNumber() || typed == '_' || typed == '.')
        m_mode = std::max(m_mode, Mode::Offering);
    if (typed.isLetterOrNumber() || typed == '_' || typed == '.' || code == Qt::Key_Backspace ||
        code == Qt::Key_Shift)
        return false;

    const bool shown = isShown();
    if (shown && (code == Qt::Key_Up || code == Qt::Key_Down)) {
        const int count = m_model->rowCount();
        const int row = m_list->currentIndex().row() + (code == Qt::Key_Up ? count - 1 : 1);
        m_list->setCurrentIndex(m_model->index(row % count, 0));
        return true;
    }
    if (shown && (code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Tab)) {
        accept();
        return true;
    }
    dismiss();
    return shown && code == Qt::Key_Escape;
}

void Completer::makePopup()
{
    m_model = new CellsModel(
        {{.stretch = 1, .width = scaled(200)}, {.numeric = true, .width = scaled(130)}}, this);
    m_list = new Grid(m_model, tr("Suggestions"), rowHeight());
    m_list->setObjectName("suggestions");
    m_list->setHeaderHidden(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_popup = new Popup;
    m_popup->setLayout(column({m_list}, 0, QMargins() + Card::flush));
    m_popup->setParent(m_editor->window());
    connect(m_list, &QAbstractItemView::clicked, this, &Completer::accept);
}

void Completer::update()
{
    if (m_mode == Mode::Off)
        return;
    const QTextDocument& document = *m_editor->document();
    const int cursor = m_editor->textCursor().position();
    QTextBlock first = document.findBlock(std::max(0, cursor - reach));
    while (first.previous().isValid() && first.previous().userState() >= 0)
        first = first.previous(); // Out of a string or a comment.
    QTextCursor around(first);
    around.setPosition(std::min(cursor + reach, document.characterCount() - 1),
                       QTextCursor::KeepAnchor);
    const auto columnsOf = [this](const monitor::Object& table) { return m_columns->of(table); };
    Completion found =
        complete(around.selectedText().replace(QChar::ParagraphSeparator, '\n'),
                 cursor - first.position(), {*m_session.snapshot(), m_context(), columnsOf});
    found.start += first.position();

    if (found.suggestions.empty() || (m_mode == Mode::Offering && !found.welcome)) {
        if (m_popup)
            m_popup->hide();
        return;
    }
    const auto insertion = &Suggestion::insertion;
    if (isShown() && found.start == m_completion.start &&
        std::ranges::equal(found.suggestions, m_completion.suggestions, {}, insertion, insertion))
        return;
    if (!m_popup)
        makePopup();
    m_completion = std::move(found);
    std::vector<std::vector<Cell>> rows;
    for (const Suggestion& suggestion : m_completion.suggestions)
        rows.push_back(
            {{suggestion.name, Tone::Text, suggestion.icon}, {suggestion.detail, Tone::Muted}});
    m_model->setRows(std::move(rows));
    m_list->setCurrentIndex(m_model->index(0, 0));
    place();
}

// Under the word, or over it where the window ends.
void Completer::place()
{
    const QWidget* window = m_popup->parentWidget();
    QTextCursor start = m_editor->textCursor();
    start.setPosition(m_completion.start);
    const QRect word = m_editor->cursorRect(start);
    const QPoint corner = m_editor->viewport()->mapTo(window, word.topLeft());
    const QSize size(scaled(390),
                     std::min(m_model->rowCount(), visibleRows) * rowHeight() + 2 * Card::flush);
    const int below = corner.y() + word.height() + 2;
    m_popup->setFixedSize(size);
    m_popup->move(std::min(corner.x() - scaled(32), window->width() - size.width() - space::s),
                  below + size.height() <= window->height() ? below
                                                            : corner.y() - size.height() - 2);
    m_popup->raise();
    m_popup->show();
}

void Completer::accept()
{
    const QString text = m_completion.suggestions.at(m_list->currentIndex().row()).insertion;
    dismiss();
    QTextCursor cursor = m_editor->textCursor();
    cursor.setPosition(m_completion.start, QTextCursor::KeepAnchor);
    cursor.insertText(text);
    m_editor->setTextCursor(cursor);
}

} // namespace freshet::ui
