#include "ui/worksheet/editor.h"

#include "ui/theme/style.h"
#include "ui/widgets/sql_highlighter.h"
#include "ui/widgets/wording.h"

#include <QMimeData>
#include <QPainter>
#include <QTextBlock>
#include <QTimer>
#include <QToolTip>

#include <algorithm>

namespace freshet::ui {
namespace {

constexpr int indentWidth = 4;
constexpr int longestMarkedText = 200'000; // Past this, splitting it after each key would be felt.

int indentOf(const QString& line)
{
    return static_cast<int>(std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); }) -
                            line.begin());
}

void removeNext(QTextCursor& cursor, int count)
{
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor, count);
    cursor.removeSelectedText();
}

} // namespace

Editor::Editor(SqlHighlighter* highlighter)
    : m_highlighter(highlighter ? highlighter : new SqlHighlighter(document())),
      m_margin(new QWidget(this))
{
    setDocument(m_highlighter->document());
    setObjectName("editor");
    setAccessibleName(tr("SQL editor"));
    setFrameShape(QFrame::NoFrame);
    setFont(monospaceFont());
    setLineWrapMode(NoWrap);
    setTabStopDistance(indentWidth * fontMetrics().horizontalAdvance(' '));
    m_margin->installEventFilter(this);

    auto* rest = new QTimer(this);
    rest->setSingleShot(true);
    rest->setInterval(80);
    connect(rest, &QTimer::timeout, this, [this] {
        const auto chosen = document()->characterCount() < longestMarkedText
                                ? chosenStatements()
                                : std::vector<Statement>();
        m_statement = chosen.empty()
                          ? TextRange()
                          : TextRange{chosen.front().range().begin, chosen.back().range().end};
        m_margin->update();
    });
    rest->start();
    connect(this, &Editor::cursorPositionChanged, rest, qOverload<>(&QTimer::start));
    connect(this, &Editor::textChanged, rest, qOverload<>(&QTimer::start));
    connect(this, &Editor::cursorPositionChanged, this, &Editor::decorate);
    connect(this, &Editor::blockCountChanged, this, &Editor::placeMargin);
    connect(this, &Editor::updateRequest, m_margin, qOverload<>(&QWidget::update));
    connect(document(), &QTextDocument::contentsChange, this, [this] {
        if (!m_errorSpan.isNull())
            clearError();
    });
    placeMargin();
}

std::vector<Statement> Editor::chosenStatements() const
{
    const QTextCursor cursor = textCursor();
    if (cursor.hasSelection())
        return statementsIn(text(), {cursor.selectionStart(), cursor.selectionEnd()});
    const auto statement = statementAt(text(), cursor.position());
    return statement ? std::vector{*statement} : std::vector<Statement>();
}

void Editor::markError(TextRange range, const Problem& problem)
{
    const int last = document()->characterCount() - 1;
    m_error = problem;
    m_errorSpan = QTextCursor(document());
    m_errorSpan.setPosition(std::min(range.begin, last));
    m_errorSpan.setPosition(std::min(range.end, last), QTextCursor::KeepAnchor);
    if (!m_errorSpan.hasSelection())
        m_errorSpan.select(QTextCursor::WordUnderCursor);
    if (!m_errorSpan.hasSelection())
        m_errorSpan.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
    setAccessibleDescription(problem.text());
    decorate();
}

void Editor::clearError()
{
    m_errorSpan = {};
    setAccessibleDescription({});
    decorate();
}

void Editor::goTo(int position)
{
    QTextCursor cursor(document());
    cursor.setPosition(std::clamp(position, 0, document()->characterCount() - 1));
    setTextCursor(cursor);
}

void Editor::decorate()
{
    QTextEdit::ExtraSelection line{textCursor(), {}};
    line.cursor.clearSelection();
    line.format.setBackground(tint(Tone::Muted, 0.06F));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    QTextEdit::ExtraSelection error{m_errorSpan, {}};
    error.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    error.format.setUnderlineColor(color(Tone::Fail));
    error.format.setForeground(color(Tone::Fail));
    QList<QTextEdit::ExtraSelection> selections;
    if (!document()->isEmpty())
        selections << line;
    if (!m_errorSpan.isNull())
        selections << error;
    setExtraSelections(selections);
    viewport()->update();
}

