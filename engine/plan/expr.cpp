#include "engine/plan/expr.h"
#include "engine/plan/limits.h"
#include "engine/plan/plan.h"

#include <algorithm>

namespace freshet::plan {
namespace {

ExprPtr combine(Operator op, std::vector<ExprPtr> conditions)
{
    if (conditions.empty())
        return booleanLiteral(op == Operator::And);
    return conditions.size() == 1 ? conditions[0] : operation(op, std::move(conditions));
}

bool sameDirections(const std::vector<SortKey>& a, const std::vector<SortKey>& b)
{
    return std::ranges::equal(a, b, [](const SortKey& x, const SortKey& y) {
        return x.descending == y.descending && x.nullsFirst == y.nullsFirst;
    });
}

bool sameNode(const Aggregate& a, const Aggregate& b)
{
    if (a.over && b.over) {
        if (a.over->frame != b.over->frame || !sameDirections(a.over->order, b.over->order))
            return false;
    }
    return a.over.has_value() == b.over.has_value() && a.function == b.function &&
           a.distinct == b.distinct && a.ignoreNulls == b.ignoreNulls && a.finish == b.finish &&
           sameDirections(a.order, b.order);
}

bool sameNode(const Subquery& a, const Subquery& b)
{
    return a.kind == b.kind && a.plan == b.plan && a.comparison == b.comparison;
}

bool sameNode(const Call& a, const Call& b)
{
    return a.sql == b.sql && a.determinism != Determinism::Volatile;
}

template <typename T>
bool sameNode(const T& a, const T& b)
{
    return a == b;
}

// Visits every child of a node that may be const or not.
template <typename E, typename Visit>
void eachChild(E& expr, const Visit& visit)
{
    for (auto& arg : expr.args)
        visit(arg);
    auto* aggregate = std::get_if<Aggregate>(&expr.node);
    if (!aggregate)
        return;
    for (auto& key : aggregate->order)
        visit(key.expr);
    if (!aggregate->over)
        return;
    for (auto& key : aggregate->over->partition)
        visit(key);
    for (auto& key : aggregate->over->order)
        visit(key.expr);
}

} // namespace

ExprPtr makeExpr(Type type, Expr::Node node, std::vector<ExprPtr> args)
{
    constexpr std::size_t bytesPerPart = 128;
    Expr expr{type, std::move(node), std::move(args)};
    if (const auto* text =
            std::get_if<std::string>(expr.as<Literal>() ? &expr.as<Literal>()->value : nullptr))
        expr.size += text->size() / bytesPerPart;
    if (const auto* nested = expr.as<Subquery>())
        expr.height += nested->plan->height;
    eachChild(expr, [&](const ExprPtr& child) {
        expr.size += child->size;
        expr.operations += child->operations;
        expr.height = std::max(expr.height, child->height + 1);
    });
    expr.operations += expr.height > 1 ? 1 : 0;
    limits::expressionSize.check(expr.size);
    limits::operations.check(expr.operations);
    limits::height.check(expr.height);
    return std::make_shared<const Expr>(std::move(expr));
}

ExprPtr literal(Value value, Type type)
{
    return makeExpr(type, Literal{std::move(value)});
}

ExprPtr nullOf(Type type)
{
    return literal({}, type);
}

ExprPtr booleanLiteral(bool value)
{
    return literal(value, types::boolean);
}

ExprPtr integerLiteral(std::int64_t value)
{
    return literal(integerValue(value), types::bigint);
}

ExprPtr textLiteral(std::string value)
{
    return literal(std::move(value), types::text);
}

ExprPtr call(Type type, std::string sql, std::vector<ExprPtr> args)
{
    return makeExpr(type, Call{.sql = std::move(sql)}, std::move(args));
}

ExprPtr operation(Operator op, std::vector<ExprPtr> args)
{
    return makeExpr(types::boolean, op, std::move(args));
}

ExprPtr allOf(std::vector<ExprPtr> conditions)
{
    return combine(Operator::And, std::move(conditions));
}

ExprPtr anyOf(std::vector<ExprPtr> conditions)
{
    return combine(Operator::Or, std::move(conditions));
}

std::vector<ExprPtr> conjuncts(const ExprPtr& condition)
{
    if (const auto* constant = condition->as<Literal>(); constant && constant->value == Value(true))
        return {};
    if (!condition->is(Operator::And))
        return {condition};
    std::vector<ExprPtr> result;
    for (const ExprPtr& arg : condition->args)
        std::ranges::move(conjuncts(arg), std::back_inserter(result));
    return result;
}

bool isVolatile(const Expr& expr)
{
    return expr.as<Call>() && expr.as<Call>()->determinism == Determinism::Volatile;
}

bool isAggregate(const Expr& expr)
{
    return expr.as<Aggregate>() && !expr.as<Aggregate>()->over;
}

bool isWindow(const Expr& expr)
{
    return expr.as<Aggregate>() && expr.as<Aggregate>()->over;
}

std::vector<ExprPtr> children(const Expr& expr)
{
    std::vector<ExprPtr> result;
    eachChild(expr, [&](const ExprPtr& child) { result.push_back(child); });
    return result;
}

ExprPtr mapChildren(const ExprPtr& expr, const std::function<ExprPtr(const ExprPtr&)>& map)
{
    if (expr->args.empty() && !expr->as<Aggregate>())
        return expr;
    Expr copy = *expr;
    bool changed = false;
    eachChild(copy, [&](ExprPtr& child) {
        ExprPtr mapped = map(child);
        changed = changed || mapped != child;
        child = std::move(mapped);
    });
    return changed ? makeExpr(copy.type, std::move(copy.node), std::move(copy.args)) : expr;
}

ExprPtr rewrite(const ExprPtr& expr, const std::function<ExprPtr(const ExprPtr&)>& replace)
{
    if (ExprPtr replacement = replace(expr))
        return replacement;
    return mapChildren(expr, [&](const ExprPtr& child) { return rewrite(child, replace); });
}

const Expr* findNode(const ExprPtr& expr, const std::function<bool(const Expr&)>& matches)
{
    const Expr* found = matches(*expr) ? expr.get() : nullptr;
    eachChild(*expr, [&](const ExprPtr& child) {
        if (!found)
            found = findNode(child, matches);
    });
    return found;
}

bool sameExpr(const ExprPtr& a, const ExprPtr& b)
{
    if (a == b)
        return true;
    if (a->size != b->size || a->type != b->type || a->node.index() != b->node.index() ||
        a->args.size() != b->args.size())
        return false;
    const auto matches = [&]<typename T>(const T& node) {
        return sameNode(node, std::get<T>(b->node));
    };
    return std::visit(matches, a->node) && std::ranges::equal(children(*a), children(*b), sameExpr);
}

} // namespace freshet::plan
