#include "engine/plan/iceberg_values.h"

#include "engine/base/text.h"
#include "engine/catalog/iceberg.h"
#include "engine/plan/plan.h"

#include <fmt/core.h>

namespace freshet::plan {

ExprPtr fittedToIceberg(const ExprPtr& value, const catalog::Column& column)
{
    if (column.icebergType == catalog::IcebergType::AsSqlType)
        return value;
    // DuckDB has types of the same names and sizes.
    const std::string type = catalog::icebergTypeName(column);
    const ExprPtr misfit = call(
        types::boolean, "({0} IS NOT NULL AND TRY_CAST({0} AS " + type + ") IS NULL)", {value});
    const SqlError error(ErrorCode::OutOfRange,
                         fmt::format("Number out of representable range for the Iceberg type {} "
                                     "(column {})",
                                     type, displayName(column.name)),
                         {}, "INT and FLOAT have 32 bits there, and LONG and DOUBLE have 64.");
    return choose(misfit, raising(value->type, error),
                  column.type.is(TypeKind::Float)
                      ? call(types::real, "CAST(TRY_CAST({0} AS float) AS DOUBLE)", {value})
                      : value);
}

} // namespace freshet::plan
