// The expressions of Snowflake Scripting, in which a variable needs no colon.
#pragma once

#include "engine/session/context.h"

namespace freshet::session::scripting {

// Sees the time and the data of this moment, not of the start of `parent`.
[[nodiscard]] plan::Constant valueOf(Context& parent, const sql::ExprPtr& expr, const Binds& binds,
                                     const std::optional<Type>& type = {});
[[nodiscard]] std::vector<plan::Constant>
valuesOf(Context& parent, const std::vector<sql::ExprPtr>& exprs, const Binds& binds);
[[nodiscard]] plan::Constant converted(Context& context, const plan::Constant& value,
                                       const Type& type);

} // namespace freshet::session::scripting
