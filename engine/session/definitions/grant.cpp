// GRANT and REVOKE.
#include "engine/base/text.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/kind_rules.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/roles.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::definitions {
namespace {

using catalog::Catalog;
using catalog::Grant;
using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;
using Extent = sql::Securable::Extent;
using Names = std::vector<std::string>;

constexpr const char* ownership = "OWNERSHIP";

// What ALL stands for. No kind is the account.
Names allPrivileges(std::optional<Kind> kind)
{
    if (!kind)
        return {"CREATE DATABASE",  "CREATE INTEGRATION", "CREATE ROLE",   "CREATE USER",
                "CREATE WAREHOUSE", "EXECUTE TASK",       "MANAGE GRANTS", "MONITOR USAGE"};
    switch (*kind) {
    case Kind::Database:
        return {"CREATE SCHEMA", "MODIFY", "MONITOR", usage};
    case Kind::Schema:
        return {"CREATE DYNAMIC TABLE",
                "CREATE EXTERNAL TABLE",
                "CREATE FILE FORMAT",
                "CREATE FUNCTION",
                "CREATE PIPE",
                "CREATE SEQUENCE",
                "CREATE STAGE",
                "CREATE TABLE",
                "CREATE VIEW",
                "MODIFY",
                "MONITOR",
                usage};
    case Kind::Table:
    case Kind::View:
        return {"DELETE", "EVOLVE SCHEMA", "INSERT", "REFERENCES", "SELECT", "TRUNCATE", "UPDATE"};
    case Kind::DynamicTable:
        return {"MONITOR", "OPERATE", "SELECT"};
    case Kind::Warehouse:
        return {"MODIFY", "MONITOR", "OPERATE", usage};
    case Kind::User:
        return {"MONITOR"};
    default:
        return rulesOf(*kind) ? rulesOf(*kind)->privileges : Names{usage};
    }
}

// Containers also have a privilege for each of Snowflake's features, known here by its verb.
bool isFeaturePrivilege(const std::string& privilege, std::optional<Kind> kind)
{
    if (kind > Kind::Schema)
        return privilege == "APPLYBUDGET" || privilege == "IMPERSONATE";
    constexpr std::string_view verbs[] = {
        "ADD ",     "APPLY",           "ATTACH ",  "AUDIT",   "BIND ",   "CREATE ",
        "EXECUTE ", "IMPORT",          "MANAGE ",  "MODIFY ", "MONITOR", "OVERRIDE ",
        "READ ",    "REFERENCE_USAGE", "RESOLVE ", "USE ",    "VIEW "};
    return std::ranges::any_of(verbs, [&](std::string_view v) { return privilege.starts_with(v); });
}

Names privilegesFor(const sql::Grant& statement, std::optional<Kind> kind)
{
    Names all = allPrivileges(kind);
    if (statement.privileges.empty())
        return all;
    Names named;
    for (const sql::Identifier& privilege : statement.privileges) {
        const bool owns = privilege.text == ownership && kind && statement.privileges.size() == 1;
        if (!owns && std::ranges::count(all, privilege.text) == 0 &&
            !isFeaturePrivilege(privilege.text, kind)) {
            const std::string nearest = suggestName(privilege.text, all);
            throw SqlError(ErrorCode::InvalidValue,
                           fmt::format("Invalid object type '{}' for privilege '{}'",
                                       kind ? kindCode(*kind) : "ACCOUNT", privilege.text),
                           privilege.span,
                           nearest.empty() ? "Choose from " + join(all, ", ") + "." : nearest);
        }
        named.push_back(privilege.text);
    }
    return named;
}

// One statement's effect on one securable.
class Granting {
public:
    Granting(Context& context, const sql::Grant& statement, const Object& grantee,
             const sql::Securable& on)
        : m_context(context), m_statement(statement), m_grantee(grantee), m_on(on)
    {
        std::optional<Kind> kind;
        if (on.extent != Extent::Account) {
            const ObjectPtr named = lookUp(context, on.object);
            kind = on.extent == Extent::One ? named->kind() : on.kind;
            m_objects = on.extent == Extent::All ? contents(*named, *kind) : std::vector{named->id};
            if (named->builtIn && !(kind == Kind::Database && on.extent == Extent::One))
                requireWritable(*named, on.object.name.span);
        }
        m_privileges = privilegesFor(statement, kind);
    }

    [[nodiscard]] std::size_t objectCount() const { return m_objects.size(); }

