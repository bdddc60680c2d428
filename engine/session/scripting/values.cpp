#include "engine/session/scripting/values.h"

#include "engine/base/text.h"
#include "engine/plan/functions/functions.h"
#include "engine/session/execution.h"

namespace freshet::session::scripting {
namespace {

// A subquery is SQL, and keeps its names.
sql::ExprPtr withVariables(const sql::ExprPtr& expr, const Binds& binds)
{
    sql::Expr copy = *expr;
    if (const auto* column = expr->as<sql::ColumnRef>()) {
        if (std::string name = join(column->name.parts, "."); binds(name))
            copy.node = sql::VariableRef{std::move(name), true};
    }
    const auto* call = expr->as<sql::Call>();
    const auto partAt = call ? plan::datePartArgument(call->name.last()) : std::nullopt;
    for (std::size_t i = 0; i < copy.args.size(); ++i) {
        const auto* word = copy.args[i]->as<sql::ColumnRef>();
        if (partAt != i || !word || !plan::isDatePart(word->name.text()))
            copy.args[i] = withVariables(copy.args[i], binds);
    }
    return std::make_shared<const sql::Expr>(std::move(copy));
}

plan::Constant evaluatedAs(plan::BindContext& binding, plan::ExprPtr value,
                           const std::optional<Type>& type, Span span)
{
    if (type)
        value = plan::convert(value, *type, plan::CastMode::Explicit, {binding.environment, span});
    plan::Constant result = plan::evaluate(binding, value);
    result.type = type.value_or(result.type);
    result.span = span;
    return result;
}

} // namespace

plan::Constant valueOf(Context& parent, const sql::ExprPtr& expr, const Binds& binds,
                       const std::optional<Type>& type)
{
    Context context(parent.workspace, parent.session, parent.cancellation, {}, parent.queryId);
    context.binds = binds;
    context.parent = &parent;
    context.logged = parent.logged;
    try {
        plan::BindContext binding = context.binding();
        const plan::ExprPtr bound =
            plan::bindExpression(binding, binds ? *withVariables(expr, binds) : *expr);
        parent.bill.useWarehouseFor(binding.usage);
        plan::Constant result = evaluatedAs(binding, bound, type, expr->span);
        // Their places would be in a text that this context lacks.
        for (const std::string& notice : context.notices)
            passOnNotice(parent, notice.substr(notice.find(": ") + 2));
        if (binding.usage.takesSequenceValues)
            context.store().commit({});
        return result;
    } catch (SqlError& error) {
        if (error.span.empty())
            error.span = expr->span;
        throw;
    }
}

std::vector<plan::Constant> valuesOf(Context& parent, const std::vector<sql::ExprPtr>& exprs,
                                     const Binds& binds)
{
    std::vector<plan::Constant> values;
    values.reserve(exprs.size());
    for (const sql::ExprPtr& expr : exprs)
        values.push_back(valueOf(parent, expr, binds));
    return values;
}

plan::Constant converted(Context& context, const plan::Constant& value, const Type& type)
{
    if (value.type == type || isNull(value.value))
        return {value.value, type};
    plan::BindContext binding = context.binding();
    return evaluatedAs(binding, plan::literal(value.value, value.type), type, value.span);
}

} // namespace freshet::session::scripting
