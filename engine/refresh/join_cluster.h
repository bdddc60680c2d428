// Inner joins that stand on one another, taken apart so that they can be joined in any order.
#pragma once

#include "engine/refresh/stage.h"

namespace freshet::refresh {

class JoinCluster {
public:
    explicit JoinCluster(const RowNode& top);

    [[nodiscard]] const std::vector<const RowNode*>& inputs() const { return m_inputs; }
    enum class Role : std::uint8_t {
        Early, // Large, or changed.
        Late, // It has a term of both states, which must be split to meet a changed input after it.
        Lookup, // Small and unchanged. It comes last, unless others are linked only through it.
    };
    struct Order {
        std::vector<std::size_t> inputs;
        std::size_t firstLookup = 0;
    };
    [[nodiscard]] Order order(const std::vector<Role>& roles) const;
    // The conditions that these columns are enough for, each given out once.
    [[nodiscard]] plan::ExprPtr takeConditions(const plan::Columns& columns);

private:
    void add(const RowNode& node);
    // Whether equalities among these inputs link them all, so that they make no cross product.
    [[nodiscard]] bool areLinked(const std::vector<std::size_t>& some) const;

    std::vector<const RowNode*> m_inputs;
    std::vector<plan::ExprPtr> m_conditions;
    std::vector<std::vector<std::size_t>> m_links; // The inputs that each equality reads.
};

} // namespace freshet::refresh
