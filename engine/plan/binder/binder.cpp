#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/governance.h"
#include "engine/plan/binder/binder_impl.h"
#include "engine/plan/policies.h"
#include "engine/plan/traverse.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::plan {
namespace {

constexpr int maxDefinitionDepth = 40;
constexpr std::size_t partsToEnterDefinition = 20; // About what finding and parsing it costs.

} // namespace

Binder::Binder(BindContext& context)
    : context(context), m_environment(context.environment),
      m_access(std::make_shared<const catalog::Access>(accessOf(context))), m_invoker(m_access)
{
}

catalog::Resolver Binder::resolver() const
{
    // A temporary table must not stand in for a policy's mapping table.
    return {*context.snapshot->catalog, m_environment.database, m_environment.schema,
            m_protected ? catalog::SessionId{} : context.session,
            context.checksPrivileges ? m_access : nullptr};
}

void Binder::require(std::string_view privilege, const catalog::Object& object, Span span) const
{
    if (context.checksPrivileges)
        m_access->require(privilege, object, span);
}

void Binder::inside(const catalog::Object& owner, Span span,
                    const std::function<void(Binder&)>& bind)
{
    const catalog::Catalog& catalog = *context.snapshot->catalog;
    const std::string what =
        fmt::format("{} {}", lower(catalog::kindName(owner.kind())), catalog.qualifiedName(owner));
    if (m_depth >= maxDefinitionDepth) {
        throw SqlError(ErrorCode::Compilation, "definitions form a cycle or nest over 40 deep",
                       span, "Check what " + what + " refers to.");
    }
    const std::vector<std::string> path = catalog.path(owner);
    budget().spend(partsToEnterDefinition, span);
    Binder inner(context);
    inner.m_budget = m_budget;
    inner.m_environment.database = path.at(0);
    inner.m_environment.schema = path.at(1);
    inner.m_depth = m_depth + 1;
    inner.m_insideView = m_insideView || owner.kind() == catalog::Kind::View;
    inner.m_insideBoundary = m_insideBoundary;
    inner.m_inBranch = m_inBranch;
    inner.m_past = m_past;
    inner.m_protected = m_protected;
    inner.m_access =
        std::make_shared<const catalog::Access>(context.snapshot->catalog, owner.owner);
    inner.m_invoker = catalog::ruleOf(owner) ? m_invoker : inner.m_access;
    if (owner.kind() == catalog::Kind::View)
        inner.tracking = tracking;

    Usage& usage = context.usage;
    const auto findings = {&usage.nondeterministic, &usage.dataDependent, &usage.sessionBound};
    std::vector<std::optional<Usage::Found>*> open;
    std::ranges::copy_if(findings, std::back_inserter(open), [](auto* found) { return !*found; });
    const std::size_t noted = noteCount();
    try {
        bind(inner);
    } catch (SqlError& error) {
        if (!error.message.starts_with("in "))
            error.message = "in " + what + ": " + error.message;
        error.span = span;
        throw;
    }
    noteHolder(noted, owner, span);
    for (auto* found : open) {
        if (*found)
            (*found)->span = span;
    }
}

void Binder::tieToSession(std::string what, Span span)
{
    if (!context.usage.sessionBound)
        context.usage.sessionBound = {std::move(what), span};
}

Constant Binder::constant(const sql::Expr& expr, const Scope& scope)
{
    const ExprPtr bound = expression(expr, scope);
    if (!freeColumns(bound).empty()) {
        throw SqlError(ErrorCode::ArgumentType, "this value must be a constant", expr.span,
                       "It cannot read a column.");
    }
    refuseAggregates(bound, "a constant", expr.span);
    Constant result = evaluate(context, bound);
    result.span = expr.span;
    return result;
}

std::optional<std::int64_t> Binder::constantCount(const sql::Expr& expr)
{
    const Constant count = constant(expr, {});
    if (isNull(count.value) || count.value == Value(std::string()))
        return {};
    const auto* number = std::get_if<Int128>(&count.value);
    if (!count.type.isInteger() || !number || *number < 0) {
        throw SqlError(ErrorCode::InvalidValue, "invalid row count", expr.span,
                       "Give a whole number that is not negative.");
    }
    return static_cast<std::int64_t>(std::min(*number, powerOfTen(18)));
}

const sql::Name* Binder::mention(const Expr& reference) const
{
    const auto found = m_mentions.find(&reference);
    return found == m_mentions.end() ? nullptr : &found->second.second;
}

void refuseAggregates(const ExprPtr& expr, std::string_view clause, Span span)
{
    const Expr* found =
        findNode(expr, [](const Expr& node) { return node.as<Aggregate>() != nullptr; });
    if (!found)
        return;
    const bool window = isWindow(*found);
    throw SqlError(ErrorCode::Compilation,
                   fmt::format("invalid {} function {} in {}", window ? "window" : "aggregate",
                               found->as<Aggregate>()->name, clause),
                   span,
                   window ? "Filter on a window with QUALIFY, or compute it in a subquery."
                          : "Filter on an aggregate with HAVING, or compute it in a subquery.");
}

void refuseRandom(const ExprPtr& expr, Span span)
{
    if (findNode(expr, isVolatile)) {
        throw SqlError(ErrorCode::Unsupported,
                       "Freshet cannot compare a random value with several others in this way",
                       span, "Compute it in a subquery first.");
    }
}

BoundQuery bindQuery(BindContext& context, const sql::Query& query)
{
    return Binder(context).query(query, nullptr);
}

ExprPtr bindExpression(BindContext& context, const sql::Expr& expr)
{
    ExprPtr bound = Binder(context).expression(expr, {});
    refuseAggregates(bound, "this expression", expr.span);
    return bound;
}

ExprPtr bindRowExpression(BindContext& context, const sql::Expr& expr, const catalog::Object& table,
                          const Columns& row)
{
    Relation relation;
    for (std::size_t i = 0; i < table.columns.size(); ++i)
        relation.entries.push_back({{table.name}, table.columns[i].name, row[i].ref()});
    ExprPtr bound = Binder(context).expression(expr, {.relation = &relation});
    refuseAggregates(bound, "this expression", expr.span);
    return bound;
}

Constant evaluate(BindContext& context, const ExprPtr& expr)
{
    if (const auto* known = expr->as<Literal>())
        return {known->value, expr->type};
    Definitions value;
    value.add(expr);
    return {context.provider.evaluate(project(oneRow(), std::move(value))).at(0).at(0), expr->type};
}

void checkFunction(BindContext& context, const catalog::Object& function)
{
    std::vector<ExprPtr> args;
    for (const auto& parameter : function.as<catalog::Function>()->parameters)
        args.push_back(Column::fresh(parameter.type).ref());
    (void)Binder(context).functionBody(function, args);
}

Type storableType(const Type& type)
{
    return type.is(TypeKind::Null) ? types::text : type;
}

} // namespace freshet::plan
