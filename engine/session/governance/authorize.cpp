#include "engine/session/governance/authorize.h"

#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/materialized_view.h"
#include "engine/sql/alert_options.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::governance {
namespace {

using catalog::Kind;
using catalog::Object;

// APPLY on the account lets a role set tags or policies on what it does not own.
bool appliesAnywhere(const catalog::Access& access, const sql::Options& options)
{
    return !options.empty() && std::ranges::all_of(options, [&](const sql::Option& option) {
        if (option.name == "TAG")
            return access.holdsOnAccount("APPLY TAG");
        if (option.name.ends_with("ROW ACCESS POLICY"))
            return access.holdsOnAccount("APPLY ROW ACCESS POLICY");
        return (option.name == "FORCE" || option.name.find("MASKING POLIC") != std::string::npos) &&
               access.holdsOnAccount("APPLY MASKING POLICY");
    });
}

bool appliesAnywhere(const catalog::Access& access, const sql::Alter::Action& action)
{
    if (const auto* set = std::get_if<sql::SetOptions>(&action))
        return appliesAnywhere(access, set->options);
    const auto* actions = std::get_if<sql::TableActions>(&action);
    return actions && std::ranges::all_of(*actions, [&](const sql::TableAction& each) {
               const auto* column = std::get_if<sql::AlterColumn>(&each);
               return column && !column->type && appliesAnywhere(access, column->options);
           });
}

std::string createPrivilege(const Object& object)
{
    if (object.is(catalog::TableForm::Event))
        return "CREATE EVENT TABLE";
    if (object.iceberg && object.kind() == Kind::Table)
        return "CREATE ICEBERG TABLE";
    return "CREATE " + upper(kindName(object.kind()));
}

} // namespace

std::string_view alterPrivilege(Kind kind, const sql::Alter::Action& action)
{
    if (std::holds_alternative<sql::WarehouseControl>(action))
        return "OPERATE";
    const auto* set = std::get_if<sql::SetOptions>(&action);
    const auto sets = [&](std::string_view name) {
        return std::ranges::count(set->options, name, &sql::Option::name) > 0;
    };
    if (!set || sets("TAG") || sets("WITH MANAGED ACCESS"))
        return catalog::ownership;
    if (kind == Kind::Pipe && set->options.size() == 1 && sets("PIPE_EXECUTION_PAUSED"))
        return "OPERATE";
    if (kind == Kind::Alert && sets(sql::alert_options::resumed))
        return "OPERATE";
    return kind <= Kind::Schema || kind == Kind::Warehouse ? "MODIFY" : catalog::ownership;
}

void authorizeCreate(const Context& context, const Object& object, Span span)
{
    const catalog::Access primary = context.access()->primary();
    const catalog::ObjectPtr parent = context.catalog().get(object.parent);
    // Snowflake once asked for CREATE TABLE here, and scripts grant either.
    if (parent && object.is(catalog::TableForm::Hybrid) &&
        primary.holds("CREATE HYBRID TABLE", *parent))
        return primary.require("CREATE HYBRID TABLE", *parent, span);
    if (!parent)
        primary.requireOnAccount(createPrivilege(object), span);
    else if (object.session == catalog::SessionId{})
        primary.require(createPrivilege(object), *parent, span);
}

void authorizeAlter(const Context& context, const Object* object, const sql::Alter& statement)
{
    const catalog::Access& access = *context.access();
    const Span span = statement.target.name.span;
    if (appliesAnywhere(access, statement.action))
        return;
    if (object)
        return access.require(alterPrivilege(object->kind(), statement.action), *object, span);
    if (!access.hasRole(catalog::accountAdmin)) {
        throw SqlError(ErrorCode::AccessDenied,
                       "Insufficient privileges to operate on account 'FRESHET'", span,
                       "Run USE ROLE ACCOUNTADMIN.");
    }
}

// A workspace has one login, which stands for every user that a script creates.
void authorizeUseRole(const Context& context, const Object& role, Span span)
{
    std::set<ObjectId> users;
    for (const catalog::ObjectPtr& user : context.catalog().children(catalog::account, Kind::User))
        users.insert(user->id);
    if (!heldRoles(context.catalog(), std::move(users)).contains(role.id)) {
        throw SqlError(
            ErrorCode::AccessDenied,
            fmt::format("Requested role '{}' is not assigned to the executing user", role.name),
            span,
            fmt::format("Missing: GRANT ROLE {} TO USER {};", displayName(role.name),
                        displayName(context.session.environment.user)));
    }
}

void authorizeAccountUsage(const Context& context, Span span)
{
    if (!context.access()->holdsOnAccount(importedPrivileges)) {
        throw SqlError(ErrorCode::UndefinedObject,
                       "Schema 'SNOWFLAKE.ACCOUNT_USAGE' does not exist or not authorized", span,
                       fmt::format("Missing: GRANT {} ON DATABASE SNOWFLAKE TO ROLE {};",
                                   importedPrivileges, displayName(context.access()->role())));
    }
}

bool mayMonitor(const Context& context, ObjectId object)
{
    const catalog::Access& access = *context.access();
    if (access.hasRole(catalog::accountAdmin))
        return true;
    const catalog::ObjectPtr held = context.catalog().get(object);
    return held && access.sees(*held) && access.holds("MONITOR", *held);
}

bool mayReadDefinition(const Context& context, const Object& object)
{
    const catalog::View* view = catalog::viewIn(object);
    const bool secure = view ? view->secure : object.properties.contains("SECURE");
    return !secure || context.access()->holds(catalog::ownership, object);
}

} // namespace freshet::session::governance
