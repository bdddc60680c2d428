// CREATE VIEW and CREATE FUNCTION: definitions that are kept as text, and checked by binding them.
#include "engine/base/text.h"
#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/objects.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <utility>

namespace freshet::session::definitions {
namespace {

using catalog::Object;

plan::BindContext definitionBinding(Context& context, const Object& object)
{
    plan::BindContext binding = context.bindingIn(object.parent);
    binding.allowUninitialized = true;
    binding.session = context.session.id;
    return binding;
}

void refuseSelfReference(const plan::Usage& usage, const Creation& creation, Span span)
{
    for (const catalog::ObjectPtr& used : usage.objects) {
        if (creation.holder() && used->id == creation.holder()->id) {
            throw SqlError(ErrorCode::Compilation,
                           fmt::format("{} '{}' would refer to itself: a cycle",
                                       kindName(used->kind()), used->name),
                           span, "Give the new definition another name.");
        }
    }
}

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

void checkParameter(Context& context, plan::BindContext& binding, sql::ColumnDefinition parameter)
{
    const std::optional<sql::Fragment> value = std::exchange(parameter.defaultValue, {});
    requirePlain(parameter);
    if (!value || !parameter.type)
        return;
    withinFragment(context, *value, [&] {
        (void)plan::convert(plan::bindExpression(binding, *sql::parseExpression(value->text)),
                            *parameter.type, plan::CastMode::Implicit, {binding.environment, {}});
    });
}

} // namespace

ResultSet run(Context& context, const sql::CreateView& statement)
{
    Creation creation(context, statement.header,
                      catalog::View{statement.queryText, context.text, statement.secure});
    if (creation.keepsHolder())
        return creation.status();
    creation.configure(statement.options);
    for (const sql::ColumnDefinition& column : statement.columns) {
        requirePlain(column);
        if (column.type) {
            throw SqlError(ErrorCode::Syntax, "the column list of a view takes no types",
                           column.name.span, "Cast the value in the query.");
        }
    }
    Object& view = creation.object;
    plan::BindContext binding = definitionBinding(context, view);
    const plan::BoundQuery query = plan::bindQuery(binding, *statement.query);
    refuseSelfReference(binding.usage, creation, statement.header.name.span);
    for (const auto& column : resultColumns(statement.columns, query, statement.query->span))
        appendColumn(context, view, column);
    std::get<catalog::View>(view.detail).inputs = binding.usage.inputs;
    creation.commit();
    return creation.status();
}

ResultSet run(Context& context, const sql::CreateFunction& statement)
{
    Creation creation(context, statement.header, signatureOf(statement));
    if (creation.keepsHolder())
        return creation.status();
    creation.configure(statement.options);
    Object& function = creation.object;
    for (const sql::ColumnDefinition& column : statement.columns) {
        requirePlain(column);
        checkColumnOptions(context, column.options);
        appendColumn(context, function, column);
    }
    plan::BindContext binding = definitionBinding(context, function);
    for (const sql::ColumnDefinition& parameter : statement.parameters)
        checkParameter(context, binding, parameter);
    withinFragment(context, statement.body, [&] { plan::checkFunction(binding, function); });
    refuseSelfReference(binding.usage, creation, statement.header.name.span);
    creation.commit();
    return creation.status();
}

} // namespace freshet::session::definitions