    void apply(Catalog& catalog) const
    {
        for (const ObjectId id : m_objects) {
            const ObjectPtr object = catalog.get(id);
            if (object)
                requireLive(catalog, *object, m_on.object.name.span);
            const bool owns = m_privileges.front() == ownership;
            if (m_grantee.kind() == Kind::User && (owns || !object || object->builtIn))
                refuse("this privilege can be granted only to a role");
            if (owns && m_on.extent != Extent::Future) {
                transferOwnership(catalog, *object);
                continue;
            }
            if (m_on.kind == sql::ObjectKind::Role && object)
                checkHierarchy(catalog, *object);
            changeGrants(catalog, id, m_grantee.id, [&](auto& grants) { edit(grants); });
        }
    }

private:
    [[nodiscard]] std::vector<ObjectId> contents(const Object& container, Kind kind) const
    {
        std::vector<ObjectId> ids;
        for (const ObjectPtr& object : m_context.catalog().liveObjects(kind)) {
            if (object->id != container.id && isVisible(m_context, *object) &&
                isWithin(m_context.catalog(), *object, container.id))
                ids.push_back(object->id);
        }
        return ids;
    }

    [[noreturn]] void refuse(const std::string& message, std::string hint = {}) const
    {
        throw SqlError(ErrorCode::AccessDenied, message, m_statement.grantee.name.span,
                       std::move(hint));
    }

    void checkHierarchy(const Catalog& catalog, const Object& role) const
    {
        const auto bySystem = [&](const Grant& grant) {
            return grant.grantee == m_grantee.id && grant.grantedBy.empty();
        };
        if (m_statement.revoke && std::ranges::any_of(role.grants, bySystem))
            refuse("a grant made by the system cannot be revoked");
        if (!m_statement.revoke && m_grantee.name != "PUBLIC" &&
            heldRoles(catalog, {role.id}).contains(m_grantee.id)) {
            refuse(fmt::format("Granting role '{}' to '{}' would create a cycle", role.name,
                               m_grantee.name));
        }
    }

    void transferOwnership(Catalog& catalog, const Object& object) const
    {
        requireWritable(object, m_on.object.name.span);
        if (m_statement.revoke)
            refuse("OWNERSHIP cannot be revoked", "Grant it to another role.");
        const auto dependent = [&](const Grant& grant) {
            return grant.futureKind.empty() && object.kind() != Kind::Role;
        };
        catalog.update(object.id, [&](Object& owned) {
            owned.owner = m_grantee.name;
            if (m_statement.copyCurrentGrants == false)
                std::erase_if(owned.grants, dependent);
        });
    }

    void edit(std::vector<Grant>& grants) const
    {
        const std::string future = m_on.extent == Extent::Future ? kindCode(m_on.kind) : "";
        const auto isOurs = [&](const Grant& grant) {
            return grant.grantee == m_grantee.id && grant.futureKind == future;
        };
        if (m_statement.revoke && m_statement.privileges.empty() && !m_statement.grantOption) {
            std::erase_if(grants, isOurs);
            return;
        }
        for (const std::string& privilege : m_privileges) {
            const auto held = std::ranges::find_if(
                grants, [&](const Grant& g) { return isOurs(g) && g.privilege == privilege; });
            if (held == grants.end() && !m_statement.revoke) {
                if (privilege == ownership && std::ranges::any_of(grants, [&](const Grant& g) {
                        return g.privilege == ownership && g.futureKind == future &&
                               m_context.catalog().isLive(g.grantee);
                    }))
                    refuse("another role is to own these future objects",
                           "Revoke that grant first.");
                grants.push_back({privilege, m_grantee.id, m_statement.grantOption,
                                  m_context.session.environment.role, m_context.now, future});
            } else if (held != grants.end() && m_statement.grantOption) {
                held->withGrantOption = !m_statement.revoke;
            } else if (held != grants.end() && m_statement.revoke) {
                grants.erase(held);
            }
        }
    }

    Context& m_context;
    const sql::Grant& m_statement;
    const Object& m_grantee;
    const sql::Securable& m_on;
    std::vector<ObjectId> m_objects{catalog::account};
    Names m_privileges;
};

} // namespace

ResultSet run(Context& context, const sql::Grant& statement)
{
    // Scripts name the users of their author's account, which a workspace has no need of.
    sql::ObjectName to = statement.grantee;
    to.ifExists = to.kind == sql::ObjectKind::User;
    const ObjectPtr grantee = lookUp(context, to);
    const Object nobody;
    std::vector<Granting> grantings;
    grantings.reserve(statement.on.size());
    for (const sql::Securable& securable : statement.on)
        grantings.emplace_back(context, statement, grantee ? *grantee : nobody, securable);
    if (!grantee) {
        context.notice(to.name.span, fmt::format("The statement has no effect: there is no user {}",
                                                 to.name.text()));
        return status();
    }

    context.store().commit([&](Catalog& catalog) {
        requireLive(catalog, *grantee, to.name.span);
        for (const Granting& granting : grantings)
            granting.apply(catalog);
    });
    if (statement.on.front().extent != Extent::All)
        return status();
    return status(fmt::format("Statement executed successfully. {} objects affected.",
                              grantings.front().objectCount()));
}

} // namespace freshet::session::definitions
