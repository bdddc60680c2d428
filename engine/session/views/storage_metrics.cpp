// TABLE_STORAGE_METRICS: each table's bytes that are live, in Time Travel and in Fail-safe.
#include "engine/catalog/access.h"
#include "engine/plan/restrictions.h"
#include "engine/refresh/housekeeping.h"
#include "engine/schedule/cost/table_storage.h"
#include "engine/session/views/information_schema.h"

namespace freshet::session::views {
namespace {

using catalog::Object;

Fields describe(const Context& context, const Object& table, const schedule::TableBytes& bytes)
{
    const catalog::Catalog& catalog = context.catalog();
    const std::chrono::days retention(catalog.retentionDays(table));
    const std::chrono::days kept = refresh::keptFor(catalog, table);
    const std::optional<Instant> dropped = refresh::droppedOn(catalog, table);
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
            {"ACTIVE_BYTES", bytes.active},
            {"TIME_TRAVEL_BYTES", bytes.timeTravel},
            {"FAILSAFE_BYTES", bytes.failSafe},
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

// Measuring a table takes queries, so it pays to leave out those that are not asked for.
ResultSet metrics(const Context& context, std::optional<ObjectId> database,
                  const std::optional<std::string>& name = {})
{
    const catalog::Catalog& catalog = context.catalog();
    const catalog::Lease link = context.store().link(&context.cancellation);
    ResultSet result = withColumnsOf(describe(context, {}, {}));
    for (const auto& [id, object] : catalog.objects()) {
        if (name && object->name != name)
            continue;
        const catalog::ObjectPtr schema = catalog.get(object->parent);
        if (schedule::hasStoredRows(*context.snapshot(), *object) && !object->builtIn && schema &&
            catalog.get(schema->parent) &&
            (!database || (database == schema->parent && context.access()->sees(*object))))
            addRow(result, describe(context, *object,
                                    schedule::measureTable(*link, *context.snapshot(), *object,
                                                           context.now)));
    }
    return result;
}

} // namespace

ResultSet tableStorage(Context& context, ObjectId database)
{
    return metrics(context, database);
}

ResultSet allTableStorage(Context& context, const plan::Restrictions& where)
{
    return metrics(context, {}, where.text("TABLE_NAME"));
}

} // namespace freshet::session::views
