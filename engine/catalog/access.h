// What a role may do, by the grants in one catalog.
#pragma once

#include "engine/base/error.h"
#include "engine/catalog/catalog.h"

namespace freshet::catalog {

inline constexpr const char* accountAdmin = "ACCOUNTADMIN";
inline constexpr const char* ownership = "OWNERSHIP";
// On a role, it is the privilege by which a grantee holds that role.
inline constexpr const char* usage = "USAGE";

// The grants on an object or on the account, future ones too, less those to dropped grantees.
[[nodiscard]] std::vector<Grant> grantsOn(const Catalog& catalog, ObjectId object);
// The account and built-in objects are never stored, so their grantees keep the grants.
[[nodiscard]] bool keepsOwnGrants(const Catalog& catalog, ObjectId object);
// The roles and users of `holders`, with every role that they hold, directly or not, and PUBLIC.
[[nodiscard]] std::set<ObjectId> heldRoles(const Catalog& catalog, std::set<ObjectId> holders);

// Privileges are spelled as in GRANT. An owner holds them all, which takes no look at the
// hierarchy. For one thread at a time.
class Access {
public:
    Access(std::shared_ptr<const Catalog> catalog, std::string role, std::string user = {},
           SecondaryRoles secondary = {});

    [[nodiscard]] const std::string& role() const { return m_role; }
    [[nodiscard]] const SecondaryRoles& secondary() const { return m_secondary; }
    // Without the secondary roles, which do not count for CREATE.
    [[nodiscard]] Access primary() const { return {m_catalog, m_role}; }
    // The current and secondary roles, and all that they hold.
    [[nodiscard]] const std::set<ObjectId>& roles() const;
    [[nodiscard]] bool hasRole(const std::string& name) const;

    // Whether its name resolves and SHOW lists it: with any privilege on it and on its containers.
    [[nodiscard]] bool sees(const Object& object) const;
    // On the object itself, whatever its containers allow.
    [[nodiscard]] bool holds(std::string_view privilege, const Object& object) const;
    [[nodiscard]] bool holdsOnAccount(std::string_view privilege) const;
    [[nodiscard]] bool mayGrant(std::string_view privilege, ObjectId object) const;

    // These raise as Snowflake does, with the missing GRANT statements as the hint.
    void require(std::string_view privilege, const Object& object, Span span) const;
    void requireOnAccount(std::string_view privilege, Span span) const;
    void requireSight(const Object& object, Span span) const;
    // The hint alone, for a message of one's own.
    [[nodiscard]] std::string missingGrants(std::string_view privilege, const Object& object) const;

private:
    [[nodiscard]] bool owns(const Object& object) const;
    [[nodiscard]] bool holdsAny(const Object& object) const;
    [[nodiscard]] bool reaches(ObjectId container) const;
    [[noreturn]] void refuse(std::string_view privilege, const Object& object, Span span) const;

    std::shared_ptr<const Catalog> m_catalog;
    std::string m_role;
    std::string m_user;
    SecondaryRoles m_secondary;
    mutable std::optional<std::set<ObjectId>> m_roles;
    mutable std::optional<std::vector<Grant>> m_accountGrants; // Those to roles().
};

} // namespace freshet::catalog
