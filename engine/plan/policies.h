// What others ask of the binder about roles and policies.
#pragma once

#include "engine/catalog/access.h"
#include "engine/plan/binder.h"

namespace freshet::plan {

// That of the session, whatever text is being bound.
[[nodiscard]] catalog::Access accessOf(const BindContext& context);
// Binds a policy's body, as CREATE does to check it. Error spans are in the body.
void checkPolicy(BindContext& context, const catalog::Object& policy);

} // namespace freshet::plan
