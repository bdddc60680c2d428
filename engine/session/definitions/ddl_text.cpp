#include "engine/session/definitions/ddl_text.h"

#include "engine/base/text.h"
#include "engine/catalog/hybrid.h"
#include "engine/catalog/materialized_view.h"
#include "engine/session/definitions/foreign_keys.h"
#include "engine/session/definitions/kind_rules.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/properties.h"
#include "engine/session/definitions/row_expressions.h"
#include "engine/session/events/telemetry.h"
#include "engine/session/governance/ddl.h"
#include "engine/session/iceberg/columns.h"
#include "engine/session/iceberg/tables.h"
#include "engine/session/loading/rules.h"
#include "engine/sql/cursor.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::definitions {
namespace {

using catalog::Column;
using catalog::Constraint;
using catalog::Kind;
using catalog::Object;
using Texts = std::vector<std::string>;

std::string bareTypeName(const Type& type)
{
    const std::string name = typeName(type);
    return name.substr(0, name.find('('));
}

std::string block(const Texts& lines)
{
    return " (\n\t" + join(lines, ",\n\t") + "\n)";
}

std::string commentOf(const Column& column)
{
    return column.comment.empty() ? "" : " COMMENT " + quoteText(column.comment);
}

std::string columnText(const Column& column, const Object& table = {})
{
    std::string text = sqlName(column.name) + " " + iceberg::declaredTypeName(table, column);
    if (column.notNull)
        text += " NOT NULL";
    if (!column.defaultValue.empty())
        text += " DEFAULT " + column.defaultValue;
    if (column.identity) {
        text += fmt::format(" autoincrement start {} increment {} order", column.identity->start,
                            column.identity->increment);
    }
    return text + commentOf(column);
}

// What follows the name in each kind's CREATE.
class Writer {
public:
    Writer(const catalog::Catalog& catalog, const Object& object)
        : m_catalog(catalog), m_object(object)
    {
    }

    template <typename Detail>
    std::string operator()(const Detail&) const
    {
        if (const KindRules* rules = rulesOf(m_object.kind()))
            return rules->ddl(m_catalog, m_object, options());
        return (isSet(m_object, "WITH MANAGED ACCESS") ? " with managed access" : "") + options();
    }

    std::string operator()(const catalog::Table& table) const
    {
        if (table.form == catalog::TableForm::Event || isReadFromFiles(m_object))
            return clusterBy() + options();
        Texts lines;
        for (Column column : m_object.columns) {
            column.defaultValue = defaultText(m_catalog, m_object, column);
            lines.push_back(columnText(column, m_object) +
                            governance::columnClauses(m_catalog, column));
        }
        for (const Constraint& constraint : table.constraints)
            lines.push_back(constraintText(m_catalog, m_object, constraint));
        for (const catalog::Index& index : table.indexes) {
            lines.push_back(fmt::format("index {} ({})", sqlName(index.name),
                                        columnList(m_object, index.columns)));
            if (!index.included.empty())
                lines.back() += " include (" + columnList(m_object, index.included) + ")";
        }
        return clusterBy() + block(lines) + loading::defaultsText(table.stage, "stage_") +
               options();
    }

    std::string operator()(const catalog::DynamicTable& table) const
    {
        std::string text = declaredColumns(table);
        text += table.scheduled ? " target_lag = " + quoteText(catalog::lagText(table.targetLag))
                                : " scheduler = DISABLE";
        text += fmt::format(
            " refresh_mode = {} initialize = {} warehouse = {}", modeName(table.configuredMode),
            table.initializeOnCreate ? "ON_CREATE" : "ON_SCHEDULE", sqlName(table.warehouse));
        if (!table.initializationWarehouse.empty())
            text += " initialization_warehouse = " + sqlName(table.initializationWarehouse);
        if (!table.executeAsUser.empty()) {
            Texts roles;
            std::ranges::transform(table.secondaryRoles.named, std::back_inserter(roles), sqlName);
            text += fmt::format(" execute as user {} use secondary roles {}",
                                sqlName(table.executeAsUser),
                                table.secondaryRoles.all ? "all"
                                : roles.empty()          ? "none"
                                                         : join(roles, ", "));
        }
        if (!table.frozenWhere.empty())
            text += " frozen where (" + table.frozenWhere + ")";
        return text + clusterBy() + options() + "\n as " + table.query;
    }

