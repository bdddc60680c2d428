// Holds values to the Iceberg types that are narrower than their SQL type.
#pragma once

#include "engine/plan/expr.h"

namespace freshet::catalog {
struct Column;
}

namespace freshet::plan {

// `value`, which has the column's SQL type, as the files will hold it. It raises if they cannot.
[[nodiscard]] ExprPtr fittedToIceberg(const ExprPtr& value, const catalog::Column& column);

} // namespace freshet::plan
