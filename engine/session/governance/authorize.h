// Which privilege a statement takes, where that depends on more than its verb.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/definitions.h"

namespace freshet::session::governance {

[[nodiscard]] std::string_view alterPrivilege(catalog::Kind kind, const sql::Alter::Action& action);

// These raise unless the session's roles may do so.
void authorizeCreate(const Context& context, const catalog::Object& object, Span span);
// `object` is null for the account.
void authorizeAlter(const Context& context, const catalog::Object* object,
                    const sql::Alter& statement);
void authorizeUseRole(const Context& context, const catalog::Object& role, Span span);
// For the views of SNOWFLAKE.ACCOUNT_USAGE.
void authorizeAccountUsage(const Context& context, Span span);

// The account keeps the grants on the database SNOWFLAKE, which cannot be altered.
inline constexpr const char* importedPrivileges = "IMPORTED PRIVILEGES";

// Whether the history functions show it. What has been purged is for administrators alone.
[[nodiscard]] bool mayMonitor(const Context& context, ObjectId object);
// A secure view or function shows its text only to its owner.
[[nodiscard]] bool mayReadDefinition(const Context& context, const catalog::Object& object);

} // namespace freshet::session::governance
