// TABLE_STORAGE_METRICS: each table's bytes that are live, in Time Travel and in Fail-safe.
#include "engine/catalog/codec.h"
#include "engine/refresh/housekeeping.h"
#include "engine/session/time_travel/past.h"
#include "engine/session/views/information_schema.h"
#include "engine/session/views/table_bytes.h"
#include "engine/storage/duck.h"
#include "engine/storage/journal.h"

#include <fmt/core.h>

#include "engine/catalog/access.h"
#include <cmath>

namespace freshet::session::views {
namespace {

using catalog::Object;

// The images that were retired after `time`.
std::int64_t retiredSince(const Context& context, const Object& table, Instant time)
{
    const catalog::TableState state = context.snapshot()->table(table.id);
    if (state.retired == 0)
        return 0;
    const catalog::Lease link = context.store().link(&context.cancellation);
    const auto then = storage::tableStateAt(*link, table.id, time);
    return asInteger(link->query(fmt::format(
        R"(SELECT count(*) FROM {} WHERE "$to" > {} AND "$to" <= {})", storage::tableSql(table.id),
        then ? catalog::decode<catalog::TableState>(*then).version : 0, state.version))[0][0]);
}

Fields describe(const Context& context, const Object& table)
{
    const catalog::Catalog& catalog = context.catalog();
    const std::chrono::days retention(catalog.retentionDays(table));
    const std::chrono::days kept = refresh::keptFor(catalog, table);
    const std::optional<Instant> dropped = time_travel::droppedOn(catalog, table);
    const std::int64_t rows = context.snapshot()->table(table.id).rows;
    // Dropping a table retires all its rows.
    const auto within = [&](std::chrono::days reach) {
        const Instant from = context.now - reach;
        return retiredSince(context, table, from) + (dropped > from ? rows : 0);
    };
    const double width = bytesPerRow(context, table).value_or(0);
    const auto bytes = [&](std::int64_t images) {
        return std::int64_t{std::llround(width * static_cast<double>(images))};
    };
    const std::int64_t travelling = within(retention);
    const Instant unrestorable = dropped.value_or(context.now) + retention;

    const Object none;
    const catalog::ObjectPtr schema = catalog.get(table.parent);
    const Object& inSchema = schema ? *schema : none;
    const Object& inDatabase = schema ? *catalog.get(schema->parent) : none;
    return {{"TABLE_CATALOG", inDatabase.name},
            {"TABLE_SCHEMA", inSchema.name},
            {"TABLE_NAME", table.name},
            {"ID", table.id},
            {"CLONE_GROUP_ID", table.id}, // A clone has rows of its own.
            {"IS_TRANSIENT", yesOrNo(table.transient || table.session != catalog::SessionId{})},
            {"ACTIVE_BYTES", bytes(dropped ? 0 : rows)},
            {"TIME_TRAVEL_BYTES", bytes(travelling)},
            {"FAILSAFE_BYTES", bytes(kept > retention ? within(kept) - travelling : 0)},
            {"RETAINED_FOR_CLONE_BYTES", std::int64_t{0}},
            {"TABLE_CREATED", table.createdOn},
            {"TABLE_DROPPED", dropped},
            {"TABLE_ENTERED_FAILSAFE",
             Cell(unrestorable).onlyIf(dropped && kept > retention && unrestorable <= context.now)},
            {"CATALOG_CREATED", inDatabase.createdOn},
            {"CATALOG_DROPPED", inDatabase.droppedOn},
            {"SCHEMA_CREATED", inSchema.createdOn},
            {"SCHEMA_DROPPED", inSchema.droppedOn},
            {"COMMENT", nullIfEmpty(table.comment)}};
}

ResultSet metrics(const Context& context, std::optional<ObjectId> database)
{
    const catalog::Catalog& catalog = context.catalog();
    ResultSet result = withColumnsOf(describe(context, {}));
    for (const auto& [id, object] : catalog.objects()) {
        const bool stored = object->as<catalog::Table>() || object->as<catalog::DynamicTable>();
        const catalog::ObjectPtr schema = catalog.get(object->parent);
        if (stored && !object->builtIn && schema && catalog.get(schema->parent) &&
            (!database || (database == schema->parent && context.access()->sees(*object))))
            addRow(result, describe(context, *object));
    }
    return result;
}

} // namespace

ResultSet tableStorage(Context& context, ObjectId database)
{
    return metrics(context, database);
}

ResultSet allTableStorage(Context& context)
{
    return metrics(context, {});
}

} // namespace freshet::session::views
