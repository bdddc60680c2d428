// Literals, names, calls and the other expressions that need no precedence.
#include "engine/base/text.h"
#include "engine/sql/grammar.h"

namespace freshet::sql::grammar {
namespace {

ExprPtr textNode(std::string text, Span span)
{
    return node(Literal{Literal::Kind::Text, std::move(text)}, {}, span);
}

// One item, or several in parentheses.
template <typename Parse>
auto oneOrList(Cursor& in, Parse parse)
{
    if (!in.accept("("))
        return std::vector{parse()};
    auto items = in.commaList(parse);
    in.expect(")");
    return items;
}

ExprPtr star(Cursor& in, std::vector<std::string> qualifier, std::size_t start)
{
    Star all{.qualifier = std::move(qualifier)};
    if (in.accept("ILIKE"))
        all.ilike = in.text();
    if (in.accept("EXCLUDE"))
        all.exclude = oneOrList(in, [&] { return in.identifier(); });
    if (in.accept("REPLACE")) {
        all.replace = oneOrList(in, [&] {
            const ExprPtr value = expression(in);
            in.expect("AS");
            return Star::Replacement{value, in.identifier()};
        });
    }
    if (in.accept("RENAME")) {
        all.rename = oneOrList(in, [&] {
            const Identifier from = in.identifier();
            in.accept("AS");
            return std::pair{from, in.identifier()};
        });
    }
    return node(std::move(all), {}, in.spanFrom(start));
}

ExprPtr positional(Cursor& in, std::vector<std::string> qualifier, std::size_t start)
{
    const std::string& name = in.peek().text;
    if (name.size() > 6 || name.find_first_not_of("0123456789") != std::string::npos)
        in.fail("a column's position, such as $1");
    in.take();
    return node(PositionalRef{std::move(qualifier), std::stoul(name)}, {}, in.spanFrom(start));
}

ExprPtr caseExpression(Cursor& in, std::size_t start)
{
    Case shape{.hasOperand = !in.sees("WHEN")};
    std::vector<ExprPtr> args;
    if (shape.hasOperand)
        args.push_back(expression(in));
    in.expect("WHEN");
    do {
        args.push_back(expression(in));
        in.expect("THEN");
        args.push_back(expression(in));
    } while (in.accept("WHEN"));
    shape.hasElse = in.accept("ELSE");
    if (shape.hasElse)
        args.push_back(expression(in));
    in.expect("END");
    return node(shape, std::move(args), in.spanFrom(start));
}

ExprPtr cast(Cursor& in, std::size_t start)
{
    const bool isTry = in.take().text == "TRY_CAST";
    in.expect("(");
    const ExprPtr value = expression(in);
    in.expect("AS");
    const Type type = dataType(in);
    in.expect(")");
    return node(Cast{type, isTry}, {value}, in.spanFrom(start));
}

ExprPtr subquery(Cursor& in, Subquery::Kind kind, std::size_t start)
{
    const QueryPtr rows = query(in);
    in.expect(")");
    return node(Subquery{kind, rows}, {}, in.spanFrom(start));
}

ExprPtr grouped(Cursor& in, std::size_t start)
{
    if (seesQuery(in))
        return subquery(in, Subquery::Kind::Scalar, start);
    std::vector<ExprPtr> items = in.commaList([&] { return expression(in); });
    in.expect(")");
    if (items.size() > 1)
        return node(Tuple{}, std::move(items), in.spanFrom(start));
    return node(items[0]->node, items[0]->args, in.spanFrom(start));
}

ExprPtr arrayConstant(Cursor& in, std::size_t start)
{
    std::vector<ExprPtr> items;
    if (!in.sees("]"))
        items = in.commaList([&] { return expression(in); });
    in.expect("]");
    return callNode("ARRAY_CONSTRUCT", std::move(items), in.spanFrom(start));
}

ExprPtr objectConstant(Cursor& in, std::size_t start)
{
    const Cursor::Nesting nesting(in);
    std::vector<ExprPtr> args;
    while (!in.accept("}")) {
        if (!args.empty())
            in.expect(",");
        args.push_back(primary(in));
        if (args.back()->as<Star>())
            continue;
        in.expect(":");
        args.push_back(expression(in));
    }
    return callNode("OBJECT_CONSTRUCT", std::move(args), in.spanFrom(start));
}

ExprPtr interval(Cursor& in, std::size_t start)
{
    std::string text = in.take().text;
    const auto isUnit = [](std::string_view word) {
        if (word.ends_with('S'))
            word.remove_suffix(1);
        return word == "YEAR" || word == "QUARTER" || word == "MONTH" || word == "WEEK" ||
               word == "DAY" || word == "HOUR" || word == "MINUTE" || word == "SECOND";
    };
    const bool bareNumber = text.find_first_not_of("+- 0123456789") == std::string::npos;
    if (bareNumber && in.peek().kind == TokenKind::Word && isUnit(in.peek().text))
        text += " " + in.take().text;
    return node(Interval{std::move(text)}, {}, in.spanFrom(start));
}

FrameBound frameBound(Cursor& in)
{
    using Kind = FrameBound::Kind;
    if (in.accept("UNBOUNDED PRECEDING"))
        return {Kind::UnboundedPreceding};
    if (in.accept("UNBOUNDED FOLLOWING"))
        return {Kind::UnboundedFollowing};
    if (in.accept("CURRENT ROW"))
        return {Kind::CurrentRow};
    const ExprPtr offset = operand(in);
    if (in.accept("PRECEDING"))
        return {Kind::Preceding, offset};
    in.expect("FOLLOWING");
    return {Kind::Following, offset};
}

void nullTreatment(Cursor& in, Call& call)
{
    if (in.accept("IGNORE NULLS"))
        call.ignoreNulls = true;
    else if (in.accept("RESPECT NULLS"))
        call.ignoreNulls = false;
}

// TRIM([LEADING | TRAILING | BOTH] [characters] FROM text), after the parenthesis.
std::vector<ExprPtr> trimArguments(Cursor& in, Call& call)
{
    if (in.seesAny({"LEADING", "TRAILING", "BOTH"}) && !in.sees(",", 1) && !in.sees(")", 1)) {
        const std::string& side = in.take().text;
        call.name.parts[0] = side == "LEADING" ? "LTRIM" : side == "TRAILING" ? "RTRIM" : "TRIM";
    }
    if (in.accept("FROM"))
        return {expression(in)};
    std::vector<ExprPtr> args = in.commaList([&] { return expression(in); });
    if (args.size() == 1 && in.accept("FROM"))
        args.insert(args.begin(), expression(in));
    return args;
}

std::vector<ExprPtr> arguments(Cursor& in, Call& call)
{
    const std::string name = call.name.parts.size() == 1 ? call.name.last() : std::string();
    if (in.sees(")"))
        return {};
    if (name == "TRIM")
        return trimArguments(in, call);
    if (seesQuery(in)) {
        const QueryPtr rows = query(in);
        return {node(Subquery{Subquery::Kind::Scalar, rows}, {}, rows->span)};
    }
    call.distinct = in.accept("DISTINCT");
    in.accept("ALL");
    std::vector<ExprPtr> args;
    do {
        if (in.sees("=>", 1)) {
            call.argNames.resize(args.size());
            call.argNames.push_back(in.take().text);
            in.take();
        }
        if (in.sees("->", 1) || in.sees("->", 2))
            in.refuse("lambda expressions", "Use LATERAL FLATTEN and ARRAY_AGG instead.");
        args.push_back(name == "POSITION" && args.empty() ? operand(in) : expression(in));
    } while (in.accept(",") || (name == "POSITION" && in.accept("IN")) ||
             ((name == "EXTRACT" || name == "DATE_PART") && in.accept("FROM")) ||
             (name == "SUBSTRING" && in.acceptAny({"FROM", "FOR"})));
    return args;
}

ExprPtr named(Cursor& in, std::size_t start)
{
    const bool reservedFunction = in.seesAny({"INSERT (", "LIKE (", "ILIKE (", "RLIKE ("});
    if (reservedFunction) {
        const Token& word = in.take();
        return functionCall(in, {{word.text}, word.span});
    }
    if (!in.sees("(", 1) && in.seesAny({"CURRENT_DATE", "CURRENT_TIME", "CURRENT_TIMESTAMP",
                                        "CURRENT_USER", "LOCALTIME", "LOCALTIMESTAMP"})) {
        const Token& word = in.take();
        return callNode(word.text, {}, word.span);
    }
    if (!in.seesIdentifier())
        in.fail("an expression");
    Name name = in.name();
    if (in.accept(". *"))
        return star(in, std::move(name.parts), start);
    if (in.accept("."))
        return positional(in, std::move(name.parts), start);
    if (in.sees("(") && !in.sees("( + )"))
        return functionCall(in, std::move(name));
    return node(ColumnRef{std::move(name)}, {}, in.spanFrom(start));
}

std::optional<Literal::Kind> literalKind(const Cursor& in)
{
    using Kind = Literal::Kind;
    switch (in.peek().kind) {
    case TokenKind::Number:
        return Kind::Number;
    case TokenKind::Text:
    case TokenKind::Location:
        return Kind::Text;
    case TokenKind::Binary:
        return Kind::Binary;
    default:
        if (in.sees("NULL"))
            return Kind::Null;
        if (in.seesAny({"TRUE", "FALSE"}))
            return in.sees("TRUE") ? Kind::True : Kind::False;
        return {};
    }
}

} // namespace

Window window(Cursor& in)
{
    if (!in.accept("("))
        return {.base = in.identifier()};
    Window result;
    if (in.seesIdentifier() && !in.seesAny({"PARTITION BY", "RANGE"}))
        result.base = in.identifier();
    if (in.accept("PARTITION BY"))
        result.partition = in.commaList([&] { return expression(in); });
    if (in.accept("ORDER BY"))
        result.order = orderItems(in);
    if (in.seesAny({"ROWS", "RANGE"})) {
        Frame frame{.rows = in.take().text == "ROWS"};
        const bool between = in.accept("BETWEEN");
        frame.start = frameBound(in);
        if (between) {
            in.expect("AND");
            frame.end = frameBound(in);
        }
        result.frame = std::move(frame);
    }
    in.expect(")");
    return result;
}

ExprPtr functionCall(Cursor& in, Name name)
{
    const std::size_t start = name.span.begin;
    Call call{.name = std::move(name)};
    in.expect("(");
    std::vector<ExprPtr> args = arguments(in, call);
    call.argNames.resize(args.size());
    nullTreatment(in, call);
    in.expect(")");
    if (in.accept("WITHIN GROUP")) {
        in.expect("( ORDER BY");
        call.withinGroup = orderItems(in);
        in.expect(")");
    }
    if (call.name.last() == "NTH_VALUE" && !in.accept("FROM FIRST") && in.sees("FROM LAST"))
        in.refuse("NTH_VALUE FROM LAST", "Reverse the window's ORDER BY instead.");
    nullTreatment(in, call);
    if (in.accept("OVER"))
        call.over = window(in);
    return node(std::move(call), std::move(args), in.spanFrom(start));
}

ExprPtr primary(Cursor& in)
{
    const std::size_t start = in.offset();
    if (const auto kind = literalKind(in)) {
        const Token& token = in.take();
        return node(Literal{*kind, token.text}, {}, token.span);
    }
    if (in.seesVariable()) {
        VariableRef variable = in.variable();
        return node(std::move(variable), {}, in.spanFrom(start));
    }
    if (in.peek().kind == TokenKind::Variable)
        return positional(in, {}, start);
    if (in.accept("("))
        return grouped(in, start);
    if (in.accept("*"))
        return star(in, {}, start);
    if (in.accept("["))
        return arrayConstant(in, start);
    if (in.accept("{"))
        return objectConstant(in, start);
    if (in.accept("CASE"))
        return caseExpression(in, start);
    if (in.seesAny({"CAST (", "TRY_CAST ("}))
        return cast(in, start);
    if (in.accept("EXISTS ("))
        return subquery(in, Subquery::Kind::Exists, start);
    if (in.peek(1).kind == TokenKind::Text) {
        if (in.accept("INTERVAL"))
            return interval(in, start);
        if (seesType(in)) {
            const Type type = dataType(in);
            const Token& text = in.take();
            return node(Cast{type}, {textNode(text.text, text.span)}, in.spanFrom(start));
        }
    }
    if (in.peek(1).kind == TokenKind::Number && in.accept("INTERVAL"))
        in.fail("the interval in quotes, as in INTERVAL '1 day'");
    return named(in, start);
}

} // namespace freshet::sql::grammar
