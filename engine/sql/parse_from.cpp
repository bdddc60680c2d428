// What FROM reads: tables, subqueries, table functions and joins of them.
#include "engine/sql/grammar.h"

namespace freshet::sql::grammar {
namespace {

constexpr int maxJoins = 256;

TableRefPtr share(TableRef table)
{
    return std::make_shared<const TableRef>(std::move(table));
}

void tableAlias(Cursor& in, TableRef& table)
{
    if (auto name = alias(in)) {
        table.alias = std::move(name);
        if (in.sees("("))
            table.columnAliases = in.identifierList();
    }
}

// Whether the parentheses ahead hold a query, however deep, rather than a join.
bool seesDerivedTable(const Cursor& in)
{
    if (seesQuery(in, 1))
        return true;
    std::size_t depth = 1;
    while (in.sees("(", depth))
        ++depth;
    return depth > 2 && seesQuery(in, depth - 1);
}

TableRef tableCall(Cursor& in)
{
    TableRef table;
    if (in.peek().kind == TokenKind::Text || in.seesVariable()) {
        const Span span = in.peek().span;
        table.node = NamedTable{parseName(in.text(), span)};
    } else {
        table.node = TableFunction{functionCall(in, in.name())};
    }
    in.expect(")");
    return table;
}

TableRef source(Cursor& in)
{
    if (in.sees("(") && !seesDerivedTable(in)) {
        in.take();
        TableRef inner = *fromList(in);
        in.expect(")");
        return inner;
    }
    if (in.accept("(")) {
        const QueryPtr rows = query(in);
        in.expect(")");
        return {DerivedTable{rows}};
    }
    if (in.accept("VALUES")) {
        Query rows{.span = in.peek().span};
        Values values;
        do {
            const ExprPtr row = primary(in);
            values.rows.push_back(row->as<Tuple>() ? row->args : std::vector{row});
        } while (in.sees(", (") && !seesQuery(in, 2) && in.accept(","));
        rows.body = std::move(values);
        return {DerivedTable{std::make_shared<const Query>(std::move(rows))}};
    }
    if (in.accept("TABLE ("))
        return tableCall(in);
    if (in.accept("DYNAMIC_TABLE_REFRESH_BOUNDARY (")) {
        const Name name = in.name();
        in.expect(")");
        return {NamedTable{name, true}};
    }
    if (in.accept("DIRECTORY ("))
        return {stageDirectory(in)};
    if (in.peek().kind == TokenKind::Location || in.peek().kind == TokenKind::Text)
        return {stagedFiles(in)};
    if (in.peek().kind == TokenKind::Variable && !in.seesVariable()) {
        const Token& earlier = in.take(); // In a chain, $1 is bound to a query id.
        const ExprPtr id = node(VariableRef{"$" + earlier.text, true}, {}, earlier.span);
        const Call scan{.name = {{"RESULT_SCAN"}, earlier.span}, .argNames = {""}};
        return {TableFunction{node(scan, {id}, earlier.span)}};
    }
    Name name = in.name();
    if (in.sees("("))
        return {TableFunction{functionCall(in, std::move(name))}};
    return {NamedTable{std::move(name)}};
}

Pivot pivot(Cursor& in, TableRefPtr input)
{
    Pivot result{.input = std::move(input), .aggregate = selectItem(in)};
    in.expect("FOR");
    result.column = operand(in);
    in.expect("IN (");
    if (in.accept("ANY")) {
        result.anyValue = true;
        if (in.accept("ORDER BY"))
            result.anyOrder = orderItems(in);
    } else if (seesQuery(in)) {
        result.valueQuery = query(in);
    } else {
        result.values = in.commaList([&] { return selectItem(in); });
    }
    in.expect(")");
    if (in.accept("DEFAULT ON NULL"))
        result.defaultOnNull = primary(in);
    in.expect(")");
    return result;
}

Unpivot unpivot(Cursor& in, TableRefPtr input)
{
    Unpivot result{.input = std::move(input), .includeNulls = in.accept("INCLUDE NULLS")};
    in.accept("EXCLUDE NULLS");
    in.expect("(");
    result.valueColumn = in.identifier();
    in.expect("FOR");
    result.nameColumn = in.identifier();
    in.expect("IN (");
    result.columns = in.commaList([&] { return selectItem(in); });
    in.expect(")");
    in.expect(")");
    return result;
}

Sample sample(Cursor& in, TableRefPtr input)
{
    in.acceptAny({"BERNOULLI", "ROW", "SYSTEM", "BLOCK"});
    in.expect("(");
    Sample result{.input = std::move(input), .amount = operand(in)};
    result.rows = in.accept("ROWS");
    in.expect(")");
    if (in.acceptAny({"SEED", "REPEATABLE"}))
        result.seed = primary(in);
    return result;
}

std::optional<Join> joinKeywords(Cursor& in)
{
    Join join{.natural = in.accept("NATURAL")};
    if (in.accept("LEFT"))
        join.kind = Join::Kind::Left;
    else if (in.accept("RIGHT"))
        join.kind = Join::Kind::Right;
    else if (in.accept("FULL"))
        join.kind = Join::Kind::Full;
    else if (!in.acceptAny({"INNER", "CROSS", "ASOF"}) && !join.natural && !in.sees("JOIN"))
        return {};
    if (join.kind != Join::Kind::Inner)
        in.accept("OUTER");
    in.expect("JOIN");
    return join;
}

TableRefPtr joinNode(const Cursor& in, Join join, Cursor::Chain& joins)
{
    joins.link();
    if (joins.links() > maxJoins)
        in.refuse("more than 256 joins in one FROM clause");
    const Span span = in.spanFrom(join.left->span.begin);
    return share({std::move(join), span});
}

// `left, right`. A chain of inner and left joins on the right means the same when `left` joins its
// first table, and then that table may be lateral and every ON may read `left`.
TableRefPtr commaJoin(const Cursor& in, const TableRefPtr& left, const TableRefPtr& right,
                      Cursor::Chain& joins)
{
    const auto* chain = std::get_if<Join>(&right->node);
    if (!chain || right->alias || chain->natural || !chain->usingColumns.empty() ||
        chain->kind == Join::Kind::Right || chain->kind == Join::Kind::Full)
        return joinNode(in, {.left = left, .right = right}, joins);
    Join moved = *chain;
    moved.left = commaJoin(in, left, chain->left, joins);
    return share({std::move(moved), right->span});
}

TableRefPtr joinedTables(Cursor& in, Cursor::Chain& joins)
{
    TableRefPtr left = tableFactor(in);
    while (true) {
        const bool asOf = in.sees("ASOF");
        std::optional<Join> join = joinKeywords(in);
        if (!join)
            return left;
        join->left = left;
        join->right = tableFactor(in);
        if (asOf) {
            in.expect("MATCH_CONDITION");
            join->matchCondition = primary(in);
        }
        if (in.accept("ON"))
            join->on = expression(in);
        else if (in.accept("USING"))
            join->usingColumns = in.identifierList();
        left = joinNode(in, std::move(*join), joins);
    }
}

} // namespace

TableRefPtr tableFactor(Cursor& in)
{
    const Cursor::Nesting nesting(in);
    const std::size_t start = in.offset();
    const bool lateral = in.accept("LATERAL");
    Cursor::Chain clauses(in);
    TableRef table = source(in);
    table.lateral = lateral;
    for (;; clauses.link()) {
        auto* named = std::get_if<NamedTable>(&table.node);
        const auto readPast = [&] {
            if (named)
                changesClause(in, *named);
            if (named && !named->past)
                named->past = timeTravel(in);
        };
        readPast();
        table.span = in.spanFrom(start);
        tableAlias(in, table);
        readPast();
        if (in.sees("MATCH_RECOGNIZE"))
            in.refuse("MATCH_RECOGNIZE");
        if (in.accept("PIVOT ("))
            table = {pivot(in, share(std::move(table)))};
        else if (in.accept("UNPIVOT"))
            table = {unpivot(in, share(std::move(table)))};
        else if (in.acceptAny({"SAMPLE", "TABLESAMPLE"}))
            table = {sample(in, share(std::move(table)))};
        else
            return share(std::move(table));
    }
}

TableRefPtr fromList(Cursor& in)
{
    Cursor::Chain joins(in);
    TableRefPtr left = joinedTables(in, joins);
    while (in.accept(","))
        left = commaJoin(in, left, joinedTables(in, joins), joins);
    return left;
}

} // namespace freshet::sql::grammar