    std::string operator()(const catalog::View& view) const
    {
        Texts lines;
        for (const Column& column : m_object.columns)
            lines.push_back(sqlName(column.name) + notesOf(column));
        return block(lines) + options() + clusterBy() + " as " + view.query;
    }

    std::string operator()(const catalog::Apart<catalog::MaterializedView>& view) const
    {
        return (*this)(static_cast<const catalog::View&>(*view));
    }

    std::string operator()(const catalog::Warehouse& warehouse) const
    {
        std::string text =
            fmt::format(" with warehouse_size = '{}' auto_suspend = {} auto_resume = {}",
                        sizeName(warehouse), warehouse.autoSuspend.count(), warehouse.autoResume);
        if (warehouse.statementTimeout != catalog::Warehouse().statementTimeout)
            text += fmt::format(" statement_timeout_in_seconds = {}",
                                warehouse.statementTimeout.count());
        return text + options();
    }

    std::string operator()(const catalog::Sequence& sequence) const
    {
        return fmt::format(" start with {} increment by {} order{}", sequence.start,
                           sequence.increment, options());
    }

    std::string operator()(const catalog::Function& function) const
    {
        std::string text =
            parameterList(function) + "\nRETURNS " + returnsText(m_object) + "\nLANGUAGE SQL";
        for (const auto& [flag, value] : m_object.properties)
            text += flag == "SECURE" ? "" : " " + flag;
        return text + options() + "\nAS " + quoteText(function.body);
    }

private:
    [[nodiscard]] std::string notesOf(const Column& column) const
    {
        return governance::columnClauses(m_catalog, column) + commentOf(column);
    }

    // A list would pin the columns that SELECT * follows, so there is one only where it is needed.
    [[nodiscard]] std::string declaredColumns(const catalog::DynamicTable& table) const
    {
        const auto commented = [&](const Column& column) { return !notesOf(column).empty(); };
        if (table.declared.empty() && std::ranges::none_of(m_object.columns, commented))
            return {};
        Texts lines;
        for (const Column& column : m_object.columns) {
            std::string& line = lines.emplace_back(sqlName(column.name));
            const auto declared = std::ranges::find(table.declared, column.name,
                                                    &catalog::DynamicTable::Declared::name);
            if (declared != table.declared.end()) {
                line += declared->type ? " " + iceberg::declaredTypeName(m_object, column) : "";
                line += declared->notNull ? " NOT NULL" : "";
            }
            line += notesOf(column);
        }
        return block(lines);
    }

    [[nodiscard]] std::string clusterBy() const
    {
        return m_object.clusterBy.empty() ? "" : " cluster by (" + m_object.clusterBy + ")";
    }

    [[nodiscard]] std::string options() const
    {
        std::string text = iceberg::optionsDdl(m_catalog, m_object);
        if (m_object.retentionDays)
            text += fmt::format(" data_retention_time_in_days = {}", *m_object.retentionDays);
        if (m_object.maxExtensionDays) {
            text +=
                fmt::format(" max_data_extension_time_in_days = {}", *m_object.maxExtensionDays);
        }
        text += events::levelsText(m_object);
        for (const auto& [name, value] : m_object.properties) {
            if (!m_object.routine() && name.find(' ') == std::string::npos)
                text += fmt::format(" {} = {}", lower(name), quoteText(value));
        }
        if (!m_object.comment.empty())
            text += " COMMENT = " + quoteText(m_object.comment);
        return text + governance::objectClauses(m_catalog, m_object);
    }

    const catalog::Catalog& m_catalog;
    const Object& m_object;
};

} // namespace

