// Moves the aggregates and windows of bound expressions into plan nodes.
#pragma once

#include "engine/plan/plan.h"

namespace freshet::plan {

// GROUPING(keys), which stands as an aggregate until Grouping resolves it.
[[nodiscard]] ExprPtr groupingCall(std::vector<ExprPtr> keys);

// Whether it reads columns, but none of `input`.
[[nodiscard]] bool readsOnlyOuterRow(const ExprPtr& expr, const PlanPtr& input);

class Grouping {
public:
    // Each set lists key expressions. No set at all means one group of all rows.
    Grouping(PlanPtr input, const std::vector<std::vector<ExprPtr>>& sets);

    // The expression over the grouped rows. Columns of the input that are neither keys nor inside
    // an aggregate stay as they are: see ungrouped().
    [[nodiscard]] ExprPtr lift(const ExprPtr& expr);
    // The first reference, or subquery, in a lifted expression that the groups cannot answer.
    [[nodiscard]] const Expr* ungrouped(const ExprPtr& lifted) const;
    // Once every expression has been lifted.
    [[nodiscard]] PlanPtr plan() const;
    [[nodiscard]] const std::vector<ExprPtr>& aggregates() const { return m_aggregates.exprs; }
    [[nodiscard]] const Columns& keys() const { return m_keys.columns; }

private:
    using Set = std::vector<bool>; // Whether each key is in it.

    [[nodiscard]] std::optional<std::size_t> keyIndex(const ExprPtr& expr) const;
    [[nodiscard]] ExprPtr resolveGrouping(const Expr& call) const;
    [[nodiscard]] PlanPtr planFor(const PlanPtr& input, std::size_t setIndex) const;

    PlanPtr m_input;
    Definitions m_keys;
    Definitions m_aggregates;
    std::vector<Set> m_sets;
    Column m_setNumber = Column::fresh(types::bigint);
};

// One row for each distinct combination of the columns, which keep their ids.
[[nodiscard]] PlanPtr distinctRows(const PlanPtr& input, const Columns& columns);
// Computes the windows in `exprs` over `input`, and replaces them there with their columns.
[[nodiscard]] PlanPtr extractWindows(PlanPtr input, const std::vector<ExprPtr*>& exprs);

} // namespace freshet::plan
