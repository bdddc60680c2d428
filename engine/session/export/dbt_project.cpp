// Views and dynamic tables as dbt models. All else is in two scripts, to run before and after dbt.
#include "engine/base/json.h"
#include "engine/base/secrets.h"
#include "engine/base/text.h"
#include "engine/plan/constructs.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/export/bundle.h"
#include "engine/session/governance/ddl.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::exporting {
namespace {

using catalog::Kind;
using catalog::Object;
using definitions::sqlName;

// So that Jinja gives back just this text.
std::string verbatim(std::string_view text)
{
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool opens = text[i] == '{' && (i + 1 == text.size() || text[i + 1] == '{' ||
                                              text[i + 1] == '%' || text[i + 1] == '#');
        safe += opens ? "{{ '{' }}" : std::string(1, text[i]);
    }
    return safe;
}

std::string yamlText(const std::string& text)
{
    return json::fromText(verbatim(text));
}

// What of a view or a dynamic table no config of dbt's can say. Null if there is nothing.
const char* beyondDbt(const catalog::Catalog& catalog, const Object& object)
{
    const std::vector<std::string> path = catalog.path(object);
    if (std::ranges::any_of(path, [](const std::string& name) { return sqlName(name) != name; }))
        return "its name needs quotes";
    if (!governance::namedInClauses(catalog, object).empty())
        return "it has a policy or a tag";
    const auto* table = object.as<catalog::DynamicTable>();
    if (!table)
        return nullptr;
    if (table->settings != Settings())
        return "it keeps session parameters of its own";
    const bool plain = table->scheduled && table->frozenWhere.empty() &&
                       table->executeAsUser.empty() && table->initializationWarehouse.empty() &&
                       table->configuredMode != catalog::RefreshMode::Adaptive && !object.iceberg &&
                       object.clusterBy.empty() && !object.retentionDays &&
                       !object.maxExtensionDays &&
                       object.transient == catalog.get(object.parent)->transient &&
                       std::ranges::none_of(object.columns, &catalog::Column::notNull);
    return plain ? nullptr : "it has an option beyond its lag, warehouse and refresh mode";
}

class DbtProject {
public:
    explicit DbtProject(Bundle& bundle) : m_bundle(bundle), m_catalog(bundle.context.catalog()) {}

    void write()
    {
        Script before(m_bundle, "before.sql", "Run it before dbt: it makes what the models read.");
        Script after(m_bundle, "after.sql", "Run it after dbt: it makes what reads the models.",
                     &before);
        std::set<ObjectId> late;
        for (const auto& defined : m_bundle.objects) {
            const Object& object = *defined.object;
            const auto needsAny = [&](const std::set<ObjectId>& ids) {
                return std::ranges::any_of(defined.needs,
                                           [&](ObjectId id) { return ids.contains(id); });
            };
            if (object.kind() == Kind::View || object.kind() == Kind::DynamicTable) {
                const char* obstacle = needsAny(late) ? "it reads something that after.sql makes"
                                                      : beyondDbt(m_catalog, object);
                if (!obstacle && addModel(object)) {
                    before.prepareFor(object);
                    continue;
                }
                m_bundle.note(Finding::Rule::NoModel, object,
                              fmt::format("It is made by a script, since {}.",
                                          obstacle ? obstacle : "its query does not compile"));
            }
            if (needsAny(m_models) || needsAny(late) || definitions::runsStatements(object.kind()))
                late.insert(object.id);
            (late.contains(object.id) ? after : before).create(object);
        }
        after.finish();
        addSettings();
    }

private:
    [[nodiscard]] std::string reference(const catalog::ObjectPtr& source)
    {
        const std::string& slug = m_bundle.slugOf(*source);
        if (m_models.contains(source->id))
            return fmt::format("{{{{ ref('{}') }}}}", slug);
        const std::string& schema = m_bundle.slugOf(*m_catalog.get(source->parent));
        m_sources[source->parent][slug] = source;
        return fmt::format("{{{{ source('{}', '{}') }}}}", schema, slug);
    }

    // Nothing if it does not compile.
    [[nodiscard]] std::optional<std::string> bodyOf(const Object& object)
    {
        const auto* table = object.as<catalog::DynamicTable>();
        const std::string& query = table ? table->query : object.as<catalog::View>()->query;
        plan::Constructs constructs;
        plan::BindContext binding = m_bundle.context.bindingIn(object.parent);
        binding.session = {};
        binding.allowUninitialized = true;
        binding.constructs = &constructs;
        plan::BoundQuery bound;
        try {
            bound = plan::bindQuery(binding, *sql::parseQuery(query));
        } catch (const SqlError&) {
            m_bundle.context.cancellation.check();
            return {};
        }
        std::map<std::size_t, const plan::Construct*> sources;
        for (const plan::Construct& each : constructs.found) {
            if (each.kind == plan::Construct::Kind::Source && !each.holder)
                sources[each.span.begin] = &each;
        }
        std::string body;
        std::size_t at = 0;
        for (const auto& [begin, source] : sources) {
            body += verbatim(redacted(query.substr(at, begin - at))) + reference(source->object);
            at = source->span.end;
        }
        return withColumnList(object, bound, body + verbatim(redacted(query.substr(at))));
    }

