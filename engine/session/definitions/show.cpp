// SHOW of objects and of variables.
#include "engine/base/text.h"
#include "engine/base/value_text.h"
#include "engine/schedule/tasks/tasks.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/listing.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/hybrid/hybrid_table.h"
#include "engine/session/iceberg/tables.h"

#include <algorithm>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;
using What = sql::Show::What;

// Every database has this schema, though the catalog does not hold it.
void addInformationSchemas(const Context& context, const sql::Show& show,
                           std::vector<ObjectPtr>& schemas)
{
    const catalog::Catalog& catalog = context.catalog();
    const ObjectId scope = scopeOf(context, show);
    for (const ObjectPtr& database : catalog.liveObjects(Kind::Database)) {
        if (isWithin(catalog, *database, scope) && isVisible(context, *database)) {
            schemas.push_back(
                std::make_shared<const Object>(Object{.parent = database->id,
                                                      .name = informationSchema,
                                                      .detail = catalog::Schema{},
                                                      .createdOn = database->createdOn}));
        }
    }
    std::ranges::stable_sort(schemas, {}, [&](const ObjectPtr& s) { return catalog.path(*s); });
}

ResultSet showObjects(const Context& context, const sql::Show& show)
{
    const Kind kind = show.kind;
    std::set<Kind> kinds{kind};
    if (kind == Kind::Table)
        kinds.insert(Kind::DynamicTable);
    if (show.what == What::Objects)
        kinds.insert({Kind::View, Kind::MaterializedView, Kind::ExternalTable});
    if (kind == Kind::View)
        kinds.insert(Kind::MaterializedView);
    std::vector<ObjectPtr> objects = objectsInScope(context, show, kinds);
    if (kind == Kind::Schema)
        addInformationSchemas(context, show, objects);

    std::vector<Record> records;
    for (const ObjectPtr& object : objects) {
        const auto* integration = object->as<catalog::Integration>();
        if (integration && !show.category.empty() && show.category != integration->category)
            continue;
        if (show.rootOnly &&
            !context.workspace.tasks().graph(context.snapshot())->at(object->id).task.isRoot())
            continue;
        if ((show.category == "HYBRID" || show.category == "EVENT") &&
            show.category != formWord(*object))
            continue;
        if (matchesName(show, object->name))
            records.push_back(recordOf(context, show, *object));
    }
    return tabulate(recordOf(context, show, {.detail = catalog::emptyDetail(kind)}),
                    limited(show, std::move(records)));
}

ResultSet showVariables(const Context& context, const sql::Show& show)
{
    const auto record = [&](const std::string& name, const plan::Constant& variable) {
        const Settings& settings = context.session.environment.settings;
        return Record{{"session_id", static_cast<std::int64_t>(context.session.id)},
                      {"created_on", views::nullOf(types::ltz)},
                      {"updated_on", views::nullOf(types::ltz)},
                      {"name", name},
                      isNull(variable.value)
                          ? orNull("value")
                          : Field{"value", displayText(variable.value, variable.type, settings)},
                      {"type", lower(internalTypeName(variable.type))},
                      {"comment", ""}};
    };
    std::vector<Record> records;
    for (const auto& [name, variable] : context.session.variables) {
        if (matchesName(show, name))
            records.push_back(record(name, variable));
    }
    return tabulate(record("", {}), limited(show, std::move(records)));
}

} // namespace

ResultSet run(Context& context, const sql::Show& statement)
{
    switch (statement.what) {
    case What::Columns:
        return showColumns(context, statement);
    case What::PrimaryKeys:
    case What::UniqueKeys:
        return showKeys(context, statement);
    case What::ImportedKeys:
        return hybrid::showImportedKeys(context, statement);
    case What::Indexes:
        return hybrid::showIndexes(context, statement);
    case What::Parameters:
        return showParameters(context, statement);
    case What::Variables:
        return showVariables(context, statement);
    default:
        return statement.category == "ICEBERG" ? iceberg::showTables(context, statement)
                                               : showObjects(context, statement);
    }
}

} // namespace freshet::session::definitions
