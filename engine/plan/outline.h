// Surveys a plan before it is written as SQL.
#pragma once

#include "engine/plan/plan.h"

#include <set>

namespace freshet::plan {

struct Outline {
    // The nodes that become materialized WITH queries. Any other is written out for each reader.
    std::set<const Plan*> apart;
    bool joins = false; // A subquery is a join too.
};

// Raises TooLarge for what would be written beyond plan/limits.h.
[[nodiscard]] Outline outlineOf(const PlanPtr& root);

} // namespace freshet::plan
