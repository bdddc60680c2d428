// Privileges, roles and ownership as GRANT statements. Users, and privileges on the account, stay.
#include "engine/base/text.h"
#include "engine/session/definitions/roles.h"
#include "engine/session/export/bundle.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::exporting {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

std::string securable(const Bundle& bundle, const Object& object)
{
    std::string text = lower(kindName(object.kind())) + " " + bundle.nameOf(object);
    if (const catalog::Function* routine = object.routine()) {
        std::vector<std::string> types;
        for (const catalog::Function::Parameter& parameter : routine->parameters)
            types.push_back(typeName(parameter.type));
        text += "(" + join(types, ", ") + ")";
    }
    return text;
}

std::string grantStatement(const Bundle& bundle, const Object& object, const catalog::Grant& grant,
                           const Object& grantee)
{
    std::string what = securable(bundle, object);
    if (!grant.futureKind.empty()) {
        std::string kinds = lower(grant.futureKind);
        std::ranges::replace(kinds, '_', ' ');
        what = fmt::format("future {}s in {}", kinds, what);
    }
    const bool role = object.kind() == Kind::Role || object.kind() == Kind::DatabaseRole;
    return fmt::format("grant {}{} to {}{};", role ? "" : lower(grant.privilege) + " on ", what,
                       securable(bundle, grantee),
                       grant.withGrantOption ? " with grant option" : "");
}

} // namespace

Grants grantsOf(const Bundle& bundle, const std::set<ObjectId>& account)
{
    const catalog::Catalog& catalog = bundle.context.catalog();
    Grants grants;
    const auto isNeeded = [&](const ObjectPtr& role) {
        return std::ranges::count(grants.roles, role) > 0;
    };
    const auto need = [&](const ObjectPtr& role) {
        if (role->kind() == Kind::Role && !isNeeded(role))
            grants.roles.push_back(role);
    };
    const auto addGrantsOn = [&](const Object& object, bool toAny) {
        std::set<std::string> sorted;
        for (const catalog::Grant& grant : catalog::grantsOn(catalog, object.id)) {
            const ObjectPtr grantee = catalog.get(grant.grantee);
            if (grantee->kind() == Kind::User || !(toAny || isNeeded(grantee)))
                continue;
            need(grantee);
            sorted.insert(grantStatement(bundle, object, grant, *grantee));
        }
        grants.statements.insert(grants.statements.end(), sorted.begin(), sorted.end());
    };
    std::vector<std::string> ownerships;
    for (const auto& [object, needs] : bundle.objects) {
        addGrantsOn(*object, true);
        const ObjectPtr owner = catalog.find(catalog::account, Kind::Role, object->owner);
        if (!owner || owner->name == catalog::accountAdmin)
            continue;
        need(owner);
        ownerships.push_back(fmt::format("grant ownership on {} to {} copy current grants;",
                                         securable(bundle, *object), securable(bundle, *owner)));
    }
    for (std::size_t next = 0; next < grants.roles.size();) { // It grows by the roles above these.
        if (const ObjectPtr role = grants.roles[next++]; !definitions::isSystemRole(*role))
            addGrantsOn(*role, true);
    }
    for (const Kind kind : {Kind::Warehouse, Kind::Integration, Kind::ExternalVolume}) {
        for (const ObjectPtr& object : catalog.children(catalog::account, kind)) {
            if (account.contains(object->id))
                addGrantsOn(*object, false);
        }
    }
    // Containers go last, since the script may no longer see into one that it has given away.
    grants.statements.insert(grants.statements.end(), ownerships.rbegin(), ownerships.rend());
    return grants;
}

} // namespace freshet::session::exporting
