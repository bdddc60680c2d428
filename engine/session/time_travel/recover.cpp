// Fail-safe, from which in Snowflake only its support can bring a table back.
#include "engine/base/text.h"
#include "engine/refresh/housekeeping.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/session/time_travel/clone.h"
#include "engine/session/views/arguments.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::time_travel {
namespace {

using catalog::Kind;
using catalog::ObjectPtr;

bool isRecoverable(const catalog::Object& object)
{
    return (object.kind() == Kind::Table || object.kind() == Kind::DynamicTable) &&
           object.session == catalog::SessionId{} && !object.builtIn;
}

// By its path, since its schema or database may have been dropped too. With a time, the table that
// had the name then. Without, the one that was dropped last.
ObjectPtr findLost(const Context& context, const sql::Name& name, std::optional<Instant> time)
{
    const catalog::Catalog& catalog = context.catalog();
    const plan::Environment& current = context.session.environment;
    std::vector<std::string> path{current.database, current.schema, {}};
    if (name.parts.size() <= path.size())
        std::ranges::copy_backward(name.parts, path.end());

    ObjectPtr found;
    for (const auto& [id, object] : catalog.objects()) {
        if (!isRecoverable(*object) || catalog.path(*object) != path)
            continue;
        const std::optional<Instant> dropped = refresh::droppedOn(catalog, *object);
        const bool fits =
            time ? object->createdOn <= *time && (!dropped || *dropped > *time)
                 : dropped && (!found || dropped >= refresh::droppedOn(catalog, *found));
        if (fits && (!dropped || context.now < *dropped + refresh::keptFor(catalog, *object)))
            found = object;
    }
    if (!found) {
        throw SqlError(
            ErrorCode::UndefinedObject,
            fmt::format("Fail-safe has no {} {}{}", time ? "table" : "dropped table", name.text(),
                        time ? " of that time" : ""),
            name.span,
            "TABLE_STORAGE_METRICS lists what it has. For a table that still exists, give "
            "the time to go back to.");
    }
    return found;
}

// Several dropped tables can share a name, and on a simulated clock also their times.
ObjectPtr findLostById(const Context& context, const views::Arguments& arguments)
{
    const catalog::Catalog& catalog = context.catalog();
    ObjectPtr table = catalog.get(arguments.id("ID").value());
    const std::optional<Instant> dropped =
        table ? refresh::droppedOn(catalog, *table) : std::nullopt;
    if (!dropped || !isRecoverable(*table) ||
        context.now >= *dropped + refresh::keptFor(catalog, *table))
        throw arguments.error("ID", "is not that of a dropped table that is still kept");
    return table;
}

} // namespace

plan::Constant recover(Context& context, const sql::Name& procedure,
                       const std::vector<plan::Constant>& given)
{
    const views::Arguments arguments(context, procedure, {"NAME", "NEW_NAME", "TIMESTAMP", "ID"},
                                     given);
    if (arguments.has("NAME") == arguments.has("ID"))
        throw arguments.error("NAME", "or ID is required, and only one of them");
    const sql::CreateHeader header{arguments.requiredName("NEW_NAME")};
    if (context.consumer) {
        throw SqlError(ErrorCode::Unsupported,
                       procedure.text() + " commits, so a statement that writes cannot hold it",
                       procedure.span, "CALL it by itself.");
    }
    context.beginDefinition();
    std::optional<Past> past;
    if (const std::optional<Instant> time = arguments.time("TIMESTAMP"))
        past = Past{*time, {}, procedure.span};
    const ObjectPtr lost = arguments.has("ID") ? findLostById(context, arguments)
                                               : findLost(context, arguments.name("NAME").value(),
                                                          arguments.time("TIMESTAMP"));
    context.require("OWNERSHIP", *lost, procedure.span);
    const storage::Version version = versionAt(context, *lost, past, Reach::FailSafe);

    const auto* table = lost->as<catalog::Table>();
    definitions::Creation creation(context, header,
                                   table ? hybrid::asStandard(*table) : catalog::Table());
    catalog::Object& copy = creation.object;
    copy.columns = lost->columns;
    for (catalog::Column& column : copy.columns)
        column.icebergType = {};
    copy.lastColumnId = lost->lastColumnId;
    copy.clusterBy = lost->clusterBy;
    copy.comment = lost->comment;
    copy.tags = lost->tags;
    copy.rowAccess = lost->rowAccess;
    keepMasks(context.catalog(), *lost, context.catalog(), copy);
    forkCounters(context, copy);

    catalog::Transaction transaction(context.store(), &context.cancellation);
    transaction.runStatement(
        [&](storage::Width width) { copyRows(context, transaction, *lost, version, copy, width); });
    const std::int64_t rows = transaction.state(copy.id).rows;
    transaction.commit([&](catalog::Catalog& catalog) { creation.addTo(catalog); });
    return {fmt::format("{} row(s) recovered into {}.", rows, displayName(copy.name)), types::text};
}

} // namespace freshet::session::time_travel
