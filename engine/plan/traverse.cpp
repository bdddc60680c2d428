#include "engine/plan/traverse.h"

#include <algorithm>
#include <map>

namespace freshet::plan {
namespace {

// Visits each expression of a node that may be const or not.
template <typename Node, typename Visit>
void eachExpression(Node& node, const Visit& visit)
{
    const auto all = [&](auto& exprs) { std::ranges::for_each(exprs, visit); };
    if (auto* values = std::get_if<Values>(&node)) {
        std::ranges::for_each(values->rows, all);
    } else if (auto* filter = std::get_if<Filter>(&node)) {
        visit(filter->condition);
    } else if (auto* project = std::get_if<Project>(&node)) {
        all(project->exprs);
    } else if (auto* join = std::get_if<Join>(&node)) {
        visit(join->on);
    } else if (auto* group = std::get_if<Group>(&node)) {
        all(group->keys);
        all(group->aggregates);
    } else if (auto* window = std::get_if<Window>(&node)) {
        all(window->functions);
    } else if (auto* expand = std::get_if<Expand>(&node)) {
        all(expand->args);
    } else if (auto* sort = std::get_if<Sort>(&node)) {
        for (auto& key : sort->keys)
            visit(key.expr);
    }
}

// For the nodes that pass on their inputs' columns, what those now are.
Columns columnsOver(const Plan& plan, const std::vector<PlanPtr>& inputs)
{
    if (const auto* node = plan.as<Join>())
        return join(node->kind, inputs[0], inputs[1], node->on)->columns;
    if (plan.as<Filter>() || plan.as<Sort>() || plan.as<Shared>() || plan.as<Window>() ||
        plan.as<Expand>()) {
        const auto passed = static_cast<std::ptrdiff_t>(plan.inputs[0]->columns.size());
        return inputs[0]->columns + Columns(plan.columns.begin() + passed, plan.columns.end());
    }
    return plan.columns;
}

void collect(const PlanPtr& plan, std::set<const Plan*>& seen, std::vector<PlanPtr>& nodes)
{
    if (!seen.insert(plan.get()).second)
        return;
    for (const PlanPtr& input : plan->inputs)
        collect(input, seen, nodes);
    eachExpression(plan->node, [&](const ExprPtr& expr) {
        for (const ExprPtr& subquery : subqueriesIn(expr))
            collect(subquery->as<Subquery>()->plan, seen, nodes);
    });
    nodes.push_back(plan);
}

void addReferences(const ExprPtr& expr, ColumnSet& columns)
{
    (void)findNode(expr, [&](const Expr& node) {
        if (const auto* ref = node.as<ColumnRef>())
            columns.insert(ref->id);
        return false;
    });
}

} // namespace

std::vector<ExprPtr> expressionsOf(const Plan& plan)
{
    std::vector<ExprPtr> result;
    eachExpression(plan.node, [&](const ExprPtr& expr) { result.push_back(expr); });
    return result;
}

const Expr* findInNode(const Plan& plan, const std::function<bool(const Expr&)>& matches)
{
    const Expr* found = nullptr;
    eachExpression(plan.node,
                   [&](const ExprPtr& expr) { found = found ? found : findNode(expr, matches); });
    return found;
}

std::vector<ExprPtr> subqueriesIn(const ExprPtr& expr)
{
    std::vector<ExprPtr> result;
    if (!findNode(expr, [](const Expr& node) { return node.as<Subquery>() != nullptr; }))
        return result;
    (void)rewrite(expr, [&](const ExprPtr& node) {
        if (node->as<Subquery>())
            result.push_back(node);
        return nullptr;
    });
    return result;
}

PlanPtr rebuild(const PlanPtr& plan, std::vector<PlanPtr> inputs, const ExprMap& map)
{
    Plan::Node node = plan->node;
    bool changed = inputs != plan->inputs;
    if (map) {
        eachExpression(node, [&](ExprPtr& expr) {
            ExprPtr mapped = map(expr);
            changed = changed || mapped != expr;
            expr = std::move(mapped);
        });
    }
    if (!changed)
        return plan;
    Columns columns = columnsOver(*plan, inputs);
    return makePlan(std::move(node), std::move(inputs), std::move(columns));
}

ExprPtr mapSubqueries(const ExprPtr& expr, const std::function<PlanPtr(const PlanPtr&)>& map)
{
    ExprPtr result =
        mapChildren(expr, [&](const ExprPtr& child) { return mapSubqueries(child, map); });
    const auto* subquery = result->as<Subquery>();
    if (!subquery)
        return result;
    Subquery mapped = *subquery;
    mapped.plan = map(subquery->plan);
    return mapped.plan == subquery->plan ? result : makeExpr(result->type, mapped, result->args);
}

std::vector<PlanPtr> nodesOf(const PlanPtr& plan)
{
    std::set<const Plan*> seen;
    std::vector<PlanPtr> nodes;
    collect(plan, seen, nodes);
    return nodes;
}

PlanPtr transform(const PlanPtr& plan, const std::function<PlanPtr(const PlanPtr&)>& change)
{
    std::map<const Plan*, PlanPtr> done;
    const std::function<PlanPtr(const PlanPtr&)> changed = [&](const PlanPtr& node) {
        return done.at(node.get());
    };
    for (const PlanPtr& node : nodesOf(plan)) {
        std::vector<PlanPtr> inputs;
        std::ranges::transform(node->inputs, std::back_inserter(inputs), changed);
        done[node.get()] = change(rebuild(
            node, std::move(inputs), [&](const ExprPtr& e) { return mapSubqueries(e, changed); }));
    }
    return changed(plan);
}

ColumnSet freeColumns(const ExprPtr& expr)
{
    ColumnSet columns;
    addReferences(expr, columns);
    for (const ExprPtr& subquery : subqueriesIn(expr))
        columns.merge(freeColumns(subquery->as<Subquery>()->plan));
    return columns;
}

ColumnSet freeColumns(const PlanPtr& plan)
{
    const std::vector<PlanPtr> nodes = nodesOf(plan);
    ColumnSet columns;
    for (const PlanPtr& node : nodes)
        eachExpression(node->node, [&](const ExprPtr& expr) { addReferences(expr, columns); });
    for (const PlanPtr& node : nodes) {
        for (const Column& column : node->columns)
            columns.erase(column.id);
    }
    return columns;
}

bool readsOnly(const ExprPtr& expr, const Columns& columns)
{
    return std::ranges::all_of(freeColumns(expr),
                               [&](ColumnId id) { return contains(columns, id); });
}

bool readsAnyOf(const ColumnSet& read, const Columns& columns)
{
    return std::ranges::any_of(columns, [&](const Column& c) { return read.contains(c.id); });
}

} // namespace freshet::plan
