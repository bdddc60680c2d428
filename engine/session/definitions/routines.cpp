#include "engine/session/definitions/routines.h"

#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/options.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <utility>

namespace freshet::session::definitions {
namespace {

void checkParameter(Context& context, plan::BindContext& binding, sql::ColumnDefinition parameter)
{
    const std::optional<sql::Fragment> value = std::exchange(parameter.defaultValue, {});
    std::erase_if(parameter.options, [](const sql::Option& o) { return o.name == "OUT"; });
    requirePlain(parameter);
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
