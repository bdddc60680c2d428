#include "engine/refresh/normalize.h"

#include "engine/plan/traverse.h"
#include "engine/refresh/regroup.h"

#include <algorithm>
#include <utility>

namespace freshet::refresh {
namespace {

using namespace plan;
using Conditions = std::vector<ExprPtr>;

template <typename Test>
Conditions extract(Conditions& conditions, const Test& test)
{
    const auto rest = std::stable_partition(conditions.begin(), conditions.end(),
                                            [&](const ExprPtr& e) { return !test(e); });
    Conditions taken(rest, conditions.end());
    conditions.erase(rest, conditions.end());
    return taken;
}

Conditions extractFor(Conditions& conditions, const PlanPtr& side)
{
    return extract(conditions, [&](const ExprPtr& e) { return readsOnly(e, side->columns); });
}

// Applies conditions that read the row alone, as low in the joins of `input` as they can go.
PlanPtr pushDown(const PlanPtr& input, Conditions conditions)
{
    if (conditions.empty())
        return input;
    if (const auto* below = input->as<Filter>(); below && readsOutsideRow(below->condition))
        return filter(pushDown(input->inputs[0], std::move(conditions)), below->condition);
    const auto* node = input->as<Join>();
    if (!node || node->lateral ||
        (node->kind != Join::Kind::Inner && node->kind != Join::Kind::Left))
        return filter(input, allOf(std::move(conditions)));
    const PlanPtr left = pushDown(input->inputs[0], extractFor(conditions, input->inputs[0]));
    if (node->kind == Join::Kind::Left)
        return filter(join(node->kind, left, input->inputs[1], node->on),
                      allOf(std::move(conditions)));
    const PlanPtr right = pushDown(input->inputs[1], extractFor(conditions, input->inputs[1]));
    conditions.insert(conditions.begin(), node->on);
    return join(node->kind, left, right, allOf(std::move(conditions)));
}

PlanPtr layeredFilter(PlanPtr input, Conditions conditions)
{
    const Conditions correlated =
        extract(conditions, [&](const ExprPtr& e) { return !readsOnly(e, input->columns); });
    const Conditions outside = extract(conditions, readsOutsideRow);
    input = filter(pushDown(input, std::move(conditions)), allOf(outside));
    return filter(input, allOf(correlated));
}

// Computes on one side each part of a join condition that reads outside the row.
ExprPtr hoistFromCondition(const ExprPtr& on, PlanPtr& left, PlanPtr& right)
{
    return rewrite(on, [&](const ExprPtr& node) -> ExprPtr {
        if (!readsOutsideRow(node))
            return node;
        PlanPtr* side = readsOnly(node, left->columns)    ? &left
                        : readsOnly(node, right->columns) ? &right
                                                          : nullptr;
        if (!side)
            return nullptr;
        Definitions value;
        value.add(node);
        *side = extend(*side, value);
        return value.columns[0].ref();
    });
}

PlanPtr fullJoin(PlanPtr left, PlanPtr right, const ExprPtr& on)
{
    for (PlanPtr* side : {&left, &right})
        *side = makePlan(Shared{}, {*side}, (*side)->columns);
    Definitions padded;
    for (const Column& column : left->columns)
        padded.add(nullOf(column.type));
    padded.keep(right->columns);
    return unionAll({join(Join::Kind::Left, left, right, on),
                     project(join(Join::Kind::Anti, right, left, on), std::move(padded))},
                    left->columns + right->columns);
}

// A lateral query that only filters and projects other rows is an ordinary join with them.
PlanPtr flattenLateral(const PlanPtr& node)
{
    const PlanPtr& right = node->inputs[1];
    if (node->as<Join>()->kind != Join::Kind::Inner)
        return node;
    std::vector<PlanPtr> steps;
    PlanPtr base = right;
    for (; !freeColumns(base).empty(); base = base->inputs[0]) {
        if (!base->as<Filter>() && !base->as<Project>())
            return node;
        steps.push_back(base);
    }
    PlanPtr rows = join(Join::Kind::Inner, node->inputs[0], base, booleanLiteral(true));
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        if (const auto* condition = (*step)->as<Filter>()) {
            rows = layeredFilter(rows, conjuncts(condition->condition));
        } else {
            Definitions outputs{(*step)->columns, (*step)->as<Project>()->exprs};
            outputs.keep(node->inputs[0]->columns);
            rows = project(rows, std::move(outputs));
        }
    }
    return select(layeredFilter(rows, conjuncts(node->as<Join>()->on)), node->columns);
}

PlanPtr normalizeJoin(const PlanPtr& node, const Join& details)
{
    if (details.lateral)
        return flattenLateral(node);
    PlanPtr left = node->inputs[0];
    PlanPtr right = node->inputs[1];
    Conditions conditions = conjuncts(details.on);
    if (details.kind == Join::Kind::Inner)
        return layeredFilter(join(details.kind, left, right, booleanLiteral(true)),
                             std::move(conditions));
    if (details.kind == Join::Kind::AsOf)
        return node;
    if (details.kind == Join::Kind::Left)
        right = layeredFilter(right, extractFor(conditions, right));
    const ExprPtr on = hoistFromCondition(allOf(std::move(conditions)), left, right);
    const PlanPtr joined = details.kind == Join::Kind::Full ? fullJoin(left, right, on)
                                                            : join(details.kind, left, right, on);
    return joined->columns.size() == node->columns.size() ? joined : select(joined, node->columns);
}

// Functions whose partitions have no key in common go into separate nodes.
PlanPtr splitWindow(const PlanPtr& node)
{
    const auto& functions = std::get<Window>(node->node).functions;
    const std::size_t first = node->inputs[0]->columns.size();
    std::vector<std::pair<Conditions, Definitions>> layers;
    for (std::size_t i = 0; i < functions.size(); ++i) {
        const Conditions& keys = functions[i]->as<Aggregate>()->over->partition;
        const auto isKey = [&](const ExprPtr& e) {
            return std::ranges::any_of(keys, [&](const ExprPtr& key) { return sameExpr(key, e); });
        };
        auto layer = std::ranges::find_if(layers, [&](const auto& candidate) {
            return keys.empty() ? candidate.first.empty()
                                : std::ranges::any_of(candidate.first, isKey);
        });
        if (layer == layers.end())
            layer = layers.insert(layers.end(), {keys, {}});
        layer->first = extract(layer->first, isKey);
        layer->second.define(node->columns[first + i], functions[i]);
    }
    PlanPtr rows = node->inputs[0];
    for (auto& layer : layers)
        rows = withPlainArguments(window(rows, std::move(layer.second)));
    return layers.size() == 1 ? rows : select(rows, node->columns);
}

PlanPtr normalizeNode(const PlanPtr& node)
{
    if (const auto* condition = node->as<Filter>())
        return layeredFilter(node->inputs[0], conjuncts(condition->condition));
    // What reads an outer query is run as it is, for the outer rows that need it.
    if (node->inputs.empty() || node->as<Project>() || node->as<Shared>() ||
        !freeColumns(node).empty())
        return node;
    if (const auto* details = node->as<Join>())
        return normalizeJoin(node, *details);
    if (node->as<Group>()) {
        const PlanPtr early = groupBeforeJoin(node);
        return early != node ? early : splitDistinct(withPlainArguments(node));
    }
    if (node->as<Window>())
        return splitWindow(node);
    return node->as<Sort>() || node->as<Expand>() ? withPlainArguments(node) : node;
}

} // namespace

