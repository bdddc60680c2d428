#include "engine/schedule/cost/table_storage.h"

#include "engine/catalog/past_state.h"
#include "engine/refresh/housekeeping.h"
#include "engine/storage/duck.h"
#include "engine/storage/physical.h"

#include <fmt/core.h>

#include <cmath>

namespace freshet::schedule {
namespace {

// The images that were retired after `time`.
std::int64_t retiredSince(storage::Link& link, ObjectId table, const catalog::TableState& state,
                          Instant time)
{
    if (state.retired == 0 || state.changedOn <= time)
        return 0;
    const storage::Version then = catalog::pastVersion(link, table, time);
    return asInteger(
        link.query(fmt::format(R"(SELECT count(*) FROM {} WHERE "$to" > {} AND "$to" <= {})",
                               storage::tableSql(table), then, state.version))[0][0]);
}

} // namespace

bool hasStoredRows(const catalog::Snapshot& snapshot, const catalog::Object& object)
{
    const auto* table = object.as<catalog::Table>();
    const bool ofRows = table ? table->generator.empty()
                              : object.kind() == catalog::Kind::DynamicTable ||
                                    object.kind() == catalog::Kind::MaterializedView;
    return ofRows && snapshot.tables->contains(object.id);
}

double bytesPerRow(storage::Link& link, const catalog::Snapshot& snapshot,
                   const catalog::Object& table)
{
    constexpr int sampledRows = 10'000;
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
    const catalog::TableState state = snapshot.table(table.id);
    if (lengths.empty() || state.rows + state.retired == 0)
        return static_cast<double>(fixed);
    const std::string visible =
        state.rows == 0 ? "true" : storage::Images::at(state.version).conditionSql("t");
    const Value mean = link.query(
        fmt::format("SELECT avg(width) FROM (SELECT {}{} AS width FROM {} t WHERE {} LIMIT {})",
                    fixed, lengths, storage::tableSql(table.id), visible, sampledRows))[0][0];
    return isNull(mean) ? static_cast<double>(fixed) : std::get<double>(mean);
}

TableBytes measureTable(storage::Link& link, const catalog::Snapshot& snapshot,
                        const catalog::Object& table, Instant now)
{
    const catalog::Catalog& catalog = *snapshot.catalog;
    const catalog::TableState state = snapshot.table(table.id);
    const std::optional<Instant> dropped = refresh::droppedOn(catalog, table);
    // Dropping a table retires all its rows.
    const auto within = [&](std::chrono::days reach) {
        return retiredSince(link, table.id, state, now - reach) +
               (dropped > now - reach ? state.rows : 0);
    };
    const double width = bytesPerRow(link, snapshot, table);
    const auto bytes = [&](std::int64_t images) {
        return std::int64_t{std::llround(width * static_cast<double>(images))};
    };
    const std::chrono::days retention(catalog.retentionDays(table));
    const std::chrono::days kept = refresh::keptFor(catalog, table);
    const std::int64_t travelling = within(retention);
    return {bytes(dropped ? 0 : state.rows), bytes(travelling),
            bytes(kept > retention ? within(kept) - travelling : 0)};
}

} // namespace freshet::schedule
