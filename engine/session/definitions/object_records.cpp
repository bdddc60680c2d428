// An object's row in SHOW: Snowflake's columns, in its order. What Freshet does not measure is
// NULL.
#include "engine/base/text.h"
#include "engine/catalog/materialized_view.h"
#include "engine/session/definitions/account_records.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/kind_rules.h"
#include "engine/session/definitions/listing.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/properties.h"
#include "engine/session/definitions/routines.h"
#include "engine/session/governance/authorize.h"
#include "engine/session/views/table_bytes.h"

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

    Record operator()(const catalog::Warehouse&) const
    {
        return warehouseRecord(m_context, m_object);
    }
    Record operator()(const catalog::Role&) const { return roleRecord(m_context, m_object); }
    Record operator()(const catalog::DatabaseRole&) const
    {
        return roleRecord(m_context, m_object);
    }
    Record operator()(const catalog::User&) const { return userRecord(m_object); }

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
        return routineRecord(m_catalog, m_object, function) +
               Record{yesNo("is_external_function", false),
                      {"language", "SQL"},
                      yesNo("is_memoizable", isSet(m_object, "MEMOIZABLE")),
                      yesNo("is_data_metric", false)};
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