PlanPtr withPlainArguments(const PlanPtr& node)
{
    Definitions computed;
    const auto plain = [&](const ExprPtr& value) {
        const bool constant = freeColumns(value).empty() && !readsOutsideRow(value);
        return constant || value->as<ColumnRef>() ? value : computed.addOnce(value).ref();
    };
    const PlanPtr changed = rebuild(node, node->inputs, [&](const ExprPtr& expr) {
        if (expr->as<Aggregate>())
            return mapChildren(expr, plain);
        return node->as<Group>() && !expr->as<ColumnRef>() ? computed.addOnce(expr).ref()
                                                           : plain(expr);
    });
    const PlanPtr result = rebuild(changed, {extend(node->inputs[0], computed)});
    return result->columns.size() == node->columns.size() ? result : select(result, node->columns);
}

bool readsOutsideRow(const ExprPtr& expr)
{
    return findNode(expr, [](const Expr& node) { return node.as<Now>() || node.as<Subquery>(); });
}

bool readsClock(const Plan& node)
{
    return findInNode(node, [](const Expr& e) { return e.as<Now>(); });
}

bool isMergeable(const ExprPtr& aggregate)
{
    const auto& function = std::get<Aggregate>(aggregate->node);
    return function.kind <= Aggregate::Kind::Max && !function.distinct && function.finish.empty() &&
           function.order.empty() && aggregate->args.size() <= 1;
}

PlanPtr normalize(const PlanPtr& query)
{
    return prune(transform(transform(query, joinCorrelatedAggregates), normalizeNode));
}

} // namespace freshet::refresh
