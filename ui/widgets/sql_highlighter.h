// Colours the SQL of a document.
#pragma once

#include <QSyntaxHighlighter>

namespace freshet::ui {

// A block's state is negative unless it leaves a string, a quoted name or a comment open.
class SqlHighlighter : public QSyntaxHighlighter {
public:
    explicit SqlHighlighter(QTextDocument* document);

    void followTheme(); // Colours it again if the theme has changed.

protected:
    void highlightBlock(const QString& text) override;

private:
    QColor m_ink;
};

} // namespace freshet::ui
