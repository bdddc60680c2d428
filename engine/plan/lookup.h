// Lets scans of hybrid tables use their indexes.
#pragma once

#include "engine/plan/plan.h"

namespace freshet::plan {

// Where filters fix every column of an index to constants, the scan beneath them gets a relation
// beside its table, which reads only the rows that the index finds. The filters stay.
[[nodiscard]] PlanPtr withLookups(const PlanPtr& plan);

// The constants that a condition allows an expression, if it is an =, an IN or an OR of such.
struct Choices {
    ExprPtr subject;
    std::vector<ExprPtr> values; // Literals.
};
[[nodiscard]] std::optional<Choices> choicesIn(const ExprPtr& condition);

} // namespace freshet::plan
