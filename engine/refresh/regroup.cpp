#include "engine/refresh/regroup.h"

#include "engine/plan/hazard.h"
#include "engine/plan/traverse.h"
#include "engine/refresh/normalize.h"

#include <algorithm>
#include <map>
#include <utility>

namespace freshet::refresh {
namespace {

using namespace plan;

bool isCount(const ExprPtr& aggregate)
{
    return aggregate->as<Aggregate>()->kind == Aggregate::Kind::Count;
}

// `value` stands for `aggregate`, but is NULL where that was over no rows.
ExprPtr orEmpty(const ExprPtr& aggregate, const ExprPtr& value)
{
    return call(aggregate->type, isCount(aggregate) ? "coalesce({0}, 0)" : "{0}", {value});
}

// `aggregate` from its values for parts of the group, by one more of `outer`.
ExprPtr combined(const ExprPtr& aggregate, const ExprPtr& partial, Definitions& outer)
{
    const auto kind = isCount(aggregate) ? Aggregate::Kind::Sum : aggregate->as<Aggregate>()->kind;
    return orEmpty(aggregate, outer.addOnce(aggregateOf(kind, partial)).ref());
}

// Whether it may be computed for rows that the query would never have reached.
bool isHarmless(const ExprPtr& expr)
{
    return !readsOutsideRow(expr) &&
           !originOf(expr, [](ColumnId id) { return Origin{id}; }).fallible;
}

// For an equality between the two sides: adds the right one's value to `keys`, and gives the
// equality with that key. Null for any other condition.
ExprPtr onKey(const ExprPtr& condition, const Columns& left, const Columns& right,
              Definitions& keys)
{
    if (!condition->is(Operator::Equal) || !isHarmless(condition))
        return nullptr;
    for (const int own : {0, 1}) {
        const ExprPtr& key = condition->args[own];
        const ExprPtr& other = condition->args[1 - own];
        if (readsOnly(key, right) && !readsOnly(key, {}) && readsOnly(other, left))
            return operation(Operator::Equal, {other, keys.addOnce(key).ref()});
    }
    return nullptr;
}

// The subquery's value, once `rows` has been joined to its groups. Null if it has no such form.
ExprPtr fromGroups(const PlanPtr& subquery, PlanPtr& rows)
{
    std::map<ColumnId, ExprPtr> values;
    PlanPtr node = subquery;
    for (; node->as<Project>(); node = node->inputs[0]) {
        for (std::size_t i = 0; i < node->columns.size(); ++i) {
            const ExprPtr& expr = node->as<Project>()->exprs[i];
            if (!subqueriesIn(expr).empty())
                return nullptr;
            if (!sameExpr(expr, node->columns[i].ref()))
                values[node->columns[i].id] = expr;
        }
    }
    const auto* details = node->as<Group>();
    if (!details || !details->keys.empty() || !node->inputs[0]->as<Filter>())
        return nullptr;
    const PlanPtr& source = node->inputs[0]->inputs[0];
    Definitions keys, aggregates;
    std::vector<ExprPtr> own, on;
    for (const ExprPtr& part : conjuncts(node->inputs[0]->as<Filter>()->condition)) {
        if (readsOnly(part, source->columns))
            own.push_back(part);
        else if (!on.emplace_back(onKey(part, rows->columns, source->columns, keys)))
            return nullptr;
    }
    for (std::size_t i = 0; i < details->aggregates.size(); ++i) {
        const ExprPtr& aggregate = details->aggregates[i];
        if (!isMergeable(aggregate) || !readsOnly(aggregate, source->columns) ||
            !std::ranges::all_of(aggregate->args, isHarmless))
            return nullptr;
        values[node->columns[i].id] = orEmpty(aggregate, aggregates.addOnce(aggregate).ref());
    }
    if (on.empty() || !freeColumns(source).empty())
        return nullptr;
    const PlanPtr groups =
        group(filter(source, allOf(std::move(own))), std::move(keys), std::move(aggregates));
    rows = join(Join::Kind::Left, rows, groups, allOf(std::move(on)));
    const ExprMap inlined = [&](const ExprPtr& expr) -> ExprPtr {
        const auto* ref = expr->as<ColumnRef>();
        return ref && values.contains(ref->id) ? rewrite(values.at(ref->id), inlined) : nullptr;
    };
    return rewrite(subquery->columns[0].ref(), inlined);
}

} // namespace

PlanPtr splitDistinct(const PlanPtr& node)
{
    const auto& details = std::get<Group>(node->node);
    ExprPtr distinct;
    for (const ExprPtr& aggregate : details.aggregates) {
        Aggregate plain = std::get<Aggregate>(aggregate->node);
        const bool wasDistinct = std::exchange(plain.distinct, false);
        if (!isMergeable(makeExpr(aggregate->type, plain, aggregate->args)) ||
            (wasDistinct && (!aggregate->args[0]->as<ColumnRef>() ||
                             (distinct && !sameExpr(distinct, aggregate->args[0])))))
            return node;
        distinct = wasDistinct ? aggregate->args[0] : distinct;
    }
    if (!distinct)
        return node;

    Definitions innerKeys, innerAggregates, outerKeys, outerAggregates, outputs;
    for (const ExprPtr& key : details.keys)
        outputs.exprs.push_back(outerKeys.add(innerKeys.addOnce(key).ref()).ref());
    const ExprPtr value = innerKeys.addOnce(distinct).ref();
    for (const ExprPtr& aggregate : details.aggregates) {
        const auto& function = std::get<Aggregate>(aggregate->node);
        outputs.exprs.push_back(
            function.distinct
                ? call(aggregate->type, "{0}",
                       {outerAggregates.addOnce(aggregateOf(function.kind, value)).ref()})
                : combined(aggregate, innerAggregates.addOnce(aggregate).ref(), outerAggregates));
    }
    outputs.columns = node->columns;
    return project(group(group(node->inputs[0], std::move(innerKeys), std::move(innerAggregates)),
                         std::move(outerKeys), std::move(outerAggregates)),
                   std::move(outputs));
}

PlanPtr groupBeforeJoin(const PlanPtr& node)
{
    const auto& details = std::get<Group>(node->node);
    const auto* joined = node->inputs[0]->as<Join>();
    if (!joined || joined->kind != Join::Kind::Left || joined->lateral)
        return node;
    const PlanPtr& left = node->inputs[0]->inputs[0];
    const PlanPtr& right = node->inputs[0]->inputs[1];
    const auto isLeft = [&](const ExprPtr& e) { return readsOnly(e, left->columns); };
    const auto isGroup = [](const PlanPtr& part) { return part->as<Group>() != nullptr; };
    if (!std::ranges::all_of(details.keys, isLeft) ||
        std::ranges::any_of(nodesOf(right), isGroup) ||
        !std::ranges::all_of(details.aggregates, isMergeable) ||
        std::ranges::all_of(details.aggregates, isLeft))
        return node;

    Definitions innerKeys, innerAggregates, outerKeys, outerAggregates, outputs{node->columns};
    std::vector<ExprPtr> on;
    for (const ExprPtr& part : conjuncts(joined->on)) {
        if (!on.emplace_back(onKey(part, left->columns, right->columns, innerKeys)))
            return node;
    }
    for (std::size_t i = 0; i < details.keys.size(); ++i)
        outputs.exprs.push_back(outerKeys.define(node->columns[i], details.keys[i]).ref());
    for (const ExprPtr& aggregate : details.aggregates) {
        const auto kind = aggregate->as<Aggregate>()->kind;
        if (aggregate->args.empty()) {
            // A left row without a match still counts once.
            const ExprPtr rows =
                call(types::bigint, "coalesce({0}, 1)", {innerAggregates.addOnce(aggregate).ref()});
            outputs.exprs.push_back(combined(aggregate, rows, outerAggregates));
        } else if (isLeft(aggregate) &&
                   (kind == Aggregate::Kind::Min || kind == Aggregate::Kind::Max)) {
            outputs.exprs.push_back(outerAggregates.addOnce(aggregate).ref());
        } else if (!isLeft(aggregate) && aggregate->args[0]->as<ColumnRef>()) {
            outputs.exprs.push_back(
                combined(aggregate, innerAggregates.addOnce(aggregate).ref(), outerAggregates));
        } else {
            return node;
        }
    }
    if (on.empty())
        return node;
    const PlanPtr groups =
        withPlainArguments(group(right, std::move(innerKeys), std::move(innerAggregates)));
    const PlanPtr rows = join(Join::Kind::Left, left, groups, allOf(std::move(on)));
    return project(
        withPlainArguments(group(rows, std::move(outerKeys), std::move(outerAggregates))),
        std::move(outputs));
}

PlanPtr joinCorrelatedAggregates(const PlanPtr& node)
{
    if ((!node->as<Filter>() && !node->as<Project>()) ||
        !findInNode(*node, [](const Expr& e) { return e.as<Subquery>(); }) ||
        !freeColumns(node).empty())
        return node;
    PlanPtr rows = node->inputs[0];
    const PlanPtr changed = rebuild(node, node->inputs, [&](const ExprPtr& expr) {
        return rewrite(expr, [&](const ExprPtr& part) {
            const auto* nested = part->as<Subquery>();
            return nested && nested->kind == Subquery::Kind::Scalar ? fromGroups(nested->plan, rows)
                                                                    : nullptr;
        });
    });
    return rows == node->inputs[0] ? node : select(rebuild(changed, {rows}), node->columns);
}

} // namespace freshet::refresh
