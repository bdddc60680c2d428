// Declarations, and the statements of a block that hold no others.
#include "engine/sql/script_grammar.h"

#include <algorithm>

namespace freshet::sql::grammar {
namespace {

bool seesInnerStatement(const Cursor& in, std::size_t ahead)
{
    constexpr std::string_view verbs[] = {"EXECUTE IMMEDIATE",
                                          "INSERT INTO",
                                          "INSERT OVERWRITE",
                                          "UPDATE",
                                          "DELETE",
                                          "MERGE INTO",
                                          "COPY INTO",
                                          "CREATE",
                                          "ALTER",
                                          "DROP",
                                          "GRANT",
                                          "REVOKE"};
    // These may also name a variable, which no word follows.
    constexpr std::string_view unreserved[] = {"CALL",     "SHOW",    "DESC", "DESCRIBE",
                                               "TRUNCATE", "EXPLAIN", "LIST", "LS"};
    const auto isNext = [&](std::string_view verb) { return in.sees(verb, ahead); };
    return seesQuery(in, ahead) || std::ranges::any_of(verbs, isNext) ||
           (std::ranges::any_of(unreserved, isNext) &&
            (in.seesIdentifier(ahead + 1) || in.sees("TABLE", ahead + 1) ||
             in.peek(ahead + 1).kind == TokenKind::Location));
}

Fragment checkedStatement(Cursor& in, bool inParentheses)
{
    Fragment statement = inParentheses ? parenthesized(in) : skipStatement(in);
    checkSyntax(in, statement);
    return statement;
}

script::Source valueSource(Cursor& in)
{
    if (seesInnerStatement(in, 0))
        return checkedStatement(in, false);
    if (const Cursor::Mark start = in.mark(); seesStatementInParentheses(in)) {
        (void)parenthesized(in);
        const bool whole = in.atEnd();
        in.rewind(start);
        if (whole)
            return checkedStatement(in, true);
    }
    return expression(in);
}

void refuseAsync(const Cursor& in)
{
    if (in.seesAny({"ASYNC (", "AWAIT"}))
        in.refuse("ASYNC and AWAIT", "Leave them out, and the statements run in turn.");
}

script::Source initialValue(Cursor& in)
{
    if (!in.acceptAny({"DEFAULT", ": ="}))
        return {};
    refuseAsync(in);
    return valueSource(in);
}

Identifier variableName(Cursor& in)
{
    in.accept(":");
    return in.identifier();
}

script::DeclareException exceptionNamed(Cursor& in, Identifier name)
{
    script::DeclareException exception{std::move(name)};
    if (!in.accept("("))
        return exception;
    const std::size_t start = in.offset();
    const std::int64_t code = in.integer();
    if (code > -20000 || code < -20999) {
        throw SqlError(ErrorCode::InvalidValue, "invalid number for an exception",
                       in.spanFrom(start), "It must be from -20999 to -20000.");
    }
    exception.code = static_cast<int>(code);
    in.expect(",");
    exception.message = in.text();
    in.expect(")");
    return exception;
}

script::ReturnTable returnedTable(Cursor& in)
{
    if (seesStatementInParentheses(in))
        return {checkedStatement(in, true)};
    in.expect("(");
    const bool cursor = in.accept("RESULTSET_FROM_CURSOR (");
    const Identifier name = variableName(in);
    in.expect(cursor ? ") )" : ")");
    return {name};
}

// SELECT a INTO :x FROM t, or CALL p() INTO :x.
script::Sql sqlStep(Cursor& in)
{
    const Cursor::Mark start = in.mark();
    const bool mayAssign = seesQuery(in) || in.sees("CALL");
    script::Sql sql{skipStatement(in)};
    const Cursor::Mark end = in.mark();
    in.rewind(mayAssign ? start : end);
    while (in.mark() != end && !in.sees("INTO"))
        in.take();
    if (const std::size_t from = in.offset(); in.accept("INTO")) {
        sql.into = in.commaList([&] { return variableName(in); });
        for (std::size_t at = from; at < in.spanFrom(from).end; ++at) {
            char& c = sql.statement.text[at - sql.statement.span.begin];
            c = c == '\n' ? c : ' ';
        }
        in.rewind(end);
    }
    checkSyntax(in, sql.statement);
    return sql;
}

} // namespace

bool seesStatementInParentheses(const Cursor& in)
{
    return in.sees("(") && seesInnerStatement(in, 1);
}

script::Step::Node declaration(Cursor& in)
{
    Identifier name = in.identifier();
    if (in.accept("CURSOR FOR")) {
        if (in.sees(";", 1) || in.sees(":"))
            return script::DeclareCursor{std::move(name), variableName(in)};
        return script::DeclareCursor{std::move(name), checkedStatement(in, false)};
    }
    if (in.accept("RESULTSET"))
        return script::DeclareResultSet{std::move(name), initialValue(in)};
    if (in.accept("EXCEPTION"))
        return exceptionNamed(in, std::move(name));
    if (in.sees("PROCEDURE"))
        in.refuse("procedures declared in a block", "Use CREATE TEMPORARY PROCEDURE.");
    script::DeclareVariable variable{std::move(name)};
    if (!in.seesAny({"DEFAULT", ": ="}))
        variable.type = dataType(in);
    variable.initial = initialValue(in);
    return variable;
}

script::Step::Node simpleStep(Cursor& in)
{
    if (in.sees(": =", 1) || (in.sees(":") && in.sees(": =", 2))) {
        Identifier name = variableName(in);
        return script::Assign{std::move(name), initialValue(in)};
    }
    if (in.accept("LET"))
        return declaration(in);
    if (in.accept("RETURN TABLE"))
        return returnedTable(in);
    if (in.accept("RETURN"))
        return script::Return{in.atEnd() ? script::Source() : valueSource(in)};
    if (in.accept("RAISE"))
        return script::Raise{in.atEnd() ? std::nullopt : std::optional(in.identifier())};
    if (in.accept("OPEN")) {
        Identifier cursor = in.identifier();
        return script::Open{std::move(cursor), usingValues(in)};
    }
    if (in.accept("FETCH")) {
        Identifier cursor = in.identifier();
        in.expect("INTO");
        return script::Fetch{std::move(cursor), in.commaList([&] { return variableName(in); })};
    }
    if (in.accept("CLOSE"))
        return script::Close{in.identifier()};
    if (in.accept("NULL"))
        return script::Evaluate{};
    if (in.peek().kind == TokenKind::Word && in.peek().text.starts_with("SYSTEM$"))
        return script::Evaluate{expression(in)};
    refuseAsync(in);
    return sqlStep(in);
}

} // namespace freshet::sql::grammar
