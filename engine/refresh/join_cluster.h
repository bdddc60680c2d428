// Inner joins that stand on one another, taken apart so that they can be joined in any order.
#pragma once

#include "engine/refresh/stage.h"

namespace freshet::refresh {

class JoinCluster {
public:
    explicit JoinCluster(const RowNode& top);

    [[nodiscard]] const std::vector<const RowNode*>& inputs() const { return m_inputs; }
    // Whether equalities among these inputs link them all, so that they make no cross product.
    [[nodiscard]] bool areLinked(const std::vector<std::size_t>& some) const;
    // The conditions that these columns are enough for, each given out once.
    [[nodiscard]] plan::ExprPtr takeConditions(const plan::Columns& columns);

private:
    void add(const RowNode& node);

    std::vector<const RowNode*> m_inputs;
    std::vector<plan::ExprPtr> m_conditions;
};

} // namespace freshet::refresh
