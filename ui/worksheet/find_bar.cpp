#include "ui/worksheet/find_bar.h"

#include "ui/widgets/states.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace freshet::ui {

FindBar::FindBar(QPlainTextEdit* editor)
    : m_editor(editor), m_wanted(searchField(tr("Find"))), m_replacement(new QLineEdit),
      m_count(new Label({}, TextSize::Caption, Tone::Muted))
{
    m_wanted->setObjectName("wanted");
    m_replacement->setObjectName("replacement");
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(m_replacement->placeholderText());
    auto* previous = new Button(tr("Previous match"), Button::Kind::IconOnly, "up");
    auto* next = new Button(tr("Next match"), Button::Kind::IconOnly, "down");
    auto* all = new Button(tr("Replace all"), Button::Kind::Quiet);
    auto* close = new Button(Banner::tr("Dismiss"), Button::Kind::IconOnly, "close");
    all->setObjectName("replaceAll");
    setLayout(row({{m_wanted, 1}, m_count, previous, next, {m_replacement, 1}, all, close},
                  space::xs, {space::xs, 0, 0, space::xs}));
    hide();

    connect(m_wanted, &QLineEdit::textEdited, this, [this] { find(false, false); });
    connect(previous, &QAbstractButton::clicked, this, [this] { find(true, true); });
    connect(next, &QAbstractButton::clicked, this, [this] { find(false, true); });
    connect(all, &QAbstractButton::clicked, this, &FindBar::replaceAll);
    connect(close, &QAbstractButton::clicked, this, &FindBar::finish);
}

void FindBar::start()
{
    const QString selected = m_editor->textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_wanted->setText(selected);
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

void FindBar::finish()
{
    m_editor->setFocus();
    hide();
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        finish();
    else if (enter && m_replacement->hasFocus())
        replace();
    else if (enter)
        find(event->modifiers() & Qt::ShiftModifier, true);
    else
        QWidget::keyPressEvent(event);
}

void FindBar::find(bool backward, bool again)
{
    const QTextDocument& document = *m_editor->document();
    const QString wanted = m_wanted->text();
    const auto flags = backward ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    const QTextCursor from = m_editor->textCursor();
    QTextCursor found =
        again ? document.find(wanted, from, flags) : document.find(wanted, from.selectionStart());
    if (found.isNull())
        found = document.find(wanted, backward ? document.characterCount() - 1 : 0, flags);
    if (!found.isNull())
        m_editor->setTextCursor(found);
    const auto count = static_cast<int>(m_editor->toPlainText().count(wanted, Qt::CaseInsensitive));
    m_count->setText(wanted.isEmpty() ? QString() : tr("%n match(es)", nullptr, count));
}

void FindBar::replace()
{
    QTextCursor cursor = m_editor->textCursor();
    if (cursor.hasSelection() &&
        cursor.selectedText().compare(m_wanted->text(), Qt::CaseInsensitive) == 0)
        cursor.insertText(m_replacement->text());
    find(false, true);
}

void FindBar::replaceAll()
{
    const QTextDocument& document = *m_editor->document();
    QTextCursor whole = m_editor->textCursor();
    whole.beginEditBlock();
    for (QTextCursor found = document.find(m_wanted->text()); !found.isNull();
         found = document.find(m_wanted->text(), found))
        found.insertText(m_replacement->text());
    whole.endEditBlock();
    find(false, false);
}

} // namespace freshet::ui
