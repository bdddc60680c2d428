#include "engine/refresh/join_cluster.h"

#include <algorithm>

namespace freshet::refresh {

using namespace plan;

JoinCluster::JoinCluster(const RowNode& top)
{
    add(top);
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
    std::vector<std::size_t> left(some.begin() + 1, some.end());
    Columns reached = m_inputs[some[0]]->plan->columns;
    const auto isNext = [&](std::size_t index) {
        const Columns& columns = m_inputs[index]->plan->columns;
        return std::ranges::any_of(m_conditions, [&](const ExprPtr& e) {
            return e->is(Operator::Equal) && readsOnly(e, reached + columns) &&
                   !readsOnly(e, reached) && !readsOnly(e, columns);
        });
    };
    while (!left.empty()) {
        const auto next = std::ranges::find_if(left, isNext);
        if (next == left.end())
            return false;
        reached = reached + m_inputs[*next]->plan->columns;
        left.erase(next);
    }
    return true;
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
