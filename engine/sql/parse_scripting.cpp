// The statements that run other statements.
#include "engine/sql/block_tracker.h"
#include "engine/sql/definition_grammar.h"
#include "engine/sql/parse_statement.h"
#include "engine/sql/script_grammar.h"

namespace freshet::sql::grammar {
namespace {

template <typename Held>
ScriptingPtr scriptingOf(Held held)
{
    return std::make_shared<const Scripting>(Scripting{std::move(held)});
}

// In the definition of a task, an alert or a procedure, a pipe belongs to the body.
bool seesChain(const Cursor& in)
{
    const bool defines = in.seesAny({"CREATE", "ALTER"});
    for (std::size_t ahead = 0; in.peek(ahead).kind != TokenKind::End; ++ahead) {
        if (in.sees("->>", ahead))
            return true;
        if (defines && ahead < 5 &&
            (in.sees("TASK", ahead) || in.sees("ALERT", ahead) || in.sees("PROCEDURE", ahead)))
            break;
    }
    return false;
}

Chain chainOfStatements(Cursor& in)
{
    Chain chain;
    do {
        chain.statements.push_back(skipStatement(in, "->>"));
        checkSyntax(in, chain.statements.back());
    } while (in.accept("->>"));
    return chain;
}

ExecuteFile executeFile(Cursor& in)
{
    const Span span = in.peek().span;
    if (!seesLocation(in))
        in.fail("a file such as @stage/script.sql");
    ExecuteFile file{{in.peek().kind == TokenKind::Location ? in.take().text : in.text(), span}};
    if (in.sees("USING"))
        in.refuse("Jinja templates", "Use session variables in the file instead.");
    file.options = options(in);
    return file;
}

AnonymousProcedure anonymousProcedure(Cursor& in)
{
    const Name name = in.name();
    in.expect("AS PROCEDURE");
    AnonymousProcedure result{createRoutine(in, ObjectKind::Procedure, {name})};
    in.expect("CALL");
    if (Cursor ahead = in; ahead.name().parts != name.parts)
        in.fail("the name of the procedure, " + name.text());
    result.call = functionCall(in, in.name());
    return result;
}

} // namespace

Fragment skipStatement(Cursor& in, std::string_view stop)
{
    if (in.atEnd() || in.sees(stop))
        in.fail("a statement");
    const std::size_t start = in.offset();
    for (BlockTracker blocks; in.peek().kind != TokenKind::End; in.take()) {
        const Token& token = in.peek();
        const bool plain = token.kind == TokenKind::Word || token.kind == TokenKind::Symbol;
        blocks.see(plain ? std::string_view(token.text) : std::string_view());
        if (!blocks.isOpen() && (in.atEnd() || in.sees(stop)))
            break;
    }
    return {in.source(in.spanFrom(start)), in.spanFrom(start)};
}

std::optional<Span> checkSyntax(const Cursor& in, const Fragment& fragment)
{
    const auto outer = [&](Span span) {
        return Span{fragment.span.begin + span.begin, fragment.span.begin + span.end};
    };
    bool needsVariable = false;
    try {
        Cursor inner = in.inner(fragment.text, [&](const VariableRef&) {
            needsVariable = true;
            return std::optional<std::string>("X");
        });
        const Cursor::Nesting nesting(inner);
        (void)statement(inner);
        if (!inner.atEnd())
            inner.fail("the end of the statement");
        const std::optional<Span> variable = inner.freeBind();
        return variable ? std::optional(outer(*variable)) : std::nullopt;
    } catch (SqlError& error) {
        if (error.code != ErrorCode::Syntax || needsVariable)
            return {};
        error.span = outer(error.span);
        throw;
    }
}

std::vector<ExprPtr> usingValues(Cursor& in)
{
    if (!in.accept("USING"))
        return {};
    in.expect("(");
    std::vector<ExprPtr> values = in.commaList([&] { return expression(in); });
    in.expect(")");
    return values;
}

Fragment statementBody(Cursor& in)
{
    Fragment body = skipStatement(in);
    checkSyntax(in, body);
    return body;
}

void checkStored(const Cursor& in, const Fragment& fragment)
{
    if (const std::optional<Span> bind = checkSyntax(in, fragment)) {
        throw SqlError(ErrorCode::Unsupported,
                       "a statement that runs later cannot use a bind variable", *bind,
                       "Write the value itself, or build the text for EXECUTE IMMEDIATE.");
    }
}

Fragment storedBody(Cursor& in)
{
    Fragment body = skipStatement(in);
    checkStored(in, body);
    return body;
}

ScriptingPtr scripting(Cursor& in)
{
    if (seesBlock(in))
        return scriptingOf(block(in));
    if (seesChain(in))
        return scriptingOf(chainOfStatements(in));
    if (in.accept("EXECUTE IMMEDIATE FROM"))
        return scriptingOf(executeFile(in));
    if (in.accept("EXECUTE IMMEDIATE")) {
        if (seesBlock(in))
            return scriptingOf(block(in));
        const ExprPtr text = expression(in);
        return scriptingOf(ExecuteImmediate{text, usingValues(in)});
    }
    if (in.accept("EXECUTE ALERT"))
        return scriptingOf(ExecuteAlert{in.name()});
    if (in.sees("AS PROCEDURE", 2) && in.accept("WITH"))
        return scriptingOf(anonymousProcedure(in));
    return nullptr;
}

} // namespace freshet::sql::grammar