    // A model has no list of columns, so its query must give their names and types.
    [[nodiscard]] static std::string withColumnList(const Object& object,
                                                    const plan::BoundQuery& bound, std::string body)
    {
        const auto* table = object.as<catalog::DynamicTable>();
        if ((table && table->declared.empty()) || object.columns.size() != bound.names.size())
            return body;
        std::vector<std::string> names;
        std::vector<std::string> values;
        bool differs = false;
        for (const catalog::Column& column : object.columns) {
            const bool typed = table && table->declared[names.size()].type;
            differs = differs || typed || column.name != bound.names[names.size()];
            const std::string& name = names.emplace_back(verbatim(sqlName(column.name)));
            values.push_back(typed ? fmt::format("{0}::{1} as {0}", name, typeName(column.type))
                                   : name);
        }
        return differs ? fmt::format("select {}\nfrom (\n{}\n) as defined ({})", join(values, ", "),
                                     body, join(names, ", "))
                       : body;
    }

    bool addModel(const Object& object)
    {
        const std::optional<std::string> body = bodyOf(object);
        if (!body)
            return false;
        const Object& schema = *m_catalog.get(object.parent);
        const auto* table = object.as<catalog::DynamicTable>();
        std::string config;
        const auto set = [&](const char* name, std::string_view value) {
            config += fmt::format("    {}={},\n", name, json::fromText(value));
        };
        set("materialized", table ? "dynamic_table" : "view");
        set("schema", schema.name);
        set("alias", object.name);
        if (table) {
            set("target_lag", catalog::lagText(table->targetLag));
            set("snowflake_warehouse", sqlName(table->warehouse));
            set("refresh_mode", modeName(table->configuredMode));
            set("initialize", table->initializeOnCreate ? "ON_CREATE" : "ON_SCHEDULE");
        } else if (object.as<catalog::View>()->secure) {
            config += "    secure=true,\n";
        }
        m_bundle.pieces.push_back(
            {fmt::format("models/{}/{}.sql", m_bundle.slugOf(schema), m_bundle.slugOf(object)),
             fmt::format("{{{{ config(\n{}) }}}}\n\n{}\n", config, *body)});
        m_models.insert(object.id);
        describe(object);
        return true;
    }

    void describe(const Object& model)
    {
        std::string text;
        for (const catalog::Column& column : model.columns) {
            if (!column.comment.empty()) {
                text += fmt::format("      - name: {}\n        description: {}\n",
                                    yamlText(sqlName(column.name)), yamlText(column.comment));
            }
        }
        text.insert(0, text.empty() ? "" : "    columns:\n");
        if (!model.comment.empty())
            text.insert(0, "    description: " + yamlText(model.comment) + "\n");
        if (!text.empty())
            m_descriptions += fmt::format("  - name: \"{}\"\n{}", m_bundle.slugOf(model), text);
    }

    void addSettings()
    {
        m_bundle.pieces.push_back(
            {"dbt_project.yml",
             fmt::format(
                 "name: \"{0}\"\nprofile: \"{0}\"\nconfig-version: 2\n\nmodels:\n  +database: {1}\n"
                 "  +persist_docs: {{relation: true, columns: true}}\n"
                 "  +pre-hook: \"alter session set timezone = 'UTC'\"\n",
                 m_bundle.slugOf(*m_bundle.database), yamlText(sqlName(m_bundle.database->name)))});
        m_bundle.pieces.push_back(
            {"macros/generate_schema_name.sql",
             "{# A model goes into the schema that it names, with no prefix. #}\n"
             "{% macro generate_schema_name(custom_schema_name, node) -%}\n"
             "    {{ custom_schema_name or target.schema }}\n{%- endmacro %}\n"});
        std::string sources;
        for (const auto& [id, tables] : m_sources) {
            const Object& schema = *m_catalog.get(id);
            sources +=
                fmt::format("  - name: \"{}\"\n    database: {}\n    schema: {}\n    tables:\n",
                            m_bundle.slugOf(schema), yamlText(sqlName(m_catalog.path(schema)[0])),
                            yamlText(sqlName(schema.name)));
            for (const auto& [slug, table] : tables) {
                sources += fmt::format("      - name: \"{}\"\n        identifier: {}\n", slug,
                                       yamlText(sqlName(table->name)));
            }
        }
        m_bundle.pieces.push_back(
            {"models/properties.yml",
             "version: 2\n" + (sources.empty() ? "" : "\nsources:\n" + sources) +
                 (m_descriptions.empty() ? "" : "\nmodels:\n" + m_descriptions)});
    }

    Bundle& m_bundle;
    const catalog::Catalog& m_catalog;
    std::set<ObjectId> m_models;
    std::map<ObjectId, std::map<std::string, catalog::ObjectPtr>> m_sources; // By schema and slug.
    std::string m_descriptions;
};

} // namespace

void writeDbtProject(Bundle& bundle)
{
    DbtProject(bundle).write();
}

} // namespace freshet::session::exporting
