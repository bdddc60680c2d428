// A query of one table in a form in which it can be compared with another.
#pragma once

#include "engine/plan/plan.h"

#include <map>

namespace freshet::plan {

// Filters, projections and at most one grouping over a scan, with every expression written out
// over the table's own columns.
struct Flat {
    const Scan* scan = nullptr;
    std::vector<ExprPtr> conditions;          // On the table's rows.
    std::optional<std::vector<ExprPtr>> keys; // If it groups them.
    std::vector<ExprPtr> groupConditions;
    std::vector<ExprPtr> values; // One for each column of the plan.
};

// What one flattener gives names each stored column alike.
class Flattener {
public:
    // Nothing for any other plan, or one with a subquery, a random value or an outer column.
    [[nodiscard]] std::optional<Flat> flatten(const PlanPtr& plan);

private:
    std::map<std::pair<ObjectId, std::string>, Column> m_columns;
};

// Whether `wanted` is sure to be true of each row of which `given` is.
[[nodiscard]] bool implies(const ExprPtr& given, const ExprPtr& wanted);

} // namespace freshet::plan
