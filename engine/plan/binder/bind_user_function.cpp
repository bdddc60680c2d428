// SQL functions, which are bound anew at each call and inlined there.
#include "engine/base/text.h"
#include "engine/plan/binder/binder_impl.h"
#include "engine/plan/change_scan.h"
#include "engine/plan/overloads.h"
#include "engine/plan/traverse.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::plan {
namespace {

std::optional<Overload> resolve(Binder& binder, const sql::Expr& call, const Scope& scope,
                                bool table)
{
    const sql::Name& name = call.as<sql::Call>()->name;
    catalog::Resolver resolver = binder.resolver();
    resolver.access = nullptr; // The overload is checked, which names every grant that is missing.
    const catalog::ObjectPtr any = resolver.find(name, catalog::Kind::Function);
    if (!any)
        return {};
    std::vector<ExprPtr> given;
    std::vector<std::string> givenTypes;
    for (const sql::ExprPtr& arg : call.args) {
        given.push_back(binder.expression(*arg, scope));
        givenTypes.push_back(typeName(given.back()->type));
    }
    std::vector<catalog::ObjectPtr> candidates = overloadsOf(resolver, *any);
    std::erase_if(candidates, [&](const catalog::ObjectPtr& function) {
        return function->routine()->returns.has_value() == table;
    });
    std::optional<Overload> best =
        bestOverload(candidates, given, call.as<sql::Call>()->argNames, binder.site(call.span));
    if (!best || call.as<sql::Call>()->over || call.as<sql::Call>()->distinct) {
        throw SqlError(ErrorCode::ArgumentType,
                       fmt::format("Invalid argument types for {}function '{}': ({})",
                                   table ? "table " : "", name.text(),
                                   freshet::join(givenTypes, ", ")),
                       call.span, "SHOW USER FUNCTIONS lists its signatures.");
    }
    binder.require("USAGE", *best->routine, name.span);
    binder.context.usage.objects.push_back(best->routine);
    binder.note({table ? Construct::Kind::UserTableFunction : Construct::Kind::UserFunction,
                 best->routine->name, call.span, best->routine});
    return best;
}

// Inlining would move such an argument into the body's query, or compute it more than once.
void checkInlining(const Overload& overload, const ExprPtr& value, const PlanPtr& rows, Span span)
{
    for (const ExprPtr& arg : overload.args) {
        const Expr* special =
            arg ? findNode(arg, [](const Expr& e) { return e.as<Aggregate>() || isVolatile(e); })
                : nullptr;
        if (!special)
            continue;
        int uses = 0;
        if (value)
            (void)findNode(value, [&](const Expr& e) {
                uses += &e == special ? 1 : 0;
                return false;
            });
        if (rows || !subqueriesIn(value).empty() || (isVolatile(*special) && uses > 1)) {
            throw SqlError(ErrorCode::Unsupported,
                           "Freshet cannot pass an aggregate or a random value to this function",
                           span, "Compute the argument in a subquery first.");
        }
    }
}

std::pair<ExprPtr, PlanPtr> expand(Binder& binder, const Overload& overload, Span span)
{
    std::pair<ExprPtr, PlanPtr> body;
    binder.inside(*overload.routine, span, [&](Binder& inner) {
        body = inner.functionBody(*overload.routine, overload.args);
    });
    checkInlining(overload, body.first, body.second, span);
    return body;
}

} // namespace

std::pair<ExprPtr, PlanPtr> Binder::functionBody(const catalog::Object& function,
                                                 const std::vector<ExprPtr>& args)
{
    const auto& definition = std::get<catalog::Function>(function.detail);
    Relation parameters;
    for (std::size_t i = 0; i < args.size(); ++i) {
        const auto& parameter = definition.parameters[i];
        parameters.entries.push_back(
            {{function.name},
             parameter.name,
             args[i] ? args[i]
                     : convert(expression(*sql::parseExpression(parameter.defaultValue), {}),
                               parameter.type, CastMode::Implicit, site({}))});
    }
    m_parameters = &parameters;
    const Site whole = site({0, definition.body.size()});
    const auto returned = [&](const ExprPtr& value, const Type& type) {
        return value->type.kind == type.kind ? value
                                             : convert(value, type, CastMode::Implicit, whole);
    };

    const auto parsed = sql::parseFunctionBody(definition.body);
    if (const auto* scalar = std::get_if<sql::ExprPtr>(&parsed); scalar && definition.returns) {
        const ExprPtr value = expression(**scalar, {});
        if (std::ranges::none_of(args, [](const ExprPtr& a) {
                return a && findNode(a, [](const Expr& e) { return e.as<Aggregate>(); });
            }))
            refuseAggregates(value, "a function without FROM", whole.span);
        return {returned(value, *definition.returns), nullptr};
    }
    const PlanPtr rows = query(*sql::parseQuery(definition.body), nullptr).plan;
    const std::size_t width = definition.returns ? 1 : function.columns.size();
    if (rows->columns.size() != width) {
        throw SqlError(ErrorCode::Compilation,
                       fmt::format("the body has {} columns, but RETURNS declares {}",
                                   rows->columns.size(), width),
                       whole.span, "Select one value for each.");
    }
    if (definition.returns) {
        note({Construct::Kind::Subquery, {}, whole.span});
        return {returned(makeExpr(rows->columns[0].type, Subquery{Subquery::Kind::Scalar, rows}),
                         *definition.returns),
                nullptr};
    }
    Definitions outputs;
    for (std::size_t i = 0; i < width; ++i)
        outputs.add(returned(rows->columns[i].ref(), function.columns[i].type));
    return {nullptr, project(rows, std::move(outputs))};
}

ExprPtr Binder::userFunction(const sql::Expr& call, const Scope& scope)
{
    const std::optional<Overload> overload = resolve(*this, call, scope, false);
    if (overload && tracking)
        throw untrackable("user-defined functions", call.span);
    return overload ? expand(*this, *overload, call.span).first : nullptr;
}

std::optional<Relation> Binder::userTableFunction(const sql::Expr& call, const Scope& scope)
{
    const std::optional<Overload> overload = resolve(*this, call, scope, true);
    if (!overload)
        return {};
    if (tracking)
        throw untrackable("user-defined functions", call.span);
    std::vector<std::string> names;
    for (const catalog::Column& column : overload->routine->columns)
        names.push_back(column.name);
    return Relation::of(expand(*this, *overload, call.span).second, names);
}

} // namespace freshet::plan
