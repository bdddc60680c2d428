// FRESHET_OBJECTS and FRESHET_DROPPED: what the window's tree holds, and what it could hold again.
#include "engine/refresh/housekeeping.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/time_travel/past.h"
#include "engine/session/views/cells.h"
#include "engine/session/views/functions.h"

namespace freshet::session::views {
namespace {

using catalog::Kind;
using catalog::Object;

bool keepsRows(const Object& object)
{
    return object.kind() == Kind::Table || object.kind() == Kind::DynamicTable;
}

bool holdsObjects(const Object& object)
{
    return object.kind() == Kind::Database || object.kind() == Kind::Schema;
}

const char* varietyOf(const Object& object)
{
    return object.session != catalog::SessionId{}  ? "TEMPORARY"
           : object.is(catalog::TableForm::Hybrid) ? "HYBRID"
           : object.is(catalog::TableForm::Event)  ? "EVENT"
           : object.iceberg                        ? "ICEBERG"
           : object.transient                      ? "TRANSIENT"
                                                   : "PERMANENT";
}

Cell definitionOf(const catalog::Catalog& catalog, const Object& object)
{
    if (const auto* view = object.as<catalog::View>())
        return view->query;
    if (const auto* dynamic = object.as<catalog::DynamicTable>())
        return dynamic->query;
    if (object.builtIn || holdsObjects(object) || !catalog.isLive(object.id))
        return {};
    return definitions::ddlText(catalog, object, definitions::sqlName(object.name));
}

// Of what takes up room, or holds what does.
std::optional<std::int64_t> retentionOf(const catalog::Catalog& catalog, const Object& object)
{
    if (object.kind() == Kind::MaterializedView)
        return 0;
    if (object.builtIn || !(keepsRows(object) || holdsObjects(object)))
        return {};
    return catalog.retentionDays(object);
}

Fields describeObject(const Context& context, const Object& object)
{
    const catalog::Snapshot& snapshot = *context.snapshot();
    const catalog::Catalog& catalog = *snapshot.catalog;
    const std::vector<std::string> path = catalog.path(object);
    const catalog::Function* function = object.routine();
    const auto* integration = object.as<catalog::Integration>();
    return {{"ID", object.id},
            {"KIND", definitions::kindCode(object.kind())},
            {"DATABASE_NAME", path.size() > 1 ? path[0] : Cell()},
            {"SCHEMA_NAME", path.size() > 2 ? path[1] : Cell()},
            {"NAME", object.name},
            {"ROW_COUNT", Cell(snapshot.table(object.id).rows).onlyIf(keepsRows(object))},
            {"CREATED_ON", object.createdOn},
            {"OWNER", nullIfEmpty(object.owner)},
            {"COMMENT", nullIfEmpty(object.comment)},
            {"DEFINITION",
             definitionOf(catalog, object).onlyIf(governance::mayReadDefinition(context, object))},
            {"VARIETY", varietyOf(object)},
            {"RETENTION_DAYS", retentionOf(catalog, object)},
            {"SIGNATURE", function ? definitions::argumentTypes(*function) : Cell()},
            {"CATEGORY", integration ? integration->category : Cell()},
            {"BUILT_IN", object.builtIn}};
}

// UNDROP goes by name, and takes what was dropped last.
class Graveyard {
public:
    explicit Graveyard(const Context& context) : m_context(context)
    {
        for (const auto& [id, object] : context.catalog().objects()) {
            if (!definitions::isRestorable(context, *object))
                continue;
            const Object*& last = m_last[placeOf(*object)];
            if (!last || object->droppedOn >= last->droppedOn)
                last = object.get();
        }
    }

    // Why UNDROP would not bring `object` back.
    [[nodiscard]] Cell obstacle(const Object& object) const
    {
        const catalog::Catalog& catalog = m_context.catalog();
        if (object.parent != catalog::account && !catalog.isLive(object.parent))
            return "CONTAINER_DROPPED";
        if (!definitions::isRestorable(m_context, object))
            return "PAST_RETENTION";
        if (catalog.find(object.parent, object.kind(), object.name) ||
            m_last.at(placeOf(object)) != &object)
            return "NAME_REUSED";
        return {};
    }

private:
    using Place = std::tuple<ObjectId, Kind, std::string>;

    static Place placeOf(const Object& object)
    {
        return {object.parent, keepsRows(object) ? Kind::Table : object.kind(), object.name};
    }

    const Context& m_context;
    std::map<Place, const Object*> m_last;
};

} // namespace

ResultSet objects(Context& context, const Arguments&)
{
    ResultSet result = withColumnsOf(describeObject(context, {}));
    for (const auto& [id, object] : context.catalog().objects()) {
        // Other sessions' temporary tables take up room, as TABLE_STORAGE_METRICS shows too.
        const bool listed =
            definitions::isVisible(context, *object) ||
            (object->kind() == Kind::Table && object->session != catalog::SessionId{} &&
             object->owner == context.session.environment.role);
        if (listed && context.catalog().isLive(id) && object->kind() != Kind::Role &&
            object->kind() != Kind::DatabaseRole && object->kind() != Kind::User &&
            object->kind() != Kind::Account)
            addRow(result, describeObject(context, *object));
    }
    return result;
}

ResultSet droppedObjects(Context& context, const Arguments&)
{
    const catalog::Catalog& catalog = context.catalog();
    const Graveyard graveyard(context);
    const auto keptFor = [&](const Object& object) {
        return keepsRows(object) ? refresh::keptFor(catalog, object)
                                 : std::chrono::days(catalog.retentionDays(object));
    };
    const auto describe = [&](const Object& object, Instant dropped) {
        Fields fields = describeObject(context, object);
        fields.push_back({"DROPPED_ON", dropped});
        fields.push_back({"RETAINED_UNTIL",
                          Instant(dropped + std::chrono::days(catalog.retentionDays(object)))});
        fields.push_back({"KEPT_UNTIL", Instant(dropped + keptFor(object))});
        fields.push_back({"OBSTACLE", graveyard.obstacle(object)});
        return fields;
    };
    ResultSet result = withColumnsOf(describe({}, {}));
    for (const auto& [id, object] : catalog.objects()) {
        if (object->session != catalog::SessionId{} || !definitions::isVisible(context, *object) ||
            !(keepsRows(*object) || (holdsObjects(*object) && object->droppedOn)))
            continue;
        const std::optional<Instant> dropped = refresh::droppedOn(catalog, *object);
        if (dropped && context.now < *dropped + keptFor(*object))
            addRow(result, describe(*object, *dropped));
    }
    return result;
}

} // namespace freshet::session::views
