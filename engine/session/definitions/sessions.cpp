// What a workspace and a session start with, and the session's current objects: USE.
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/roles.h"
#include "engine/session/governance/authorize.h"

#include <algorithm>

namespace freshet::session::definitions {
namespace {

using catalog::Catalog;
using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

constexpr const char* defaultDatabase = "FRESHET";
constexpr const char* defaultSchema = "PUBLIC";
constexpr const char* defaultWarehouse = "COMPUTE_WH";

void addFirstObjects(catalog::Store& store, Catalog& catalog)
{
    const auto add = [&](ObjectId parent, const char* name, Object::Detail detail) {
        const ObjectId id = store.newId();
        const auto kind = static_cast<Kind>(detail.index());
        catalog.put({.id = id,
                     .parent = parent,
                     .name = name,
                     .detail = std::move(detail),
                     .owner = kind == Kind::User ? defaultRole : "SYSADMIN",
                     .createdOn = store.clock().now()});
        return id;
    };
    addSystemRoles(store, catalog, add(catalog::account, defaultUser, catalog::User{}));
    add(add(catalog::account, defaultDatabase, catalog::Database{}), defaultSchema,
        catalog::Schema{});
    const ObjectId everyone = catalog.find(catalog::account, Kind::Role, "PUBLIC")->id;
    catalog.update(add(catalog::account, defaultWarehouse, catalog::Warehouse{}),
                   [&](Object& made) {
                       made.grants.push_back({usage, everyone, false, made.owner, made.createdOn});
                   });
}

} // namespace

void prepareCatalog(catalog::Store& store)
{
    if (!store.snapshot()->catalog->find(catalog::account, Kind::Role, defaultRole))
        store.commit([&](Catalog& catalog) { addFirstObjects(store, catalog); });
}

void startSession(catalog::Store& store, SessionState& session)
{
    const catalog::SnapshotPtr snapshot = store.snapshot();
    session.environment.user = defaultUser;
    session.environment.role = defaultRole;
    for (const auto& [kind, name] :
         {std::pair{Kind::Database, defaultDatabase}, {Kind::Warehouse, defaultWarehouse}}) {
        if (const ObjectPtr object = snapshot->catalog->find(catalog::account, kind, name))
            makeCurrent(*snapshot->catalog, *object, session.environment);
    }
}

void endSession(catalog::Store& store, const SessionState& session)
{
    const auto ends = [&](const auto& entry) {
        return entry.second->session == session.id && !entry.second->droppedOn;
    };
    if (std::ranges::none_of(store.snapshot()->catalog->objects(), ends))
        return;
    store.commit([&](Catalog& catalog) {
        const Catalog before = catalog;
        for (const auto& entry : before.objects()) {
            if (ends(entry))
                catalog.update(entry.first, [&](Object& o) { o.droppedOn = store.clock().now(); });
        }
    });
}

void makeCurrent(const Catalog& catalog, const Object& object, plan::Environment& environment)
{
    if (object.kind() == Kind::Database) {
        environment.database = object.name;
        environment.schema =
            catalog.find(object.id, Kind::Schema, defaultSchema) ? defaultSchema : "";
    } else if (object.kind() == Kind::Schema) {
        environment.database = catalog.path(object).front();
        environment.schema = object.name;
    } else if (object.kind() == Kind::Warehouse) {
        environment.warehouse = object.name;
    } else if (object.kind() == Kind::Role) {
        environment.role = object.name;
    }
}

bool isCurrent(const Catalog& catalog, const Object& object, const plan::Environment& environment)
{
    switch (object.kind()) {
    case Kind::Database:
        return object.name == environment.database;
    case Kind::Schema:
        return catalog.path(object) == std::vector{environment.database, environment.schema};
    case Kind::Warehouse:
        return object.name == environment.warehouse;
    case Kind::Role:
        return object.name == environment.role;
    default:
        return false;
    }
}

void followName(const Catalog& catalog, const Object& object, const std::vector<std::string>& path,
                plan::Environment& environment)
{
    if (!isCurrent(catalog, object, environment))
        return;
    const std::string name = path.empty() ? "" : path.back();
    if (object.kind() == Kind::Warehouse) {
        environment.warehouse = name;
    } else if (object.kind() == Kind::Role) {
        environment.role = name;
    } else {
        if (object.kind() == Kind::Schema || path.empty())
            environment.schema = name;
        if (object.kind() == Kind::Database || !path.empty())
            environment.database = path.empty() ? "" : path.front();
    }
}

ResultSet run(Context& context, const sql::Use& statement)
{
    const sql::Name& name = statement.target.name;
    const Kind kind = statement.target.kind;
    plan::Environment& environment = context.session.environment;
    if (kind == Kind::Schema && name.last() == informationSchema) {
        const ObjectId database = context.resolver().requireParent(name, kind);
        environment.database = context.catalog().get(database)->name;
        environment.schema = informationSchema;
    } else {
        const ObjectPtr object = lookUp(context, statement.target);
        if (kind == Kind::Role)
            governance::authorizeUseRole(context, *object, name.span);
        else if (kind == Kind::Warehouse)
            context.require(usage, *object, name.span);
        makeCurrent(context.catalog(), *object, environment);
    }
    return status();
}

ResultSet run(Context& context, const sql::UseSecondaryRoles& statement)
{
    std::vector<std::string> roles;
    roles.reserve(statement.roles.size());
    for (const sql::Name& name : statement.roles) {
        const ObjectPtr role = context.resolver().require(name, Kind::Role);
        governance::authorizeUseRole(context, *role, name.span);
        roles.push_back(role->name);
    }
    context.session.environment.secondaryRoles = {statement.all, std::move(roles)};
    return status();
}

} // namespace freshet::session::definitions
