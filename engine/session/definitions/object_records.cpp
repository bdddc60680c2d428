// An object's row in SHOW: Snowflake's columns, in its order. What Freshet does not measure is
// NULL.
#include "engine/base/text.h"
#include "engine/catalog/materialized_view.h"
#include "engine/schedule/cost/warehouses.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/kind_rules.h"
#include "engine/session/definitions/listing.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/properties.h"
#include "engine/session/definitions/roles.h"
#include "engine/session/views/table_bytes.h"

#include "engine/session/governance/authorize.h"
#include <algorithm>
#include <charconv>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

Record operator+(Record left, const Record& right)
{
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

// The cells of one object.
class Lister {
public:
    Lister(const Context& context, const Object& object)
        : m_context(context), m_catalog(context.catalog()), m_object(object),
          m_place(m_catalog, object)
    {
    }

    template <typename Detail>
    Record operator()(const Detail&) const
    {
        const KindRules* rules = rulesOf(m_object.kind());
        return rules ? rules->record(m_context, m_object) : terse();
    }

    Record operator()(const catalog::Database&) const
    {
        return named() + Record{yesNo("is_default", false),
                                current(),
                                {"origin", ""},
                                owner(),
                                comment(),
                                containerOptions(),
                                retention(),
                                droppedOn(),
                                {"kind", m_object.builtIn ? "IMPORTED DATABASE" : "STANDARD"},
                                ownerType()};
    }

    Record operator()(const catalog::Schema&) const
    {
        return named() +
               Record{yesNo("is_default", false), current(),   database(),  owner(),    comment(),
                      containerOptions(),         retention(), droppedOn(), ownerType()};
    }

    Record operator()(const catalog::Table&) const { return asTable(); }

    Record operator()(const catalog::DynamicTable& table) const
    {
        const catalog::Progress* progress = m_context.snapshot()->progress(m_object.id);
        const std::optional<Instant> never;
        const auto monitored = [shown = governance::mayMonitor(m_context, m_object.id)](
                                   const views::Cell& cell) { return cell.onlyIf(shown); };
        const catalog::SecondaryRoles& secondary = table.secondaryRoles;
        return named() +
               Record{
                   database(),
                   schema(),
                   clusterBy(),
                   rows(),
                   bytes(),
                   owner(),
                   orNull("target_lag", table.scheduled ? catalog::lagText(table.targetLag) : ""),
                   {"refresh_mode", modeName(table.mode)},
                   orNull("refresh_mode_reason", table.modeReason),
                   {"warehouse", monitored(table.warehouse)},
                   comment(),
                   {"text", monitored(ddlText(m_catalog, m_object, sqlName(m_object.name)))},
                   {"automatic_clustering", "OFF"},
                   {"scheduling_state", monitored(table.suspension ? "SUSPENDED" : "ACTIVE")},
                   {"last_suspended_on",
                    monitored(table.suspension ? table.suspension->since : never)},
                   trueFalse("is_clone", table.cloned),
                   trueFalse("is_replica", false),
                   trueFalse("is_iceberg", m_object.iceberg != nullptr),
                   {"data_timestamp", progress ? progress->dataTimestamp : never},
                   ownerType(),
                   orNull("execute_as_user", table.executeAsUser),
                   orNull("secondary_role_names",
                          secondary.all ? "ALL" : join(secondary.named, ",")),
                   orNull("insert_only_inputs"),
                   orNull("immutable_where", table.frozenWhere),
                   orNull("initialization_warehouse", table.initializationWarehouse),
                   orNull("backfill_from", table.backfillFrom),
                   {"scheduler", table.scheduled ? "ENABLE" : "DISABLE"},
                   orNull("frozen_where", table.frozenWhere),
                   {"configured_refresh_mode", modeName(table.configuredMode)}};
    }

    Record operator()(const catalog::View& view) const
    {
        return named() +
               Record{{"reserved", ""},
                      database(),
                      schema(),
                      owner(),
                      comment(),
                      {"text",
                       governance::mayReadDefinition(m_context, m_object) ? view.statement : ""},
                      trueFalse("is_secure", view.secure),
                      trueFalse("is_materialized", m_object.kind() == Kind::MaterializedView),
                      ownerType(),
                      {"change_tracking", "ON"}};
    }

    Record operator()(const catalog::Warehouse& warehouse) const
    {
        const std::int64_t idle = warehouse.autoSuspend.count();
        const auto activity = m_context.workspace.scheduler().warehouses().activity(m_object.id);
        return {
            {"name", m_object.name},
            {"state", activity.running ? "STARTED" : "SUSPENDED"},
            {"type", upper(property(m_object, "WAREHOUSE_TYPE", "STANDARD"))},
            {"size", sizeName(warehouse)},
            count("min_cluster_count", 1),
            count("max_cluster_count", 1),
            count("started_clusters", activity.running ? 1 : 0),
            count("running", activity.statements),
            noNumber("queued"),
            yesNo("is_default", false),
            current(),
            {"auto_suspend", idle == 0 ? std::nullopt : std::optional(idle)},
            trueFalse("auto_resume", warehouse.autoResume),
            orNull("available"),
            orNull("provisioning"),
            orNull("quiescing"),
            orNull("other"),
            createdOn(),
            {"resumed_on", activity.resumedOn},
            {"updated_on", views::nullOf(types::ltz)},
            owner(),
            comment(),
            trueFalse("enable_query_acceleration", isSet(m_object, "ENABLE_QUERY_ACCELERATION")),
            count("query_acceleration_max_scale_factor", 8),
            kept("resource_monitor"),
            noNumber("actives"),
            noNumber("pendings"),
            noNumber("failed"),
            noNumber("suspended"),
            orNull("uuid"),
            {"scaling_policy", upper(property(m_object, "SCALING_POLICY", "STANDARD"))},
            ownerType(),
            kept("resource_constraint"),
            kept("generation")};
    }

    Record operator()(const catalog::Sequence& sequence) const
    {
        return {{"name", m_object.name},
                database(),
                schema(),
                {"next_value", m_context.store().counters().peek(m_object.id, sequence.start)},
                {"interval", sequence.increment},
                createdOn(),
                owner(),
                comment(),
                ownerType(),
                yesNo("ordered", true)};
    }

    Record operator()(const catalog::Function& function) const
    {
        const std::int64_t required = std::ranges::count(
            function.parameters, "", &catalog::Function::Parameter::defaultValue);
        return named() +
               Record{schema(),
                      yesNo("is_builtin", false),
                      yesNo("is_aggregate", false),
                      yesNo("is_ansi", false),
                      {"min_num_arguments", required},
                      {"max_num_arguments", std::int64_t{std::ssize(function.parameters)}},
                      {"arguments", m_object.name + argumentTypes(function) + " RETURN " +
                                        returnsText(m_object)},
                      {"description",
                       m_object.comment.empty() ? "user-defined function" : m_object.comment},
                      {"catalog_name", m_place.database},
                      yesNo("is_table_function", !function.returns),
                      yesNo("valid_for_clustering", false),
                      yesNo("is_secure", isSet(m_object, "SECURE")),
                      orNull("secrets"),
                      orNull("external_access_integrations"),
                      yesNo("is_external_function", false),
                      {"language", "SQL"},
                      yesNo("is_memoizable", isSet(m_object, "MEMOIZABLE")),
                      yesNo("is_data_metric", false)};
    }

    Record operator()(const catalog::DatabaseRole&) const { return (*this)(catalog::Role()); }

    Record operator()(const catalog::Role&) const
    {
        std::map<Kind, std::int64_t> holders;
        for (const catalog::Grant& grant : grantsOn(m_catalog, m_object.id))
            ++holders[m_catalog.get(grant.grantee)->kind()];
        const std::int64_t held = std::ranges::count_if(
            m_catalog.children(catalog::account, Kind::Role), [&](const ObjectPtr& role) {
                return std::ranges::count(role->grants, m_object.id, &catalog::Grant::grantee) > 0;
            });
        const bool active = isCurrent(m_catalog, m_object, m_context.session.environment);
        return named() + Record{yesNo("is_default", m_object.name == defaultRole),
                                current(),
                                yesNo("is_inherited",
                                      !active && m_context.access()->roles().contains(m_object.id)),
                                {"assigned_to_users", holders[Kind::User]},
                                {"granted_to_roles", holders[Kind::Role]},
                                {"granted_roles", held},
                                owner(),
                                comment()};
    }

    Record operator()(const catalog::User&) const
    {
        return {{"name", m_object.name},
                createdOn(),
                {"login_name", property(m_object, "LOGIN_NAME", m_object.name)},
                {"display_name", property(m_object, "DISPLAY_NAME", m_object.name)},
                kept("first_name"),
                kept("last_name"),
                kept("email"),
                kept("mins_to_unlock"),
                kept("days_to_expiry"),
                comment(),
                trueFalse("disabled", isSet(m_object, "DISABLED")),
                trueFalse("must_change_password", isSet(m_object, "MUST_CHANGE_PASSWORD")),
                trueFalse("snowflake_lock", false),
                kept("default_warehouse"),
                kept("default_namespace"),
                kept("default_role"),
                kept("default_secondary_roles"),
                owner(),
                kept("type")};
    }

    [[nodiscard]] Record asTable() const
    {
        return stored(tableKind()) +
               Record{droppedOn(),
                      {"automatic_clustering", "OFF"},
                      {"change_tracking", "ON"},
                      {"search_optimization", "OFF"},
                      noNumber("search_optimization_progress"),
                      noNumber("search_optimization_bytes"),
                      yesNo("is_external", false),
                      yesNo("enable_schema_evolution", isSet(m_object, "ENABLE_SCHEMA_EVOLUTION")),
                      ownerType(),
                      yesNo("is_event", m_object.is(catalog::TableForm::Event)),
                      hybrid(),
                      yesNo("is_iceberg", m_object.iceberg != nullptr),
                      dynamic(),
                      yesNo("is_immutable", false)};
    }

    [[nodiscard]] Record asHybridTable() const
    {
        return named() +
               Record{database(), schema(), owner(), rows(), bytes(), comment(), ownerType()};
    }

    [[nodiscard]] Record asEventTable() const
    {
        return named() + Record{database(), schema(), owner(), comment(), ownerType()};
    }

    [[nodiscard]] Record asObject() const
    {
        return stored(generalKind()) + Record{ownerType(), hybrid(), dynamic(),
                                              yesNo("is_iceberg", m_object.iceberg != nullptr)};
    }

    [[nodiscard]] Record terse() const
    {
        return named() + Record{{"kind", generalKind()},
                                orNull("database_name", m_place.database),
                                orNull("schema_name", m_place.schema)};
    }

private:
    [[nodiscard]] Record named() const { return {createdOn(), {"name", m_object.name}}; }
    [[nodiscard]] Record stored(std::string_view kind) const
    {
        return named() + Record{database(), schema(), {"kind", kind}, comment(),  clusterBy(),
                                rows(),     bytes(),  owner(),        retention()};
    }
    [[nodiscard]] std::string generalKind() const
    {
        return kindCode(m_object.kind() == Kind::DynamicTable ? Kind::Table : m_object.kind());
    }
    [[nodiscard]] std::string_view tableKind() const
    {
        return m_object.session != catalog::SessionId{} ? "TEMPORARY"
               : m_object.transient                     ? "TRANSIENT"
                                                        : "TABLE";
    }

    [[nodiscard]] Field bytes() const { return {"bytes", views::activeBytes(m_context, m_object)}; }
    [[nodiscard]] Field createdOn() const { return {"created_on", m_object.createdOn}; }
    [[nodiscard]] Field droppedOn() const { return {"dropped_on", m_object.droppedOn}; }
    [[nodiscard]] Field database() const { return {"database_name", m_place.database}; }
    [[nodiscard]] Field schema() const { return {"schema_name", m_place.schema}; }
    [[nodiscard]] Field owner() const { return {"owner", m_object.owner}; }
    [[nodiscard]] Field comment() const { return {"comment", m_object.comment}; }
    [[nodiscard]] Field ownerType() const
    {
        return {"owner_role_type", m_object.owner.empty() ? "" : "ROLE"};
    }
    [[nodiscard]] Field hybrid() const
    {
        return yesNo("is_hybrid", m_object.is(catalog::TableForm::Hybrid));
    }
    [[nodiscard]] Field dynamic() const
    {
        return yesNo("is_dynamic", m_object.kind() == Kind::DynamicTable);
    }
    [[nodiscard]] Field current() const
    {
        return yesNo("is_current", !m_object.droppedOn && isCurrent(m_catalog, m_object,
                                                                    m_context.session.environment));
    }
    [[nodiscard]] Field retention() const
    {
        return {"retention_time", std::to_string(m_catalog.retentionDays(m_object))};
    }
    [[nodiscard]] Field rows() const
    {
        return {"rows", m_context.snapshot()->table(m_object.id).rows};
    }
    [[nodiscard]] Field clusterBy() const
    {
        return {"cluster_by",
                m_object.clusterBy.empty() ? "" : "LINEAR(" + m_object.clusterBy + ")"};
    }
    [[nodiscard]] Field containerOptions() const
    {
        std::vector<std::string> options;
        if (m_object.transient)
            options.emplace_back("TRANSIENT");
        if (isSet(m_object, "WITH MANAGED ACCESS"))
            options.emplace_back("MANAGED ACCESS");
        return {"options", join(options, ", ")};
    }
    // These two show the recorded option of the column's name.
    [[nodiscard]] Field kept(const char* name) const
    {
        return orNull(name, property(m_object, upper(name)));
    }
    [[nodiscard]] Field count(const char* name, std::int64_t value) const
    {
        const std::string text = property(m_object, upper(name));
        std::from_chars(text.data(), text.data() + text.size(), value);
        return {name, value};
    }

    const Context& m_context;
    const catalog::Catalog& m_catalog;
    const Object& m_object;
    Place m_place;
};

} // namespace

Record recordOf(const Context& context, const sql::Show& show, const Object& object)
{
    const Lister lister(context, object);
    if (show.terse)
        return lister.terse();
    if (show.what == sql::Show::What::Objects)
        return lister.asObject();
    if (show.category == "HYBRID")
        return lister.asHybridTable();
    if (show.category == "EVENT")
        return lister.asEventTable();
    if (const catalog::View* view = catalog::viewIn(object); view && show.kind == Kind::View)
        return lister(*view);
    Record record =
        show.kind == sql::ObjectKind::Table ? lister.asTable() : std::visit(lister, object.detail);
    if (!show.history)
        std::erase_if(record, [](const Field& field) {
            return field.name == std::string_view("dropped_on");
        });
    return record;
}

} // namespace freshet::session::definitions
