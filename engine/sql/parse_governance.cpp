#include "engine/sql/definition_grammar.h"
#include "engine/sql/governance_grammar.h"

namespace freshet::sql::grammar {
namespace {

using Form = Option::Form;

Option namingOption(Cursor& in, std::string name)
{
    const Name named = in.name();
    return {std::move(name), Form::Word, named.text(), named.span, named.span};
}

Option policyBody(Cursor& in)
{
    in.expect("->");
    const std::size_t start = in.offset();
    if (seesQuery(in))
        (void)query(in);
    else
        (void)expression(in);
    const Span span = in.spanFrom(start);
    refuseVariablesSince(in, start, "a policy");
    return {"BODY", Form::Text, in.source(span), span, span};
}

// After a comma comes another tag, or else the next column's change.
bool seesAnotherTag(const Cursor& in)
{
    return in.sees(",") && !in.sees("COLUMN", 1) &&
           (in.sees("=", 2) || in.sees(".", 2) || in.sees(",", 2) || in.sees(";", 2) ||
            in.sees(")", 2) || in.peek(2).kind == TokenKind::End);
}

Option tagAction(Cursor& in)
{
    const std::size_t start = in.offset();
    const bool sets = in.take().text == "SET";
    in.expect("TAG");
    Option option{"TAG", Form::List};
    do {
        const Name tag = in.name();
        Option& item = option.items.emplace_back(Option{.name = tag.text(), .span = tag.span});
        if (sets) {
            in.expect("=");
            item.form = Form::Text;
            item.valueSpan = in.peek().span;
            item.value = in.text();
        }
    } while (seesAnotherTag(in) && in.accept(","));
    option.span = in.spanFrom(start);
    return option;
}

Options withForce(Cursor& in, Option option)
{
    Options result{std::move(option)};
    if (in.sees("FORCE"))
        result.push_back({.name = "FORCE", .span = in.take().span});
    return result;
}

Options actionOfTag(Cursor& in)
{
    const std::size_t start = in.offset();
    if (in.seesAny({"ADD ALLOWED_VALUES", "DROP ALLOWED_VALUES"})) {
        const std::string verb = in.take().text;
        Option values = allowedValues(in).value();
        values.name = verb + " " + values.name;
        return {values};
    }
    if (!in.seesAny({"SET MASKING POLICY", "UNSET MASKING POLICY"}))
        return {};
    Option option{in.take().text == "SET" ? "MASKING POLICIES" : "UNSET MASKING POLICIES",
                  Form::List};
    option.items = in.commaList([&] {
        in.expect("MASKING POLICY");
        return namingOption(in, {});
    });
    option.span = in.spanFrom(start);
    return withForce(in, std::move(option));
}

bool seesRowAccessAction(const Cursor& in)
{
    return in.seesAny(
        {"ADD ROW ACCESS POLICY", "DROP ROW ACCESS POLICY", "DROP ALL ROW ACCESS POLICIES"});
}

Option rowAccessAction(Cursor& in)
{
    const std::size_t start = in.offset();
    if (in.accept("DROP ALL ROW ACCESS POLICIES"))
        return {.name = "DROP ROW ACCESS POLICY", .span = in.spanFrom(start)};
    if (in.accept("DROP ROW ACCESS POLICY"))
        return namingOption(in, "DROP ROW ACCESS POLICY");
    in.expect("ADD ROW ACCESS POLICY");
    Option option = namingOption(in, "ROW ACCESS POLICY");
    if (!in.sees("ON"))
        in.fail("ON and the policy's columns");
    option.items = policyColumns(in);
    return option;
}

void refuseOtherPolicies(const Cursor& in)
{
    for (const char* kind : {"PROJECTION POLICY", "AGGREGATION POLICY", "JOIN POLICY"}) {
        if (in.seesAny({"SET", "UNSET"}) && in.sees(kind, 1))
            in.refuse(kind, "A policy changes what queries see. Put its rule in a view.");
    }
}

} // namespace

CreatePolicy createPolicy(Cursor& in, ObjectKind kind, CreateHeader header)
{
    CreateFunction function{std::move(header)};
    in.expect("AS (");
    function.parameters = in.commaList(
        [&] { return ColumnDefinition{.name = in.identifier(), .type = dataType(in)}; });
    in.expect(") RETURNS");
    function.returns = dataType(in);
    const Option body = policyBody(in);
    function.body = {body.value, body.span};
    function.options = objectOptions(in, kind);
    return {kind, std::move(function)};
}

Options policyColumns(Cursor& in)
{
    Options columns;
    if (in.acceptAny({"USING", "ON", "ENTITY KEY"})) {
        for (const Identifier& column : in.identifierList())
            columns.push_back({{}, Form::Text, column.text, column.span, column.span});
    }
    return columns;
}

std::optional<Option> allowedValues(Cursor& in)
{
    const std::size_t start = in.offset();
    if (!in.accept("ALLOWED_VALUES"))
        return {};
    Option option{"ALLOWED_VALUES", Form::List};
    option.items = in.commaList([&] {
        const Span span = in.peek().span;
        return Option{{}, Form::Text, in.text(), span, span};
    });
    option.span = in.spanFrom(start);
    return option;
}

Options governanceAction(Cursor& in, ObjectKind kind)
{
    refuseOtherPolicies(in);
    const Span span = in.peek().span;
    if (in.seesAny({"SET TAG", "UNSET TAG"}))
        return {tagAction(in)};
    if (kind == ObjectKind::Tag)
        return actionOfTag(in);
    if ((kind == ObjectKind::MaskingPolicy || kind == ObjectKind::RowAccessPolicy) &&
        in.accept("SET BODY"))
        return {policyBody(in)};
    if (kind == ObjectKind::Schema && in.accept("ENABLE MANAGED ACCESS"))
        return {{"WITH MANAGED ACCESS", Form::Word, "TRUE", span}};
    if (kind == ObjectKind::Schema && in.accept("DISABLE MANAGED ACCESS"))
        return {{.name = "WITH MANAGED ACCESS", .span = span}};
    if (traitsOf(kind).nameGroup == ObjectKind::Table && seesRowAccessAction(in))
        return in.commaList([&] { return rowAccessAction(in); });
    return {};
}

Options columnGovernanceAction(Cursor& in)
{
    refuseOtherPolicies(in);
    const std::size_t start = in.offset();
    if (in.seesAny({"SET TAG", "UNSET TAG"}))
        return {tagAction(in)};
    if (in.accept("UNSET MASKING POLICY"))
        return {{.name = "MASKING POLICY", .span = in.spanFrom(start)}};
    if (!in.accept("SET MASKING POLICY"))
        return {};
    Option option = namingOption(in, "MASKING POLICY");
    option.items = policyColumns(in);
    return withForce(in, std::move(option));
}

} // namespace freshet::sql::grammar
