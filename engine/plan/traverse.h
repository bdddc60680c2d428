// Walks and rebuilds plans.
#pragma once

#include "engine/plan/plan.h"

#include <set>

namespace freshet::plan {

using ColumnSet = std::set<ColumnId>;
using ExprMap = std::function<ExprPtr(const ExprPtr&)>;

// The node's own expressions, not those of its inputs.
[[nodiscard]] std::vector<ExprPtr> expressionsOf(const Plan& plan);
[[nodiscard]] const Expr* findInNode(const Plan& plan,
                                     const std::function<bool(const Expr&)>& matches);
[[nodiscard]] std::vector<ExprPtr> subqueriesIn(const ExprPtr& expr);

// The same node over other inputs, its expressions passed through `map` if there is one.
[[nodiscard]] PlanPtr rebuild(const PlanPtr& plan, std::vector<PlanPtr> inputs,
                              const ExprMap& map = {});
[[nodiscard]] ExprPtr mapSubqueries(const ExprPtr& expr,
                                    const std::function<PlanPtr(const PlanPtr&)>& map);

// Every node once, subqueries too, each after all that it reads.
[[nodiscard]] std::vector<PlanPtr> nodesOf(const PlanPtr& plan);
// Bottom up, subqueries too. A shared node is changed once and stays shared.
[[nodiscard]] PlanPtr transform(const PlanPtr& plan,
                                const std::function<PlanPtr(const PlanPtr&)>& change);

// The columns that are read but defined elsewhere: for a plan, those of an outer query.
[[nodiscard]] ColumnSet freeColumns(const ExprPtr& expr);
[[nodiscard]] ColumnSet freeColumns(const PlanPtr& plan);
[[nodiscard]] bool readsOnly(const ExprPtr& expr, const Columns& columns);
[[nodiscard]] bool readsAnyOf(const ColumnSet& read, const Columns& columns);

// Without the columns and expressions that the result does not depend on.
[[nodiscard]] PlanPtr prune(const PlanPtr& plan);

} // namespace freshet::plan
