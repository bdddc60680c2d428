// The clauses of CREATE ALERT and ALTER ALERT.
#include "engine/sql/alert_options.h"
#include "engine/sql/definition_grammar.h"
#include "engine/sql/parse_statement.h"
#include "engine/sql/script_grammar.h"

namespace freshet::sql::grammar {
namespace {

Option alertText(const char* name, const Fragment& text)
{
    return {name, Option::Form::Text, text.text, text.span, text.span};
}

Option alertCondition(Cursor& in)
{
    in.expect("EXISTS");
    if (!seesQuery(in, 1) && !in.seesAny({"( SHOW", "( CALL", "( ("})) {
        in.accept("(");
        in.fail("SELECT, SHOW or CALL in parentheses");
    }
    const Fragment condition = parenthesized(in);
    checkStored(in, condition);
    return alertText(alert_options::condition, condition);
}

} // namespace

Options alertDefinition(Cursor& in)
{
    if (in.sees("FROM TEMPLATE"))
        in.refuse("alert templates", "Write its condition and action.");
    Options result = objectOptions(in, ObjectKind::Alert);
    in.expect("IF (");
    result.push_back(alertCondition(in));
    in.expect(")");
    in.expect("THEN");
    result.push_back(alertText(alert_options::action, storedBody(in)));
    return result;
}

std::optional<Option> alertChange(Cursor& in)
{
    if (in.seesAny({"RESUME", "SUSPEND"})) {
        const Token& verb = in.take();
        return Option{alert_options::resumed, Option::Form::Word,
                      verb.text == "RESUME" ? "TRUE" : "FALSE", verb.span, verb.span};
    }
    if (in.accept("MODIFY CONDITION"))
        return alertCondition(in);
    if (in.accept("MODIFY ACTION"))
        return alertText(alert_options::action, storedBody(in));
    if (!in.seesAny({"SET", "UNSET"}))
        in.fail("RESUME, SUSPEND, MODIFY CONDITION, MODIFY ACTION, SET or UNSET");
    return {};
}

} // namespace freshet::sql::grammar
