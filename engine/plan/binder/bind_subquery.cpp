// Subqueries inside expressions.
#include "engine/plan/binder/binder_impl.h"
#include "engine/plan/change_scan.h"
#include "engine/plan/traverse.h"

#include <fmt/core.h>

namespace freshet::plan {
namespace {

// `x op ALL (q)` is `NOT (x opposite ANY (q))`.
Subquery::Comparison anyComparison(const sql::Subquery& node)
{
    using enum Subquery::Comparison;
    constexpr Subquery::Comparison opposites[] = {NotEqual, Equal,       GreaterOrEqual,
                                                  Greater,  LessOrEqual, Less};
    const auto index = static_cast<int>(node.comparison);
    return node.kind == sql::Subquery::Kind::All ? opposites[index]
                                                 : static_cast<Subquery::Comparison>(index);
}

ExprPtr exists(const PlanPtr& rows)
{
    return makeExpr(types::boolean, Subquery{Subquery::Kind::Exists, rows});
}

} // namespace

ExprPtr Binder::subquery(const sql::Expr& expr, const Scope& scope, bool onlyTruthMatters)
{
    const auto& node = std::get<sql::Subquery>(expr.node);
    if (tracking)
        throw untrackable("subqueries outside FROM", expr.span);
    note({Construct::Kind::Subquery, {}, node.query->span});
    const PlanPtr rows = query(*node.query, &scope).plan;
    if (node.kind == sql::Subquery::Kind::Exists)
        return exists(rows);

    const bool tuple = !expr.args.empty() && expr.args[0]->as<sql::Tuple>();
    const std::size_t width = tuple ? expr.args[0]->args.size() : 1;
    if (rows->columns.size() != width) {
        throw SqlError(
            ErrorCode::ArgumentType,
            fmt::format("the subquery has {} columns instead of {}", rows->columns.size(), width),
            node.query->span, "Select one column for each value that it stands for.");
    }
    if (node.kind == sql::Subquery::Kind::Scalar)
        return makeExpr(rows->columns[0].type, Subquery{Subquery::Kind::Scalar, rows});

    const Subquery::Comparison comparison = anyComparison(node);
    const bool negated = node.kind == sql::Subquery::Kind::All;
    ExprPtr any;
    if (tuple) {
        if (comparison != Subquery::Comparison::Equal)
            return expression(*expr.args[0], scope); // Raises the error for a misplaced list.
        std::vector<ExprPtr> pairs;
        for (std::size_t i = 0; i < width; ++i) {
            const ExprPtr value = expression(*expr.args[0]->args[i], scope);
            refuseAggregates(value, "a list before IN", expr.span);
            pairs.push_back(
                compare(sql::Comparison::Equal, value, rows->columns[i].ref(), expr.span));
        }
        const ExprPtr same = allOf(std::move(pairs));
        any = exists(filter(rows, same));
        if (!onlyTruthMatters || negated) {
            const ExprPtr unknown = exists(filter(rows, operation(Operator::IsNull, {same})));
            any = anyOf({any, allOf({unknown, nullOf(types::boolean)})});
        }
    } else {

        const std::vector<ExprPtr> sides =
            comparable({expression(*expr.args[0], scope), rows->columns[0].ref()}, site(expr.span));
        Definitions candidate;
        candidate.add(sides[1]);
        any =
            makeExpr(types::boolean,
                     Subquery{Subquery::Kind::Any, project(rows, std::move(candidate)), comparison},
                     {sides[0]});
    }
    return negated ? operation(Operator::Not, {any}) : any;
}

} // namespace freshet::plan
