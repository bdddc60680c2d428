// WITH, SELECT, VALUES and the set operators.
#include "engine/sql/grammar.h"

#include <algorithm>
#include <iterator>

namespace freshet::sql::grammar {
namespace {

using GroupingSets = std::vector<std::vector<ExprPtr>>;
constexpr std::size_t maxGroupingSets = 128;

QueryPtr share(Query query)
{
    return std::make_shared<const Query>(std::move(query));
}

std::vector<ExprPtr> groupingKeys(Cursor& in)
{
    if (in.accept("( )"))
        return {};
    const ExprPtr key = expression(in);
    return key->as<Tuple>() ? key->args : std::vector{key};
}

void checkSetCount(const Cursor& in, std::size_t count)
{
    if (count > maxGroupingSets)
        in.refuse("more than 128 grouping sets");
}

GroupingSets crossed(const Cursor& in, GroupingSets left, const GroupingSets& right)
{
    checkSetCount(in, left.size() * right.size());
    GroupingSets result;
    for (auto& a : left) {
        result.insert(result.end(), right.size() - 1, a);
        result.push_back(std::move(a));
    }
    for (std::size_t i = 0; i < result.size(); ++i)
        std::ranges::copy(right[i % right.size()], std::back_inserter(result[i]));
    return result;
}

GroupingSets groupingElement(Cursor& in)
{
    const Cursor::Nesting nesting(in);
    GroupingSets sets;
    if (in.accept("GROUPING SETS (")) {
        do {
            std::ranges::move(groupingElement(in), std::back_inserter(sets));
            checkSetCount(in, sets.size());
        } while (in.accept(","));
    } else if (in.accept("ROLLUP (")) {
        sets = {{}};
        do {
            sets.insert(sets.begin(), crossed(in, {sets.front()}, {groupingKeys(in)}).front());
            checkSetCount(in, sets.size());
        } while (in.accept(","));
    } else if (in.accept("CUBE (")) {
        sets = {{}};
        for (const auto& keys : in.commaList([&] { return groupingKeys(in); }))
            sets = crossed(in, std::move(sets), {keys, {}});
    } else {
        return {groupingKeys(in)};
    }
    in.expect(")");
    return sets;
}

GroupBy groupBy(Cursor& in)
{
    if (in.accept("ALL"))
        return {.all = true};
    GroupBy result{.sets = {{}}};
    do {
        result.sets = crossed(in, std::move(result.sets), groupingElement(in));
    } while (in.accept(","));
    return result;
}

Query select(Cursor& in)
{
    Query result;
    Select body;
    body.distinct = in.accept("DISTINCT");
    in.accept("ALL");
    if (in.sees("TOP") && in.peek(1).kind == TokenKind::Number) {
        in.take();
        result.limit = primary(in);
        body.distinct = in.accept("DISTINCT") || body.distinct;
    }
    do {
        body.items.push_back(selectItem(in));
    } while (in.accept(",") && !in.atEnd() && !in.seesAny({"FROM", ")"}));
    if (in.accept("FROM"))
        body.from = fromList(in);
    if (in.accept("WHERE"))
        body.where = expression(in);
    if (in.seesAny({"START WITH", "CONNECT BY"}))
        in.refuse("CONNECT BY", "Write it as a recursive WITH query.");
    if (in.accept("GROUP BY"))
        body.groupBy = groupBy(in);
    if (in.accept("HAVING"))
        body.having = expression(in);
    if (in.accept("WINDOW")) {
        body.windows = in.commaList([&] {
            const Identifier name = in.identifier();
            in.expect("AS");
            return std::pair{name, window(in)};
        });
    }
    if (in.accept("QUALIFY"))
        body.qualify = expression(in);
    result.body = std::move(body);
    return result;
}

std::vector<ExprPtr> valuesRow(Cursor& in)
{
    in.expect("(");
    auto row = in.commaList([&] {
        const bool isDefault = in.seesAny({"DEFAULT ,", "DEFAULT )"});
        return isDefault ? node(DefaultValue{}, {}, in.take().span) : expression(in);
    });
    in.expect(")");
    return row;
}

Query term(Cursor& in)
{
    const std::size_t start = in.offset();
    Query result;
    if (in.accept("SELECT")) {
        result = select(in);
    } else if (in.accept("VALUES")) {
        Values values{{valuesRow(in)}};
        while (in.sees(", (") && !seesQuery(in, 2) && in.accept(","))
            values.rows.push_back(valuesRow(in));
        result.body = std::move(values);
    } else if (in.accept("(")) {
        result.body = query(in);
        in.expect(")");
    } else if (in.sees("WITH")) {
        result.body = query(in);
    } else {
        in.fail("SELECT");
    }
    result.span = in.spanFrom(start);
    return result;
}

// A run of one operator becomes one node, so that a long UNION ALL does not nest.
void combine(const Cursor& in, Cursor::Chain& runs, Query& left, SetOperation operation,
             Query right)
{
    const Span span = in.spanFrom(left.span.begin);
    auto* run = std::get_if<SetOperation>(&left.body);
    if (!run || run->kind != operation.kind || run->byName != operation.byName) {
        runs.link();
        operation.inputs = {share(std::move(left))};
        left = Query{.body = std::move(operation)};
    }
    std::get<SetOperation>(left.body).inputs.push_back(share(std::move(right)));
    left.span = span;
}

Query intersection(Cursor& in)
{
    Cursor::Chain runs(in);
    Query left = term(in);
    while (in.accept("INTERSECT"))
        combine(in, runs, left, {SetOperation::Kind::Intersect}, term(in));
    return left;
}

Query setOperations(Cursor& in)
{
    Cursor::Chain runs(in);
    Query left = intersection(in);
    while (in.seesAny({"UNION", "EXCEPT", "MINUS"})) {
        SetOperation operation{SetOperation::Kind::Except};
        if (in.take().text == "UNION") {
            operation.kind =
                in.accept("ALL") ? SetOperation::Kind::UnionAll : SetOperation::Kind::Union;
            in.accept("DISTINCT");
            operation.byName = in.accept("BY NAME");
        }
        combine(in, runs, left, std::move(operation), intersection(in));
    }
    return left;
}

CommonTable commonTable(Cursor& in)
{
    in.accept("RECURSIVE");
    CommonTable table{.name = in.identifier()};
    if (in.sees("("))
        table.columns = in.identifierList();
    in.expect("AS");
    in.expect("(");
    table.query = query(in);
    in.expect(")");
    return table;
}

void rowLimits(Cursor& in, Query& query)
{
    if (in.accept("LIMIT"))
        query.limit = operand(in);
    if (in.accept("OFFSET")) {
        query.offset = operand(in);
        in.acceptAny({"ROW", "ROWS"});
    }
    if (in.accept("FETCH")) {
        in.acceptAny({"FIRST", "NEXT"});
        query.limit = operand(in);
        in.acceptAny({"ROW", "ROWS"});
        in.accept("ONLY");
    }
}

// Words that Snowflake allows as names, when they begin the next clause instead.
bool seesClause(const Cursor& in)
{
    if (in.seesAny({"LIMIT", "OFFSET", "FETCH"})) {
        const TokenKind next = in.peek(1).kind;
        return next == TokenKind::Number || in.seesVariable(1) || next == TokenKind::Text ||
               in.sees("NULL", 1) || in.sees("FIRST", 1) || in.sees("NEXT", 1);
    }
    return (in.sees("WINDOW") && in.sees("AS", 2)) ||
           in.seesAny({"EXCEPT", "JOIN", "INNER", "LEFT", "RIGHT", "FULL", "CROSS", "NATURAL",
                       "ASOF", "USING", "WHEN", "PIVOT (", "UNPIVOT (", "UNPIVOT INCLUDE",
                       "UNPIVOT EXCLUDE", "MATCH_CONDITION", "MATCH_RECOGNIZE"});
}

} // namespace

bool seesQuery(const Cursor& in, std::size_t ahead)
{
    if (in.sees("SELECT", ahead) || in.sees("WITH", ahead) || in.sees("VALUES (", ahead))
        return true;
    // A query in parentheses starts a longer one only if a set operator follows it.
    if (!in.sees("( SELECT", ahead) && !in.sees("( WITH", ahead))
        return false;
    for (int depth = 0; in.peek(ahead).kind != TokenKind::End;) {
        depth += in.sees("(", ahead) ? 1 : in.sees(")", ahead) ? -1 : 0;
        ++ahead;
        if (depth == 0)
            break;
    }
    return in.sees("UNION", ahead) || in.sees("EXCEPT", ahead) || in.sees("MINUS", ahead) ||
           in.sees("INTERSECT", ahead) || in.sees("ORDER BY", ahead);
}

std::optional<Identifier> alias(Cursor& in)
{
    if (in.accept("AS") || (in.seesIdentifier() && !seesClause(in))) {
        if (!in.sees("IDENTIFIER ("))
            return in.identifier();
        const Name name = in.name();
        return Identifier{name.last(), name.span};
    }
    return {};
}

SelectItem selectItem(Cursor& in)
{
    SelectItem item{.expr = expression(in)};
    item.text = in.source(item.expr->span);
    if (!item.expr->as<Star>())
        item.alias = alias(in);
    return item;
}

std::vector<OrderItem> orderItems(Cursor& in)
{
    return in.commaList([&] {
        const bool all = in.sees("ALL");
        OrderItem item{.expr = all ? node(Star{}, {}, in.take().span) : expression(in)};
        item.descending = !in.accept("ASC") && in.accept("DESC");
        if (in.seesAny({"NULLS FIRST", "NULLS LAST"})) {
            in.take();
            item.nullsFirst = in.take().text == "FIRST";
        }
        return item;
    });
}

QueryPtr query(Cursor& in)
{
    const Cursor::Nesting nesting(in);
    const std::size_t start = in.offset();
    std::vector<CommonTable> with;
    if (in.accept("WITH"))
        with = in.commaList([&] { return commonTable(in); });
    Query result = setOperations(in);
    result.with = std::move(with);
    if (in.accept("ORDER BY"))
        result.order = orderItems(in);
    rowLimits(in, result);
    result.span = in.spanFrom(start);
    return share(std::move(result));
}

} // namespace freshet::sql::grammar
