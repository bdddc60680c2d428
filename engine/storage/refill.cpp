#include "engine/storage/refill.h"

#include "engine/storage/duck.h"
#include "engine/storage/physical.h"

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
    link.run(fmt::format(
        "CREATE TABLE {0}new AS SELECT * REPLACE (CAST(TRY({1}) AS {2}) AS {3}) FROM {0}; "
        "DROP TABLE {0}; ALTER TABLE {0}new RENAME TO {0}",
        tableSql(table), value, physicalType(column.type, fits ? Width::Narrow : Width::Wide),
        column.field()));
}

} // namespace freshet::storage
