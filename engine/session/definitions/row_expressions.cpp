#include "engine/session/definitions/row_expressions.h"

#include "engine/session/definitions/ddl_text.h"
#include "engine/sql/grammar.h"

namespace freshet::session::definitions {

std::vector<Span> mentions(const std::string& text, const std::string& column)
{
    std::vector<Span> spans;
    for (sql::Cursor in(text, {}); !in.atEnd();) {
        const bool named = in.seesIdentifier() && in.peek().text == column && !in.sees("(", 1);
        if (named)
            spans.push_back(in.peek().span);
        // What follows these is a type or a key, whatever its spelling.
        if (in.acceptAny({"::", ":", "AS"}) && in.atEnd())
            break;
        in.take();
    }
    return spans;
}

void renameIn(std::string& text, const std::string& from, const std::string& to)
{
    const std::vector<Span> spans = mentions(text, from);
    for (auto span = spans.rbegin(); span != spans.rend(); ++span)
        text.replace(span->begin, span->end - span->begin, sqlName(to));
}

std::string unqualified(std::string text, const std::string& table)
{
    const std::vector<Span> spans = mentions(text, table);
    for (auto span = spans.rbegin(); span != spans.rend(); ++span) {
        if (text[span->end] == '.' && (span->begin == 0 || text[span->begin - 1] != '.'))
            text.erase(span->begin, span->end + 1 - span->begin);
    }
    return text;
}

std::vector<plan::ExprPtr> bindOverRow(plan::BindContext& binding, const catalog::Object& table,
                                       const std::string& text)
{
    plan::Columns row;
    for (const catalog::Column& column : table.columns)
        row.push_back(plan::Column::fresh(column.type));
    sql::Cursor in(text, {});
    auto bound = in.commaList([&] {
        return plan::bindRowExpression(binding, *sql::grammar::expression(in), table, row);
    });
    if (!in.atEnd())
        in.fail("')'");
    return bound;
}

} // namespace freshet::session::definitions
