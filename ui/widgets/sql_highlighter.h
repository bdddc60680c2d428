// Colours the SQL of a document.
#pragma once

#include <QSyntaxHighlighter>

namespace freshet::ui {

// What stands between $$ marks after AS or IMMEDIATE is coloured as code. A block's state is
// negative unless it leaves such a body, a string, a quoted name or a comment open.
class SqlHighlighter : public QSyntaxHighlighter {
public:
    explicit SqlHighlighter(QTextDocument* document);

    void followTheme(); // Colours it again if the theme has changed.

protected:
    void highlightBlock(const QString& text) override;

private:
    struct State;

    // From `at` to the end of `text`, or to where a body opens, which it returns.
    qsizetype colour(const QString& text, qsizetype at, State& state);

    QColor m_ink;
};

} // namespace freshet::ui
