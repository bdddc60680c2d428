#include "engine/catalog/access.h"

#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::catalog {
namespace {

bool isRelation(const Object& object)
{
    return sql::traitsOf(object.kind()).nameGroup == Kind::Table;
}

// The privilege to suggest to a role that has none.
std::string_view everydayPrivilege(const Object& object)
{
    switch (object.kind()) {
    case Kind::Stage:
        return object.as<Stage>()->url.empty() ? "READ" : usage;
    case Kind::MaskingPolicy:
    case Kind::RowAccessPolicy:
    case Kind::Tag:
        return "APPLY";
    case Kind::Pipe:
    case Kind::Task:
    case Kind::Alert:
        return "MONITOR";
    default:
        return isRelation(object) ? "SELECT" : usage;
    }
}

// As GRANT ... ON names it.
std::string securableName(const Catalog& catalog, const Object& object)
{
    std::string text = upper(kindName(object.kind())) + " " + catalog.qualifiedName(object);
    if (const Function* function = object.routine()) {
        std::vector<std::string> types;
        types.reserve(function->parameters.size());
        for (const Function::Parameter& parameter : function->parameters)
            types.push_back(typeName(parameter.type));
        text += "(" + join(types, ", ") + ")";
    }
    return text;
}

std::string grantText(std::string_view privilege, const std::string& on, const std::string& role)
{
    return fmt::format(" GRANT {} ON {} TO ROLE {};", privilege, on, displayName(role));
}

} // namespace

bool keepsOwnGrants(const Catalog& catalog, ObjectId object)
{
    const ObjectPtr held = catalog.get(object);
    return held && !held->builtIn;
}

std::vector<Grant> grantsOn(const Catalog& catalog, ObjectId object)
{
    std::vector<Grant> grants;
    if (keepsOwnGrants(catalog, object)) {
        std::ranges::copy_if(catalog.get(object)->grants, std::back_inserter(grants),
                             [&](const Grant& grant) { return catalog.isLive(grant.grantee); });
        return grants;
    }
    for (const ObjectPtr& role : catalog.children(account, Kind::Role)) {
        const auto& held = role->as<Role>()->grantsOn;
        if (const auto found = held.find(object); found != held.end())
            grants.insert(grants.end(), found->second.begin(), found->second.end());
    }
    return grants;
}

std::set<ObjectId> heldRoles(const Catalog& catalog, std::set<ObjectId> holders)
{
    std::vector<ObjectPtr> roles = catalog.children(account, Kind::Role);
    for (const ObjectPtr& database : catalog.children(account, Kind::Database))
        std::ranges::move(catalog.children(database->id, Kind::DatabaseRole),
                          std::back_inserter(roles));
    const auto isHeld = [&](const ObjectPtr& role) {
        return (role->kind() == Kind::Role && role->name == "PUBLIC") ||
               std::ranges::any_of(role->grants, [&](const Grant& grant) {
                   return grant.privilege == usage && holders.contains(grant.grantee);
               });
    };
    for (bool grew = true; grew;) {
        grew = std::erase_if(roles, [&](const ObjectPtr& role) {
                   return isHeld(role) && holders.insert(role->id).second;
               }) > 0;
    }
    return holders;
}

Access::Access(std::shared_ptr<const Catalog> catalog, std::string role, std::string user,
               SecondaryRoles secondary)
    : m_catalog(std::move(catalog)), m_role(std::move(role)), m_user(std::move(user)),
      m_secondary(std::move(secondary))
{
}

const std::set<ObjectId>& Access::roles() const
{
    if (m_roles)
        return *m_roles;
    std::set<ObjectId> active;
    const auto activate = [&](Kind kind, const std::string& name) {
        if (const ObjectPtr holder = m_catalog->find(account, kind, name))
            active.insert(holder->id);
    };
    activate(Kind::Role, m_role);
    for (const std::string& role : m_secondary.named)
        activate(Kind::Role, role);
    if (m_secondary.all)
        activate(Kind::User, m_user);
    return m_roles.emplace(heldRoles(*m_catalog, std::move(active)));
}

bool Access::hasRole(const std::string& name) const
{
    // The system's grant of SYSADMIN, which owns what a workspace starts with, cannot be revoked.
    if (name == m_role || (m_role == accountAdmin && name == "SYSADMIN"))
        return true;
    const ObjectPtr role = m_catalog->find(account, Kind::Role, name);
    return role && roles().contains(role->id);
}

bool Access::owns(const Object& object) const
{
    return hasRole(object.owner.empty() ? accountAdmin : object.owner);
}

bool Access::holds(std::string_view privilege, const Object& object) const
{
    // Everyone reads the sample data, and the refusal to change it is not a matter of grants.
    if (object.builtIn || owns(object))
        return true;
    if (object.kind() == Kind::Warehouse && privilege != usage && privilege != ownership &&
        holdsOnAccount("MANAGE WAREHOUSES"))
        return true;
    const bool byOperating = privilege == "MONITOR" && object.kind() != Kind::Warehouse;
    return std::ranges::any_of(object.grants, [&](const Grant& grant) {
        return (grant.privilege == privilege || (byOperating && grant.privilege == "OPERATE")) &&
               grant.futureKind.empty() && roles().contains(grant.grantee);
    });
}

