// The statements of an editor's text, and their places in it. Positions count UTF-16 units.
#pragma once

#include "engine/base/error.h"

#include <QString>

#include <vector>

class QTextDocument;

namespace freshet::ui {

struct TextRange {
    int begin = 0;
    int end = 0;
};

struct Statement {
    QString text;
    std::optional<int> start; // None for one that a button runs.
    Position origin;

    [[nodiscard]] TextRange range() const;
    // Where a span of its UTF-8 bytes lies in the editor.
    [[nodiscard]] TextRange rangeOf(Span span) const;
};

// Unlike toPlainText(), this keeps the no-break spaces of a string literal.
[[nodiscard]] QString exactText(const QTextDocument& document);

[[nodiscard]] std::vector<Statement> statementsIn(const QString& text, TextRange range);
// The one that a cursor is in, in the comments of, or after.
[[nodiscard]] std::optional<Statement> statementAt(const QString& text, int cursor);

} // namespace freshet::ui
