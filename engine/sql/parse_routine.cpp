// The definitions of functions and procedures.
#include "engine/base/text.h"
#include "engine/sql/definition_grammar.h"
#include "engine/sql/script_grammar.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::sql::grammar {
namespace {

// Before anything else is read, since other languages have clauses and types of their own.
void refuseOtherLanguage(Cursor in, ObjectKind kind)
{
    const std::string what = lower(kindName(kind));
    for (int depth = 0; !in.atEnd() && !seesBlock(in); in.take()) {
        depth += in.sees("(") ? 1 : in.sees(")") ? -1 : 0;
        if (depth == 0 && !in.sees("LANGUAGE (") && in.accept("LANGUAGE") && !in.sees("SQL"))
            in.refuse(fmt::format("{}s in {}", what, in.peek().text),
                      fmt::format("Write the {} in SQL.", what));
    }
}

// One that passes a value back has the option OUT.
ColumnDefinition procedureParameter(Cursor& in)
{
    ColumnDefinition parameter{.name = in.identifier()};
    in.acceptAny({"IN", "INPUT"});
    if (const Span span = in.peek().span; in.acceptAny({"OUT", "OUTPUT"}))
        parameter.options.push_back({.name = "OUT", .span = span});
    parameter.type = dataType(in);
    if (in.accept("DEFAULT")) {
        const Span span = expression(in)->span;
        parameter.defaultValue = {in.source(span), span};
    }
    return parameter;
}

std::vector<ColumnDefinition> procedureParameters(Cursor& in)
{
    if (in.accept("( )"))
        return {};
    in.expect("(");
    auto parameters = in.commaList([&] { return procedureParameter(in); });
    in.expect(")");
    return parameters;
}

} // namespace

Option executeAs(Cursor& in)
{
    const std::size_t start = in.offset();
    in.expect("EXECUTE AS");
    if (in.sees("RESTRICTED"))
        in.refuse("restricted caller's rights", "Write EXECUTE AS CALLER or EXECUTE AS OWNER.");
    if (!in.seesAny({"CALLER", "OWNER"}))
        in.fail("CALLER or OWNER");
    const Token& who = in.take();
    return {"EXECUTE AS", Option::Form::Word, who.text, in.spanFrom(start), who.span};
}

CreateFunction createRoutine(Cursor& in, ObjectKind kind, CreateHeader header,
                             std::optional<Option> secure)
{
    refuseOtherLanguage(in, kind);
    const bool procedure = kind == ObjectKind::Procedure;
    const std::size_t start = in.offset();
    CreateFunction routine{.header = std::move(header),
                           .parameters =
                               procedure ? procedureParameters(in) : columnDefinitions(in),
                           .kind = kind};
    refuseVariablesSince(in, start, "a parameter");
    if (secure)
        routine.options.push_back(std::move(*secure));
    if (in.sees("COPY GRANTS"))
        std::ranges::move(options(in), std::back_inserter(routine.options));
    in.expect("RETURNS");
    if (!in.accept("TABLE"))
        routine.returns = dataType(in);
    else if (!procedure && in.sees("( )"))
        in.refuse("RETURNS TABLE without columns", "List the columns and their types.");
    else
        routine.columns = columnDefinitions(in);
    while (!in.accept("AS")) {
        auto next = flag(in, {"NOT NULL", "RETURNS NULL ON NULL INPUT", "STRICT", "VOLATILE",
                              "IMMUTABLE", "MEMOIZABLE"});
        if (procedure && !next && in.sees("EXECUTE AS"))
            next = executeAs(in);
        if (next || (next = optionOrComment(in)))
            routine.options.push_back(std::move(*next));
        else if (!in.acceptAny({"LANGUAGE SQL", "NULL", "CALLED ON NULL INPUT"}))
            in.fail(fmt::format("AS and the {}'s body", lower(kindName(kind))));
    }
    if (seesBlock(in)) {
        if (!procedure)
            in.refuse("functions in Snowflake Scripting", "Write a procedure, or an expression.");
        const std::size_t from = in.offset();
        (void)block(in);
        routine.body = {in.source(in.spanFrom(from)), in.spanFrom(from)};
    } else {
        routine.body.span = in.peek().span;
        routine.body.text = in.text();
    }
    return routine;
}

} // namespace freshet::sql::grammar
