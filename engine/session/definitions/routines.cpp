#include "engine/session/definitions/routines.h"

#include "engine/base/text.h"
#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/options.h"
#include "engine/session/definitions/properties.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace freshet::session::definitions {
namespace {

void checkParameter(Context& context, plan::BindContext& binding, sql::ColumnDefinition parameter)
{
    const std::optional<sql::Fragment> value = std::exchange(parameter.defaultValue, {});
    std::erase_if(parameter.options, [](const sql::Option& o) { return o.name == "OUT"; });
    requirePlain(parameter);
    checkColumnOptions(context, parameter.options);
    if (!value || !parameter.type)
        return;
    withinFragment(context, *value, [&] {
        (void)plan::convert(plan::bindExpression(binding, *sql::parseExpression(value->text)),
                            *parameter.type, plan::CastMode::Implicit, {binding.environment, {}});
    });
}

} // namespace

catalog::Function signatureOf(const sql::CreateFunction& statement)
{
    catalog::Function function{.returns = statement.returns, .body = statement.body.text};
    for (const sql::ColumnDefinition& parameter : statement.parameters) {
        const auto refuse = [&](std::string_view problem) {
            throw SqlError(ErrorCode::Compilation,
                           fmt::format("parameter '{}' {}", parameter.name.text, problem),
                           parameter.name.span);
        };
        if (!parameter.type)
            refuse("has no data type");
        for (const catalog::Function::Parameter& earlier : function.parameters) {
            if (earlier.name == parameter.name.text)
                refuse("is named twice");
            if (!earlier.defaultValue.empty() && !parameter.defaultValue)
                refuse("needs a default, since an earlier one has one");
        }
        function.parameters.push_back({parameter.name.text, parameter.type.value_or(Type()),
                                       parameter.defaultValue.value_or(sql::Fragment()).text});
    }
    return function;
}

Record routineRecord(const catalog::Catalog& catalog, const catalog::Object& object,
                     const catalog::Function& routine)
{
    const Place place(catalog, object);
    const std::int64_t required =
        std::ranges::count(routine.parameters, "", &catalog::Function::Parameter::defaultValue);
    return {{"created_on", object.createdOn},
            {"name", object.name},
            {"schema_name", place.schema},
            yesNo("is_builtin", false),
            yesNo("is_aggregate", false),
            yesNo("is_ansi", false),
            {"min_num_arguments", required},
            {"max_num_arguments", std::int64_t{std::ssize(routine.parameters)}},
            {"arguments", object.name + argumentTypes(routine) + " RETURN " + returnsText(object)},
            {"description", object.comment.empty()
                                ? "user-defined " + lower(kindName(object.kind()))
                                : object.comment},
            {"catalog_name", place.database},
            yesNo("is_table_function", !routine.returns),
            yesNo("valid_for_clustering", false),
            yesNo("is_secure", isSet(object, "SECURE")),
            orNull("secrets"),
            orNull("external_access_integrations")};
}

void addResultColumns(Context& context, catalog::Object& routine,
                      const sql::CreateFunction& statement)
{
    for (const sql::ColumnDefinition& column : statement.columns) {
        requirePlain(column);
        checkColumnOptions(context, column.options);
        appendColumn(context, routine, column);
    }
}

void checkDefaults(Context& context, plan::BindContext& binding,
                   const sql::CreateFunction& statement)
{
    for (const sql::ColumnDefinition& parameter : statement.parameters)
        checkParameter(context, binding, parameter);
}

} // namespace freshet::session::definitions
