// Rewrites of a dynamic table's plan that keep its rows.
#pragma once

#include "engine/plan/plan.h"

namespace freshet::refresh {

// Drops ORDER BY without LIMIT, and breaks ties by the rows' values, so that the same source rows
// always give the same result.
[[nodiscard]] plan::PlanPtr repeatable(const plan::PlanPtr& query);

// Brings a plan into the forms that stages maintain:
// - conditions stand at the join that they belong to;
// - subqueries and the clock stand only in a Filter of their own or in a Project;
// - a FULL join is a left join and an anti join;
// - keys and arguments of groups, windows and sorts are columns or constants;
// - aggregates are split and moved as regroup.h says.
[[nodiscard]] plan::PlanPtr normalize(const plan::PlanPtr& query);

// A Group, Window, Sort or Expand over an input that computes its keys and arguments.
[[nodiscard]] plan::PlanPtr withPlainArguments(const plan::PlanPtr& node);

// Whether the value can change while the row stays the same: by the clock, or by a subquery.
[[nodiscard]] bool readsOutsideRow(const plan::ExprPtr& expr);
// Whether the node's own expressions do.
[[nodiscard]] bool readsClock(const plan::Plan& node);
// Whether a group's new value follows from its old value and the changed rows.
[[nodiscard]] bool isMergeable(const plan::ExprPtr& aggregate);

} // namespace freshet::refresh
