#include "engine/storage/refill.h"

#include "engine/storage/duck.h"
#include "engine/storage/physical.h"
#include "engine/storage/table_writer.h"

#include <fmt/core.h>

namespace freshet::storage {

void refill(Link& link, ObjectId table, const StoredColumn& column, const std::string& value)
{
    const bool fits =
        link.query(fmt::format("SELECT 1 FROM {0} WHERE TRY({1}) IS NOT NULL AND "
                               "TRY_CAST(TRY({1}) AS {2}) IS NULL LIMIT 1",
                               tableSql(table), value, physicalType(column.type, Width::Narrow)))
            .empty();
    // After an UPDATE, an ALTER of the table would fail the commit. ALTER ... USING cannot bind
    // TRY.
    rewrite(link, table,
            fmt::format("* REPLACE (CAST(TRY({}) AS {}) AS {})", value,
                        physicalType(column.type, fits ? Width::Narrow : Width::Wide),
                        column.field()));
}

} // namespace freshet::storage
