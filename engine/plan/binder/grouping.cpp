#include "engine/plan/binder/grouping.h"

#include "engine/plan/functions/coercion.h"
#include "engine/plan/traverse.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::plan {
namespace {

bool isGroupingCall(const Expr& expr)
{
    return expr.as<Aggregate>() && expr.as<Aggregate>()->function.empty();
}

// Groups by the values' equality keys. Where a key is not the value itself, as with a
// TIMESTAMP_TZ, the group shows its least value.
PlanPtr groupByValues(const PlanPtr& input, const Definitions& values, Definitions aggregates)
{
    Definitions keys;
    for (std::size_t i = 0; i < values.exprs.size(); ++i) {
        const ExprPtr key = equalityKey(values.exprs[i]);
        if (key == values.exprs[i]) {
            keys.define(values.columns[i], key);
        } else {
            keys.add(key);
            aggregates.define(values.columns[i],
                              aggregateOf(Aggregate::Kind::Min, values.exprs[i]));
        }
    }
    return group(input, std::move(keys), std::move(aggregates));
}

} // namespace

ExprPtr groupingCall(std::vector<ExprPtr> keys)
{
    return makeExpr(types::bigint, Aggregate{.name = "GROUPING"}, std::move(keys));
}

Grouping::Grouping(PlanPtr input, const std::vector<std::vector<ExprPtr>>& sets)
    : m_input(std::move(input))
{
    for (const auto& set : sets) {
        for (const ExprPtr& key : set) {
            // A plain column keeps its id, so that subqueries can go on reading it.
            const auto* ref = key->as<ColumnRef>();
            if (!keyIndex(key))
                m_keys.define(ref && contains(m_input->columns, ref->id)
                                  ? Column{ref->id, key->type}
                                  : Column::fresh(key->type),
                              key);
        }
    }
    m_sets.assign(std::max<std::size_t>(sets.size(), 1), Set(m_keys.exprs.size()));
    for (std::size_t i = 0; i < sets.size(); ++i) {
        for (const ExprPtr& key : sets[i])
            m_sets[i][keyIndex(key).value()] = true;
    }
}

std::optional<std::size_t> Grouping::keyIndex(const ExprPtr& expr) const
{
    for (std::size_t i = 0; i < m_keys.exprs.size(); ++i) {
        if (sameExpr(m_keys.exprs[i], expr))
            return i;
    }
    return {};
}

ExprPtr Grouping::resolveGrouping(const Expr& grouping) const
{
    if (grouping.args.size() > 59) // A bit for each, in 18 digits.
        throw SqlError(ErrorCode::ArgumentCount, "GROUPING takes at most 59 arguments");
    std::string sql = "CASE {0}";
    for (std::size_t set = 0; set < m_sets.size(); ++set) {
        std::int64_t mask = 0;
        for (const ExprPtr& arg : grouping.args) {
            const std::optional<std::size_t> key = keyIndex(arg);
            if (!key) {
                throw SqlError(ErrorCode::NotGrouped, "an argument of GROUPING is not in GROUP BY",
                               {}, "Pass it only grouping keys.");
            }
            mask = mask * 2 + (m_sets[set][*key] ? 0 : 1);
        }
        sql += fmt::format(" WHEN {} THEN {}", set, mask);
    }
    return call(types::bigint, sql + " END",
                {m_sets.size() == 1 ? integerLiteral(0) : m_setNumber.ref()});
}

ExprPtr Grouping::lift(const ExprPtr& expr)
{
    return rewrite(expr, [&](const ExprPtr& node) -> ExprPtr {
        if (isGroupingCall(*node))
            return resolveGrouping(*node);
        if (isAggregate(*node))
            return m_aggregates.addOnce(node).ref();
        const std::optional<std::size_t> key = keyIndex(node);
        // A literal inside a call may be a format or a unit, which must stay a constant.
        if (!key || (node->as<Literal>() && (node != expr || m_sets.size() == 1)))
            return nullptr;
        return m_keys.columns[*key].ref();
    });
}

const Expr* Grouping::ungrouped(const ExprPtr& lifted) const
{
    const auto lost = [&](ColumnId id) {
        return contains(m_input->columns, id) && !contains(m_keys.columns, id);
    };
    return findNode(lifted, [&](const Expr& node) {
        if (const auto* nested = node.as<Subquery>())
            return std::ranges::any_of(freeColumns(nested->plan), lost);
        return node.as<ColumnRef>() && lost(node.as<ColumnRef>()->id);
    });
}

PlanPtr Grouping::planFor(const PlanPtr& input, std::size_t setIndex) const
{
    Definitions keys;
    Definitions outputs;
    for (std::size_t i = 0; i < m_keys.exprs.size(); ++i) {
        const Column& key = m_keys.columns[i];
        outputs.add(m_sets[setIndex][i] ? keys.add(m_keys.exprs[i]).ref() : nullOf(key.type));
    }
    const Definitions aggregates{freshCopies(m_aggregates.columns), m_aggregates.exprs};
    outputs.keep(aggregates.columns);
    outputs.add(integerLiteral(static_cast<std::int64_t>(setIndex)));
    return project(groupByValues(input, keys, aggregates), std::move(outputs));
}

PlanPtr Grouping::plan() const
{
    if (m_sets.size() == 1)
        return groupByValues(m_input, m_keys, m_aggregates);
    // Every set must see the same rows, and the input may be costly or volatile.
    const PlanPtr input = makePlan(Shared{}, {m_input}, m_input->columns);
    std::vector<PlanPtr> branches;
    for (std::size_t set = 0; set < m_sets.size(); ++set)
        branches.push_back(planFor(input, set));
    return unionAll(std::move(branches),
                    m_keys.columns + m_aggregates.columns + Columns{m_setNumber});
}

PlanPtr distinctRows(const PlanPtr& input, const Columns& columns)
{
    return select(groupByValues(input, {columns, refs(columns)}, {}), columns);
}

PlanPtr extractWindows(PlanPtr input, const std::vector<ExprPtr*>& exprs)
{
    const auto innermost = [](const ExprPtr& node) {
        return isWindow(*node) && std::ranges::none_of(children(*node), [](const ExprPtr& child) {
                   return findNode(child, isWindow);
               });
    };
    while (true) {
        Definitions functions;
        for (ExprPtr* expr : exprs) {
            *expr = rewrite(*expr, [&](const ExprPtr& node) {
                return innermost(node) ? functions.addOnce(node).ref() : nullptr;
            });
        }
        if (functions.exprs.empty())
            return input;
        input = window(input, std::move(functions));
    }
}

} // namespace freshet::plan
