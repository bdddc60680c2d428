#include "ui/worksheet/script.h"

#include "engine/sql/splitter.h"

#include <QTextDocument>

#include <algorithm>

namespace freshet::ui {

TextRange Statement::range() const
{
    return {start.value_or(0), start.value_or(0) + static_cast<int>(text.size())};
}

TextRange Statement::rangeOf(Span span) const
{
    const QByteArray bytes = text.toUtf8();
    const auto place = [&](std::size_t offset) {
        const QString before = QString::fromUtf8(bytes.left(static_cast<qsizetype>(offset)));
        return start.value_or(0) + static_cast<int>(before.size());
    };
    return {place(span.begin), place(std::max(span.begin, span.end))};
}

QString exactText(const QTextDocument& document)
{
    return document.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

std::vector<Statement> statementsIn(const QString& text, TextRange range)
{
    sql::Splitter splitter;
    auto found = splitter.feed(text.mid(range.begin, range.end - range.begin).toStdString());
    std::ranges::move(splitter.finish(), std::back_inserter(found));

    const QStringView before = QStringView(text).left(range.begin);
    const auto linesBefore = static_cast<int>(before.count('\n'));
    const auto columnsBefore = static_cast<int>(before.size() - before.lastIndexOf('\n') - 1);
    std::vector<Statement> statements;
    Position reached;
    int at = range.begin;
    for (const auto& [sql, origin] : found) {
        while (at < range.end && (reached.line < origin.line || reached.column < origin.column)) {
            reached = text[at] == '\n' ? Position{reached.line + 1, 1}
                                       : Position{reached.line, reached.column + 1};
            at += text[at].isHighSurrogate() ? 2 : 1;
        }
        statements.push_back(
            {QString::fromStdString(sql),
             at,
             {origin.line + linesBefore, origin.column + (origin.line == 1 ? columnsBefore : 0)}});
    }
    return statements;
}

std::optional<Statement> statementAt(const QString& text, int cursor)
{
    const std::vector<Statement> all = statementsIn(text, {0, static_cast<int>(text.size())});
    if (all.empty())
        return {};
    const auto next =
        std::ranges::find_if(all, [&](const Statement& s) { return s.start > cursor; });
    if (next == all.begin() || next == all.end())
        return next == all.begin() ? all.front() : all.back();

    const qsizetype lineStart = QStringView(text).left(cursor).lastIndexOf('\n') + 1;
    const QString line = text.mid(lineStart).section('\n', 0, 0).trimmed();
    const bool leadsIntoNext =
        lineStart > std::prev(next)->range().end && !line.isEmpty() && !line.startsWith(';');
    return leadsIntoNext ? *next : *std::prev(next);
}

} // namespace freshet::ui
