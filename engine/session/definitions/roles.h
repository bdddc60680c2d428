// The system roles, and where grants are kept.
#pragma once

#include "engine/catalog/access.h"
#include "engine/session/context.h"

namespace freshet::session::definitions {

inline constexpr const char* defaultUser = "FRESHET";
inline constexpr const char* defaultRole = catalog::accountAdmin;
using catalog::usage;

// With their hierarchy and their privileges on the account. `user` gets the highest.
void addSystemRoles(catalog::Store& store, catalog::Catalog& catalog, ObjectId user);
[[nodiscard]] bool isSystemRole(const catalog::Object& object);

// Lets `change` edit the list in which the grants on `object` to `grantee` are kept.
void changeGrants(catalog::Catalog& catalog, ObjectId object, ObjectId grantee,
                  const std::function<void(std::vector<catalog::Grant>&)>& change);

// Inside the edit that adds `object`.
void applyFutureGrants(const catalog::Catalog& catalog, catalog::Object& object);
void passOwnership(catalog::Catalog& catalog, const std::string& from, const std::string& to);

} // namespace freshet::session::definitions