bool Access::holdsOnAccount(std::string_view privilege) const
{
    if (m_role == accountAdmin)
        return true;
    if (!m_accountGrants) {
        m_accountGrants = grantsOn(*m_catalog, account);
        std::erase_if(*m_accountGrants,
                      [&](const Grant& grant) { return !roles().contains(grant.grantee); });
    }
    return hasRole(accountAdmin) ||
           std::ranges::count(*m_accountGrants, privilege, &Grant::privilege) > 0;
}

bool Access::mayGrant(std::string_view privilege, ObjectId object) const
{
    if (holdsOnAccount("MANAGE GRANTS"))
        return true;
    const ObjectPtr held = m_catalog->get(object);
    const ObjectPtr parent = held ? m_catalog->get(held->parent) : nullptr;
    // In such a schema its owner decides, and not the owners of what it holds.
    if (parent && parent->properties.contains("WITH MANAGED ACCESS"))
        return owns(*parent);
    return (held && owns(*held)) ||
           std::ranges::any_of(grantsOn(*m_catalog, object), [&](const Grant& grant) {
               return grant.privilege == privilege && grant.withGrantOption &&
                      grant.futureKind.empty() && roles().contains(grant.grantee);
           });
}

bool Access::holdsAny(const Object& object) const
{
    if (object.builtIn || owns(object))
        return true;
    if (std::ranges::any_of(object.grants, [&](const Grant& grant) {
            return grant.futureKind.empty() && roles().contains(grant.grantee);
        }))
        return true;
    // A database's roles come with USAGE on it.
    return object.kind() == Kind::Database &&
           std::ranges::any_of(m_catalog->children(object.id, Kind::DatabaseRole),
                               [&](const ObjectPtr& role) { return roles().contains(role->id); });
}

bool Access::reaches(ObjectId container) const
{
    const ObjectPtr object = m_catalog->get(container);
    return !object || (holdsAny(*object) && reaches(object->parent));
}

bool Access::sees(const Object& object) const
{
    const Kind kind = object.kind();
    if (kind == Kind::Role || kind == Kind::User || holdsOnAccount("MANAGE GRANTS"))
        return true;
    const auto mayApply = [&](Kind governing) {
        return (kind == governing || isRelation(object)) &&
               holdsOnAccount("APPLY " + upper(kindName(governing)));
    };
    return reaches(object.parent) &&
           (holdsAny(object) || kind == Kind::DatabaseRole || mayApply(Kind::MaskingPolicy) ||
            mayApply(Kind::RowAccessPolicy) || mayApply(Kind::Tag) ||
            (kind == Kind::Warehouse && holdsOnAccount("MANAGE WAREHOUSES")));
}

void Access::require(std::string_view privilege, const Object& object, Span span) const
{
    if (!holds(privilege, object) || !reaches(object.parent))
        refuse(privilege, object, span);
}

void Access::requireSight(const Object& object, Span span) const
{
    if (!sees(object))
        refuse(everydayPrivilege(object), object, span);
}

void Access::requireOnAccount(std::string_view privilege, Span span) const
{
    if (!holdsOnAccount(privilege)) {
        throw SqlError(ErrorCode::AccessDenied,
                       "Insufficient privileges to operate on account 'FRESHET'", span,
                       "Missing:" + grantText(privilege, "ACCOUNT", m_role));
    }
}

std::string Access::missingGrants(std::string_view privilege, const Object& object) const
{
    std::string grants;
    if (!holds(privilege, object))
        grants = grantText(privilege, securableName(*m_catalog, object), m_role);
    for (ObjectPtr outer = m_catalog->get(object.parent); outer;
         outer = m_catalog->get(outer->parent)) {
        if (!holdsAny(*outer))
            grants.insert(0, grantText(usage, securableName(*m_catalog, *outer), m_role));
    }
    // A role outside the hierarchy is the usual reason why an administrator is refused.
    const bool stray = m_role == accountAdmin && !owns(object);
    return "Missing:" + grants +
           (stray ? fmt::format(" Or: GRANT ROLE {} TO ROLE SYSADMIN;", displayName(object.owner))
                  : "");
}

// The outermost obstacle is the one that Snowflake names.
void Access::refuse(std::string_view privilege, const Object& object, Span span) const
{
    const Object* obstacle = &object;
    for (ObjectPtr outer = m_catalog->get(object.parent); outer;
         outer = m_catalog->get(outer->parent)) {
        if (!holdsAny(*outer))
            obstacle = outer.get();
    }
    const std::string_view kind = kindName(obstacle->kind());
    const std::string hint = missingGrants(privilege, object);
    if (sees(*obstacle)) {
        throw SqlError(ErrorCode::AccessDenied,
                       fmt::format("Insufficient privileges to operate on {} '{}'", lower(kind),
                                   obstacle->name),
                       span, hint);
    }
    throw SqlError(ErrorCode::UndefinedObject,
                   fmt::format("{} '{}' does not exist or not authorized", kind,
                               m_catalog->qualifiedName(*obstacle)),
                   span, hint);
}

} // namespace freshet::catalog
