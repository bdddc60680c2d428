#include "engine/session/views/table_bytes.h"

#include "engine/storage/duck.h"
#include "engine/storage/physical.h"

#include <fmt/core.h>

#include <cmath>

namespace freshet::session::views {

std::optional<double> bytesPerRow(const Context& context, const catalog::Object& table)
{
    constexpr int sampledRows = 10'000;
    if (table.builtIn || !context.snapshot()->tables->contains(table.id))
        return {};
    std::int64_t fixed = 0;
    std::string lengths;
    for (const storage::StoredColumn& column : table.stored().columns) {
        const std::string held = storage::physicalType(column.type, storage::Width::Narrow);
        if (held == "VARCHAR" || held == "BLOB") {
            lengths += fmt::format(" + coalesce({}({}), 0)",
                                   held == "BLOB" ? "octet_length" : "strlen", column.field());
        } else {
            fixed += column.type.is(TypeKind::Boolean) ? 1 : column.type.is(TypeKind::Date) ? 4 : 8;
        }
    }
    const catalog::TableState state = context.snapshot()->table(table.id);
    if (lengths.empty() || state.rows + state.retired == 0)
        return static_cast<double>(fixed);
    const std::string visible =
        state.rows == 0 ? "true" : storage::Images::at(state.version).conditionSql("t");
    const Value mean =
        context.store()
            .link(&context.cancellation)
            ->query(fmt::format(
                "SELECT avg(width) FROM (SELECT {}{} AS width FROM {} t WHERE {} LIMIT {})", fixed,
                lengths, storage::tableSql(table.id), visible, sampledRows))[0][0];
    return isNull(mean) ? static_cast<double>(fixed) : std::get<double>(mean);
}

std::optional<std::int64_t> activeBytes(const Context& context, const catalog::Object& table)
{
    const std::optional<double> width = bytesPerRow(context, table);
    if (!width)
        return {};
    return std::llround(*width * static_cast<double>(context.snapshot()->table(table.id).rows));
}

} // namespace freshet::session::views
