#include "engine/sql/parse_statement.h"

#include "engine/base/text.h"
#include "engine/sql/grammar.h"

namespace freshet::sql {
namespace {

using namespace grammar;

std::optional<TransactionControl> transactionControl(Cursor& in)
{
    if (in.acceptAny({"BEGIN", "START TRANSACTION"})) {
        in.acceptAny({"WORK", "TRANSACTION"});
        if (in.accept("NAME"))
            in.identifier();
        return TransactionControl::Begin;
    }
    if (!in.seesAny({"COMMIT", "ROLLBACK"}))
        return {};
    const bool commit = in.take().text == "COMMIT";
    in.accept("WORK");
    return commit ? TransactionControl::Commit : TransactionControl::Rollback;
}

SetVariables setVariables(Cursor& in)
{
    const bool unset = in.take().text == "UNSET";
    SetVariables result{.names = in.sees("(") ? in.identifierList() : std::vector{in.identifier()}};
    if (!unset) {
        in.expect("=");
        result.values = expression(in);
    }
    return result;
}

Explain explain(Cursor& in)
{
    if (in.accept("USING") && !in.acceptAny({"TABULAR", "TEXT"}))
        in.refuse("this form of EXPLAIN", "Use EXPLAIN or EXPLAIN USING TEXT.");
    if (auto create = createDynamicTable(in))
        return {.creation = std::move(create)};
    const Cursor::Mark start = in.mark();
    if (const auto alter = alterDynamicTable(in);
        alter && alter->action == AlterDynamicTable::Action::Refresh && alter->names.size() == 1)
        return {.dynamicTable = alter->names[0]};
    in.rewind(start);
    if (!seesQuery(in) && !in.sees("(")) {
        in.refuse("EXPLAIN of this statement",
                  "Explain a query, CREATE DYNAMIC TABLE or ALTER DYNAMIC TABLE name REFRESH.");
    }
    return {.query = query(in)};
}

template <typename Rule>
auto whole(std::string_view text, VariableLookup variables, Rule rule)
{
    Cursor in(text, std::move(variables));
    auto result = rule(in);
    while (in.accept(";")) {
    }
    if (in.seesAny({"SELECT", "WITH", "INSERT", "UPDATE", "DELETE", "MERGE", "CREATE", "ALTER",
                    "DROP", "GRANT", "REVOKE", "USE", "SHOW", "CALL", "COPY INTO"}) &&
        in.behind(1).text != ";")
        in.fail("the end of the statement; a semicolon may be missing before this");
    if (in.peek().kind != TokenKind::End)
        in.fail("the end of the statement");
    return result;
}

} // namespace

Statement grammar::statement(Cursor& in)
{
    if (ScriptingPtr script = scripting(in))
        return script;
    if (seesQuery(in) || in.sees("("))
        return QueryStatement{query(in)};
    if (auto change = dml(in))
        return std::move(*change);
    if (const auto control = transactionControl(in))
        return *control;
    if (in.seesAny({"SET", "UNSET"}))
        return setVariables(in);
    if (in.accept("CALL"))
        return CallProcedure{functionCall(in, in.name())};
    if (LoadingPtr files = loading(in))
        return files;
    if (PipelinePtr streamOrTask = pipeline(in))
        return streamOrTask;
    if (in.accept("EXPLAIN"))
        return explain(in);
    if (auto clone = cloneDynamicTable(in))
        return std::move(*clone);
    if (auto create = createDynamicTable(in))
        return std::move(*create);
    if (auto alter = alterDynamicTable(in))
        return std::move(*alter);
    return definition(in);
}

Statement parseStatement(std::string_view text, VariableLookup variables)
{
    return whole(text, std::move(variables), statement);
}

QueryPtr parseQuery(std::string_view text)
{
    return whole(text, {}, query);
}

ExprPtr parseExpression(std::string_view text)
{
    return whole(text, {}, expression);
}

std::variant<ExprPtr, QueryPtr> parseFunctionBody(std::string_view text)
{
    return whole(text, {}, [](Cursor& in) -> std::variant<ExprPtr, QueryPtr> {
        if (!seesQuery(in))
            return expression(in);
        QueryPtr rows = query(in);
        const auto* select = std::get_if<Select>(&rows->body);
        if (select && select->items.size() == 1 && !select->from && !select->where &&
            !select->having && !select->qualify && rows->with.empty() && !rows->limit &&
            !rows->offset)
            return select->items[0].expr;
        return rows;
    });
}

Name parseName(std::string_view text, Span span)
{
    try {
        return {whole(text, {}, [](Cursor& in) { return in.name(); }).parts, span};
    } catch (const SqlError&) {
        throw SqlError(ErrorCode::Syntax, "invalid identifier " + quoteText(text), span,
                       "Inside the string, put a name with special characters in double quotes.");
    }
}

} // namespace freshet::sql