void Editor::editLines(const std::function<void(QTextCursor&, const QString&)>& edit)
{
    QTextCursor whole = textCursor();
    const int end = whole.selectionEnd() - (whole.hasSelection() ? 1 : 0);
    const int last = document()->findBlock(end).blockNumber();
    whole.beginEditBlock();
    for (QTextBlock block = document()->findBlock(whole.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        QTextCursor start(block);
        edit(start, block.text());
    }
    whole.endEditBlock();
}

void Editor::toggleComment()
{
    bool commented = true;
    editLines([&](QTextCursor&, const QString& line) {
        commented = commented && (line.trimmed().isEmpty() || line.trimmed().startsWith("--"));
    });
    editLines([&](QTextCursor& cursor, const QString& line) {
        if (line.trimmed().isEmpty())
            return;
        if (!commented)
            return cursor.insertText("-- ");
        cursor.setPosition(cursor.position() + indentOf(line));
        removeNext(cursor, line.trimmed().startsWith("-- ") ? 3 : 2);
    });
}

void Editor::keyPressEvent(QKeyEvent* event)
{
    const bool plain = !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    QTextCursor cursor = textCursor();
    if (event->matches(QKeySequence::Find)) {
        emit findRequested();
    } else if (plain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        const QString before = cursor.block().text().left(cursor.positionInBlock());
        insertPlainText('\n' + before.left(indentOf(before)));
        ensureCursorVisible();
    } else if (plain && event->key() == Qt::Key_Tab && !cursor.hasSelection()) {
        insertPlainText(QString(indentWidth - cursor.positionInBlock() % indentWidth, ' '));
    } else if (plain && event->key() == Qt::Key_Tab) {
        editLines(
            [](QTextCursor& at, const QString&) { at.insertText(QString(indentWidth, ' ')); });
    } else if (plain && event->key() == Qt::Key_Backtab) {
        editLines([](QTextCursor& at, const QString& line) {
            removeNext(at, std::min(indentWidth, indentOf(line)));
        });
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

bool Editor::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // On X11 an editor would take Ctrl+D, E, K and U for itself, which here are commands.
        const auto* key = static_cast<QKeyEvent*>(event);
        event->setAccepted(key->matches(QKeySequence::Find));
        if (event->isAccepted() || (key->modifiers() == Qt::ControlModifier &&
                                    QString("DEKU").contains(QChar(key->key() & 0xFFFF))))
            return true;
    } else if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Show) {
        m_highlighter->followTheme();
        decorate();
    }
    return QPlainTextEdit::event(event);
}

bool Editor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_errorSpan.isNull())
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const bool onError = cursorForPosition(help->pos()).block() == m_errorSpan.block();
    QToolTip::showText(help->globalPos(), onError ? plainTip(m_error.text()) : QString());
    return true;
}

// A dropped file is for the window to deal with.
bool Editor::canInsertFromMimeData(const QMimeData* source) const
{
    return !(source->hasUrls() && source->urls().value(0).isLocalFile()) &&
           QPlainTextEdit::canInsertFromMimeData(source);
}

void Editor::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    if (!m_errorSpan.isNull())
        paintErrorNote();
}

// Under the error where the next line is free, and otherwise after the end of its line.
void Editor::paintErrorNote()
{
    QTextCursor at(document());
    at.setPosition(m_errorSpan.selectionStart());
    const bool below = at.block().next().text().trimmed().isEmpty();
    if (!below)
        at.movePosition(QTextCursor::EndOfBlock);
    const QRect anchor = cursorRect(at);

    QPainter painter(viewport());
    painter.setFont(textFont(TextSize::Caption));
    const QString note = m_error.text().replace('\n', " – ");
    const int right = viewport()->width() - space::xs;
    const int wanted = painter.fontMetrics().horizontalAdvance(note) + 2 * space::s + 2;
    const int left = below ? std::max(space::xs, std::min(anchor.left(), right - wanted))
                           : anchor.right() + space::l;
    const QRect box(left, anchor.top() + (below ? anchor.height() + 3 : 0),
                    std::min(wanted, right - left), anchor.height());
    if (box.width() < scaled(80))
        return;
    paintBox(painter, box, tint(Tone::Fail));
    const QRect area = box.adjusted(space::s, 0, -space::s, 0);
    painter.setPen(color(Tone::Fail));
    painter.drawText(area, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(note, Qt::ElideRight, area.width()));
}

void Editor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargin();
}

void Editor::placeMargin()
{
    const QString widest = QString::number(std::max(blockCount(), 99));
    const int width = fontMetrics().horizontalAdvance(widest) + space::l + space::xs;
    if (width != viewportMargins().left())
        setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(0, 0, width, height());
}

bool Editor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_margin && event->type() == QEvent::Paint)
        paintMargin();
    return QPlainTextEdit::eventFilter(watched, event);
}

void Editor::paintMargin()
{
    QPainter painter(m_margin);
    painter.fillRect(m_margin->rect(), color(Tone::Surface));
    painter.setClipRect(0, 0, m_margin->width(), viewport()->height());
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > viewport()->height())
            break;
        const QRect line(0, top, m_margin->width() - space::m,
                         cursorRect(QTextCursor(block)).height());
        const bool failed = !m_errorSpan.isNull() && block.contains(m_errorSpan.selectionStart());
        const bool chosen = block.position() < m_statement.end &&
                            block.position() + block.length() > m_statement.begin;
        painter.setPen(color(failed ? Tone::Fail : (chosen ? Tone::Text : Tone::Muted)));
        painter.drawText(line, Qt::AlignRight, QString::number(block.blockNumber() + 1));
        if (chosen)
            painter.fillRect(line.right() + space::s, top, 2, line.height() + 1,
                             color(Tone::Accent));
    }
}

} // namespace freshet::ui
