#include "engine/storage/table.h"

#include <fmt/core.h>

namespace freshet::storage {

std::string tableSql(ObjectId table)
{
    return fmt::format("t{}", static_cast<std::int64_t>(table));
}

// Each term names one column, so DuckDB checks it in the scan and prunes by zone maps.
std::string Images::conditionSql(const std::string& alias) const
{
    switch (kind) {
    case Kind::Gained:
        return fmt::format(
            R"({0}."$from" > {1} AND {0}."$from" <= {2} AND ({0}."$to" <= {2}) IS NOT TRUE)", alias,
            from, to);
    case Kind::Lost:
        return fmt::format(R"({0}."$to" > {1} AND {0}."$to" <= {2} AND {0}."$from" <= {1})", alias,
                           from, to);
    case Kind::Written:
        return fmt::format(R"({0}."$from" > {1} AND {0}."$from" <= {2})", alias, from, to);
    case Kind::Retired:
        return fmt::format(R"({0}."$to" > {1} AND {0}."$to" <= {2})", alias, from, to);
    default:
        return fmt::format(R"({0}."$from" <= {1} AND ({0}."$to" <= {2}) IS NOT TRUE)", alias, from,
                           to);
    }
}

} // namespace freshet::storage
