#include "ui/widgets/sql_view.h"

#include "ui/theme/theme.h"
#include "ui/widgets/sql_highlighter.h"

namespace freshet::ui {

SqlView::SqlView() : m_highlighter(new SqlHighlighter(document()))
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(QFrame::NoFrame);
    setFont(monospaceFont());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    document()->setDocumentMargin(0);
}

void SqlView::setSql(const QString& sql)
{
    if (std::exchange(m_sql, sql) != sql)
        setPlainText(sql);
}

void SqlView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->followTheme();
}

} // namespace freshet::ui
