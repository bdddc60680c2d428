#include "engine/refresh/join_cluster.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace freshet::refresh {

using namespace plan;

JoinCluster::JoinCluster(const RowNode& top)
{
    add(top);
    for (const ExprPtr& condition : m_conditions) {
        if (!condition->is(Operator::Equal))
            continue;
        const ColumnSet read = freeColumns(condition);
        m_links.emplace_back();
        for (std::size_t i = 0; i < m_inputs.size(); ++i) {
            if (readsAnyOf(read, m_inputs[i]->plan->columns))
                m_links.back().push_back(i);
        }
    }
}

void JoinCluster::add(const RowNode& node)
{
    const auto* details = node.plan->as<Join>();
    if (!details || details->kind != Join::Kind::Inner) {
        m_inputs.push_back(&node);
        return;
    }
    for (const RowNodePtr& input : node.inputs)
        add(*input);
    std::ranges::move(conjuncts(details->on), std::back_inserter(m_conditions));
}

bool JoinCluster::areLinked(const std::vector<std::size_t>& some) const
{
    std::set<std::size_t> left(some.begin() + 1, some.end());
    std::set<std::size_t> reached{some[0]};
    const auto isAhead = [&](std::size_t input) { return !reached.contains(input); };
    for (std::size_t before = 0; before < reached.size();) {
        before = reached.size();
        for (const std::vector<std::size_t>& link : m_links) {
            if (link.size() < 2 || std::ranges::count_if(link, isAhead) != 1)
                continue;
            if (const std::size_t next = *std::ranges::find_if(link, isAhead); left.erase(next) > 0)
                reached.insert(next);
        }
    }
    return left.empty();
}

JoinCluster::Order JoinCluster::order(const std::vector<Role>& roles) const
{
    std::vector<std::size_t> inputs(roles.size());
    std::iota(inputs.begin(), inputs.end(), 0);
    std::vector<std::size_t> lookups;
    for (std::size_t i = inputs.size(); i > 0 && inputs.size() > 1;) {
        const std::size_t candidate = inputs[--i];
        std::vector<std::size_t> others = inputs;
        std::erase(others, candidate);
        if (roles[candidate] == Role::Lookup && areLinked(others)) {
            lookups.insert(lookups.begin(), candidate);
            inputs = std::move(others);
            i = inputs.size();
        }
    }
    std::stable_partition(inputs.begin(), inputs.end(),
                          [&](std::size_t input) { return roles[input] != Role::Late; });
    const std::size_t firstLookup = inputs.size();
    inputs.insert(inputs.end(), lookups.begin(), lookups.end());
    return {std::move(inputs), firstLookup};
}

ExprPtr JoinCluster::takeConditions(const Columns& columns)
{
    std::vector<ExprPtr> taken, waiting;
    for (const ExprPtr& condition : m_conditions)
        (readsOnly(condition, columns) ? taken : waiting).push_back(condition);
    m_conditions = std::move(waiting);
    return allOf(std::move(taken));
}

} // namespace freshet::refresh
