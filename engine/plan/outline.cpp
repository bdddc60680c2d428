#include "engine/plan/outline.h"

#include "engine/plan/limits.h"
#include "engine/plan/traverse.h"

#include <algorithm>
#include <map>

namespace freshet::plan {
namespace {

// DuckDB's planning takes twice as long with each grouping, window, subquery or list that stands on
// another. A materialized WITH query starts that count afresh.
constexpr std::size_t layersTogether = 12;

// Of a node as it is written, with all that it reads.
struct Extent {
    std::size_t size = 0;
    std::size_t operators = 0;
    std::size_t layers = 0;

    void add(const Extent& part)
    {
        size += part.size;
        operators += part.operators;
        layers = std::max(layers, part.layers);
        limits::size.check(size);
        limits::operators.check(operators);
    }
};

Extent ownExtent(const Plan& node)
{
    Extent own{.size = 1};
    for (const ExprPtr& expr : expressionsOf(node))
        own.size += expr->size;
    if (!node.as<Join>() && !node.as<Filter>() && !node.as<Shared>())
        own.size = std::max(own.size, node.columns.size());
    if (const auto* window = node.as<Window>())
        own.operators = window->functions.size();
    else if (node.as<Join>() || node.as<Group>())
        own.operators = 1;
    return own;
}

// Whether it reads nothing of an outer query, nor the last round of a recursion around it.
bool standsAlone(const PlanPtr& plan)
{
    std::set<std::string> relations;
    for (const PlanPtr& node : nodesOf(plan)) {
        if (const auto* scan = node->as<Scan>(); scan && scan->isLastRound)
            relations.insert(scan->relation);
        if (const auto* recursion = node->as<Recursive>())
            relations.erase(recursion->name);
    }
    return relations.empty() && freeColumns(plan).empty();
}

} // namespace

Outline outlineOf(const PlanPtr& root)
{
    const std::vector<PlanPtr> nodes = nodesOf(root);
    std::map<const Plan*, int> readers;
    for (const PlanPtr& node : nodes) {
        for (const PlanPtr& input : node->inputs)
            ++readers[input.get()];
    }
    Outline outline;
    std::map<const Plan*, Extent> extents;
    Extent whole;
    for (const PlanPtr& node : nodes) {
        Extent extent = ownExtent(*node);
        for (const PlanPtr& input : node->inputs)
            extent.add(extents.at(input.get()));
        const std::size_t beneath = extent.layers;
        (void)findInNode(*node, [&](const Expr& expr) {
            if (const auto* nested = expr.as<Subquery>()) {
                const Extent& inner = extents.at(nested->plan.get());
                extent.add({inner.size, inner.operators + 1, inner.layers + 1});
                outline.joins = true;
            }
            return false;
        });
        outline.joins = outline.joins || node->as<Join>();
        if (node->as<Group>() || node->as<Window>() || node->as<Expand>())
            ++extent.layers;
        limits::layers.check(extent.layers);

        const bool deep = extent.layers > beneath && extent.layers >= layersTogether &&
                          node != root && !node->as<Sort>();
        if ((deep || (node->as<Shared>() && readers[node.get()] > 1)) && standsAlone(node)) {
            outline.apart.insert(node.get());
            whole.add(extent);
            extent = {.size = 1};
        }
        extents[node.get()] = extent;
    }
    whole.add(extents.at(root.get()));
    return outline;
}

} // namespace freshet::plan
