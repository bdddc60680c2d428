// Whether Snowflake can tell a query's rows apart, which lets an incremental table read a FULL one.
#pragma once

#include "engine/catalog/catalog.h"
#include "engine/plan/constructs.h"

namespace freshet::session::check {

// The query must select, unchanged, all the keys of a GROUP BY, all the partition keys of a
// ROW_NUMBER() = 1, or a table's RELY primary key.
[[nodiscard]] bool hasDerivedKey(const catalog::Catalog& catalog, const plan::PlanPtr& query,
                                 const std::vector<plan::Construct>& constructs);

} // namespace freshet::session::check
