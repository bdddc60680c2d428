// Chooses among the functions or procedures of one name.
#pragma once

#include "engine/catalog/names.h"
#include "engine/plan/functions/coercion.h"

namespace freshet::plan {

struct Overload {
    catalog::ObjectPtr routine;
    std::vector<ExprPtr> args; // In the order of the parameters; null for a default.
    int conversions = 0;
};

// Those named as `any` is that the resolver's session can see, its temporary ones first.
[[nodiscard]] std::vector<catalog::ObjectPtr> overloadsOf(const catalog::Resolver& resolver,
                                                          const catalog::Object& any);
// The first that needs the least converting. `names` are empty for arguments given by position.
[[nodiscard]] std::optional<Overload> bestOverload(const std::vector<catalog::ObjectPtr>& routines,
                                                   const std::vector<ExprPtr>& given,
                                                   const std::vector<std::string>& names,
                                                   const Site& site);

} // namespace freshet::plan
