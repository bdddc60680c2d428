// Materialized views, as plans know them.
#pragma once

#include "engine/plan/binder.h"

namespace freshet::plan {

// The view's query over its base table, whatever is stored for it. Raises if it is invalid, or if
// the table has got a policy: stored rows would then be those of one role.
[[nodiscard]] BoundQuery bindMaterialized(BindContext& context, const catalog::Object& view);

// The same rows, read from materialized views wherever one has them. It works on the bound plan,
// which has its policies and has passed its checks of privileges.
[[nodiscard]] PlanPtr withMaterializedViews(const BindContext& context, const PlanPtr& plan);

} // namespace freshet::plan
