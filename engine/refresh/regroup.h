// Rewrites that store partial aggregates, so that a change can be added to them. Each keeps the
// node's rows and columns, and gives the node back where it does not apply.
#pragma once

#include "engine/plan/plan.h"

namespace freshet::refresh {

// COUNT(DISTINCT x) by k counts the groups of (k, x). The Group's arguments are plain.
[[nodiscard]] plan::PlanPtr splitDistinct(const plan::PlanPtr& node);
// A Group over a left join aggregates the right side by its join keys first. A change to that side
// then need not search it for the other matches of a left row.
[[nodiscard]] plan::PlanPtr groupBeforeJoin(const plan::PlanPtr& node);
// In a Filter or a Project, an aggregate subquery that is correlated by equalities becomes a left
// join to its groups.
[[nodiscard]] plan::PlanPtr joinCorrelatedAggregates(const plan::PlanPtr& node);

} // namespace freshet::refresh