std::string sqlName(const std::string& name)
{
    const bool bare =
        displayName(name) == name && name != "CONSTRAINT" && sql::Cursor(name, {}).seesIdentifier();
    return bare ? name : quoteName(name);
}

std::string qualifiedSqlName(const Texts& path)
{
    Texts parts;
    std::ranges::transform(path, std::back_inserter(parts), sqlName);
    return join(parts, ".");
}

std::string constraintText(const catalog::Catalog& catalog, const Object& table,
                           const Constraint& constraint)
{
    constexpr std::string_view words[] = {"primary key", "unique", "foreign key", "check"};
    const bool named = !constraint.name.starts_with("SYS_CONSTRAINT_");
    return fmt::format("{}{} ({}){}{}", named ? "constraint " + sqlName(constraint.name) + " " : "",
                       words[static_cast<int>(constraint.kind)],
                       constraint.kind == Constraint::Kind::Check
                           ? constraint.body
                           : columnList(table, constraint.columns),
                       constraint.kind == Constraint::Kind::ForeignKey
                           ? " references " + referenceText(catalog, table, constraint)
                           : "",
                       constraint.rely ? " rely" : "");
}

std::string ddlText(const catalog::Catalog& catalog, const Object& object, const std::string& name)
{
    const catalog::View* view = catalog::viewIn(object);
    const bool secure = view ? view->secure : isSet(object, "SECURE");
    const auto* integration = object.as<catalog::Integration>();
    const std::string category = integration ? integration->category : formWord(object);
    const bool dynamicIceberg = object.iceberg && object.kind() == Kind::DynamicTable;
    return fmt::format("create or replace {}{}{}{}{} {}{};", secure ? "secure " : "",
                       object.transient ? "transient " : "",
                       object.session != catalog::SessionId{} ? "temporary " : "",
                       category.empty() || dynamicIceberg ? "" : lower(category) + " ",
                       dynamicIceberg ? "dynamic iceberg table" : lower(kindName(object.kind())),
                       name, std::visit(Writer(catalog, object), object.detail));
}

std::string columnList(const Object& table, const std::vector<int>& ids)
{
    Texts names = columnNames(table, ids);
    std::ranges::transform(names, names.begin(), sqlName);
    return join(names, ", ");
}

std::string defaultText(const catalog::Catalog& catalog, const Object& table, const Column& column)
{
    if (column.sequence == ObjectId{} || !catalog.isLive(column.sequence))
        return column.defaultValue;
    const catalog::ObjectPtr sequence = catalog.get(column.sequence);
    return sequenceNamedBy(catalog, table, *sql::parseExpression(column.defaultValue)) == sequence
               ? column.defaultValue
               : qualifiedSqlName(catalog.path(*sequence)) + ".NEXTVAL";
}

std::string parameterList(const catalog::Function& function)
{
    Texts parameters;
    for (const catalog::Function::Parameter& parameter : function.parameters) {
        parameters.push_back(columnText({.name = parameter.name,
                                         .type = parameter.type,
                                         .defaultValue = parameter.defaultValue}));
    }
    return "(" + join(parameters, ", ") + ")";
}

std::string argumentTypes(const catalog::Function& function)
{
    Texts types;
    for (const catalog::Function::Parameter& parameter : function.parameters) {
        types.push_back((parameter.defaultValue.empty() ? "" : "DEFAULT ") +
                        bareTypeName(parameter.type));
    }
    return "(" + join(types, ", ") + ")";
}

std::string returnsText(const Object& function)
{
    if (const auto& type = function.routine()->returns)
        return typeName(*type);
    Texts columns;
    for (const Column& column : function.columns)
        columns.push_back(columnText(column));
    return "TABLE (" + join(columns, ", ") + ")";
}

std::string internalTypeName(const Type& type)
{
    return type.is(TypeKind::Number)  ? "FIXED"
           : type.is(TypeKind::Float) ? "REAL"
           : type.is(TypeKind::Text)  ? "TEXT"
                                      : bareTypeName(type);
}

} // namespace freshet::session::definitions
