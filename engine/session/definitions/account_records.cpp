#include "engine/session/definitions/account_records.h"

#include "engine/base/text.h"
#include "engine/schedule/cost/warehouses.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/properties.h"
#include "engine/session/definitions/roles.h"

#include <algorithm>
#include <charconv>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

// These two show the recorded option of the column's name.
Field keptText(const Object& object, const char* name)
{
    return orNull(name, property(object, upper(name)));
}

Field keptNumber(const Object& object, const char* name, std::int64_t value)
{
    const std::string text = property(object, upper(name));
    std::from_chars(text.data(), text.data() + text.size(), value);
    return {name, value};
}

} // namespace

Record warehouseRecord(const Context& context, const Object& object)
{
    const auto& warehouse = std::get<catalog::Warehouse>(object.detail);
    const bool active =
        !object.droppedOn && isCurrent(context.catalog(), object, context.session.environment);
    const std::int64_t idle = warehouse.autoSuspend.count();
    const auto activity = context.workspace.scheduler().warehouses().activity(object.id);
    return {{"name", object.name},
            {"state", activity.running ? "STARTED" : "SUSPENDED"},
            {"type", upper(property(object, "WAREHOUSE_TYPE", "STANDARD"))},
            {"size", sizeName(warehouse)},
            keptNumber(object, "min_cluster_count", 1),
            keptNumber(object, "max_cluster_count", 1),
            {"started_clusters", std::int64_t{activity.running ? 1 : 0}},
            {"running", std::int64_t{activity.statements}},
            noNumber("queued"),
            yesNo("is_default", false),
            yesNo("is_current", active),
            {"auto_suspend", idle == 0 ? std::nullopt : std::optional(idle)},
            trueFalse("auto_resume", warehouse.autoResume),
            orNull("available"),
            orNull("provisioning"),
            orNull("quiescing"),
            orNull("other"),
            {"created_on", object.createdOn},
            {"resumed_on", activity.resumedOn},
            {"updated_on", views::nullOf(types::ltz)},
            {"owner", object.owner},
            {"comment", object.comment},
            trueFalse("enable_query_acceleration", isSet(object, "ENABLE_QUERY_ACCELERATION")),
            keptNumber(object, "query_acceleration_max_scale_factor", 8),
            keptText(object, "resource_monitor"),
            noNumber("actives"),
            noNumber("pendings"),
            noNumber("failed"),
            noNumber("suspended"),
            orNull("uuid"),
            {"scaling_policy", upper(property(object, "SCALING_POLICY", "STANDARD"))},
            {"owner_role_type", object.owner.empty() ? "" : "ROLE"},
            keptText(object, "resource_constraint"),
            keptText(object, "generation")};
}

Record roleRecord(const Context& context, const Object& object)
{
    const catalog::Catalog& catalog = context.catalog();
    std::map<Kind, std::int64_t> holders;
    for (const catalog::Grant& grant : grantsOn(catalog, object.id))
        ++holders[catalog.get(grant.grantee)->kind()];
    const std::int64_t held = std::ranges::count_if(
        catalog.children(catalog::account, Kind::Role), [&](const ObjectPtr& role) {
            return std::ranges::count(role->grants, object.id, &catalog::Grant::grantee) > 0;
        });
    const bool active = isCurrent(catalog, object, context.session.environment);
    return {{"created_on", object.createdOn},
            {"name", object.name},
            yesNo("is_default", object.name == defaultRole),
            yesNo("is_current", active),
            yesNo("is_inherited", !active && context.access()->roles().contains(object.id)),
            {"assigned_to_users", holders[Kind::User]},
            {"granted_to_roles", holders[Kind::Role]},
            {"granted_roles", held},
            {"owner", object.owner},
            {"comment", object.comment}};
}

Record userRecord(const Object& object)
{
    return {{"name", object.name},
            {"created_on", object.createdOn},
            {"login_name", property(object, "LOGIN_NAME", object.name)},
            {"display_name", property(object, "DISPLAY_NAME", object.name)},
            keptText(object, "first_name"),
            keptText(object, "last_name"),
            keptText(object, "email"),
            keptText(object, "mins_to_unlock"),
            keptText(object, "days_to_expiry"),
            {"comment", object.comment},
            trueFalse("disabled", isSet(object, "DISABLED")),
            trueFalse("must_change_password", isSet(object, "MUST_CHANGE_PASSWORD")),
            trueFalse("snowflake_lock", false),
            keptText(object, "default_warehouse"),
            keptText(object, "default_namespace"),
            keptText(object, "default_role"),
            keptText(object, "default_secondary_roles"),
            {"owner", object.owner},
            keptText(object, "type")};
}

} // namespace freshet::session::definitions
