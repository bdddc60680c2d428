#include "engine/session/definitions/roles.h"

#include "engine/session/definitions/definitions.h"
#include "engine/session/definitions/objects.h"

#include <algorithm>
#include <array>

namespace freshet::session::definitions {
namespace {

using catalog::Catalog;
using catalog::Grant;
using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

struct SystemRole {
    std::string_view name;
    std::string_view holder; // It stands earlier in the list.
    std::array<std::string_view, 2> privileges;
};

constexpr SystemRole systemRoles[] = {
    {defaultRole, "", {"MONITOR USAGE", "EXECUTE TASK"}},
    {"ORGADMIN", "", {}},
    {"PUBLIC", "", {}},
    {"SECURITYADMIN", defaultRole, {"MANAGE GRANTS"}},
    {"SYSADMIN", defaultRole, {"CREATE DATABASE", "CREATE WAREHOUSE"}},
    {"USERADMIN", "SECURITYADMIN", {"CREATE ROLE", "CREATE USER"}},
};

} // namespace

void addSystemRoles(catalog::Store& store, Catalog& catalog, ObjectId user)
{
    const Instant now = store.clock().now();
    for (const SystemRole& system : systemRoles) {
        Object role{.id = store.newId(), .name = std::string(system.name), .createdOn = now};
        catalog::Role detail;
        for (const std::string_view privilege : system.privileges) {
            if (!privilege.empty()) {
                detail.grantsOn[catalog::account].push_back(
                    {std::string(privilege), role.id, true, "", now});
            }
        }
        role.detail = std::move(detail);
        if (const ObjectPtr holder =
                catalog.find(catalog::account, Kind::Role, std::string(system.holder)))
            role.grants.push_back({usage, holder->id, false, "", now});
        else if (system.name == defaultRole)
            role.grants.push_back({usage, user, false, "", now});
        catalog.put(std::move(role));
    }
}

bool isSystemRole(const Object& object)
{
    return object.kind() == Kind::Role &&
           std::ranges::count(systemRoles, object.name, &SystemRole::name) > 0;
}

void changeGrants(Catalog& catalog, ObjectId object, ObjectId grantee,
                  const std::function<void(std::vector<Grant>&)>& change)
{
    if (keepsOwnGrants(catalog, object))
        return catalog.update(object, [&](Object& held) { change(held.grants); });
    catalog.update(grantee, [&](Object& role) {
        change(std::get<catalog::Role>(role.detail).grantsOn[object]);
    });
}

void passOwnership(Catalog& catalog, const std::string& from, const std::string& to)
{
    const Catalog before = catalog;
    for (const auto& [id, object] : before.objects()) {
        if (object->owner == from)
            catalog.update(id, [&](Object& owned) { owned.owner = to; });
    }
}

void applyFutureGrants(const Catalog& catalog, Object& object)
{
    // The nearest container that has future grants for the kind decides alone.
    const std::string kind = kindCode(object.kind());
    bool found = false;
    for (ObjectPtr container = catalog.get(object.parent); container && !found;
         container = catalog.get(container->parent)) {
        for (Grant grant : grantsOn(catalog, container->id)) {
            if (grant.futureKind != kind && grant.futureKind != formWord(object) + "_" + kind)
                continue;
            found = true;
            grant.futureKind.clear();
            grant.grantedOn = object.createdOn;
            const auto same = [&](const Grant& held) {
                return held.grantee == grant.grantee && held.privilege == grant.privilege;
            };
            if (grant.privilege == "OWNERSHIP")
                object.owner = catalog.get(grant.grantee)->name;
            else if (std::ranges::none_of(object.grants, same))
                object.grants.push_back(std::move(grant));
        }
    }
}

} // namespace freshet::session::definitions
