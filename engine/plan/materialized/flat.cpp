#include "engine/plan/materialized/flat.h"

#include "engine/plan/lookup.h"
#include "engine/plan/traverse.h"

#include <algorithm>
#include <cmath>

namespace freshet::plan {
namespace {

// Written out, a chain of projections can double with each link.
constexpr std::size_t largestFlatExpression = 2000;

// Null if it cannot be.
ExprPtr writtenOut(const ExprPtr& expr, const Columns& columns, const std::vector<ExprPtr>& values)
{
    bool possible = true;
    std::size_t size = expr->size;
    const ExprPtr whole = rewrite(expr, [&](const ExprPtr& node) -> ExprPtr {
        possible = possible && !node->as<Subquery>() && !isVolatile(*node);
        const auto* ref = node->as<ColumnRef>();
        if (!ref)
            return nullptr;
        const auto found = std::ranges::find(columns, ref->id, &Column::id);
        possible = possible && found != columns.end();
        size += possible ? values[found - columns.begin()]->size : 0;
        possible = possible && size <= largestFlatExpression;
        return possible ? values[found - columns.begin()] : node;
    });
    return possible ? whole : nullptr;
}

// subject > limit, or another of the four.
struct Bound {
    ExprPtr subject;
    Value limit;
    bool above = false;
    bool inclusive = false;

    [[nodiscard]] bool admits(const Value& value) const
    {
        const auto* real = std::get_if<double>(&value);
        if (value.index() != limit.index() || (real && std::isnan(*real)))
            return false;
        return value == limit ? inclusive : above ? limit < value : value < limit;
    }
};

std::optional<Bound> boundIn(const ExprPtr& condition)
{
    constexpr std::string_view forms[] = {"{0} < {1}", "{0} <= {1}", "{0} > {1}", "{0} >= {1}"};
    const auto* function = condition->as<Call>();
    const auto* form = function ? std::ranges::find(forms, function->sql) : std::end(forms);
    if (form == std::end(forms))
        return {};
    const auto position = form - forms;
    const bool reversed = condition->args[0]->as<Literal>() != nullptr;
    const std::optional<Choices> sides = choicesIn(operation(Operator::Equal, condition->args));
    if (!sides || isNull(sides->values[0]->as<Literal>()->value))
        return {};
    return Bound{sides->subject, sides->values[0]->as<Literal>()->value,
                 (position >= 2) != reversed, position % 2 == 1};
}

bool impliesByValue(const ExprPtr& given, const ExprPtr& wanted)
{
    const std::optional<Choices> values = choicesIn(given);
    const std::optional<Bound> range = boundIn(given);
    const ExprPtr subject = values ? values->subject : range ? range->subject : nullptr;
    if (!subject)
        return false;
    if (sameExpr(wanted, isNotNull(subject)))
        return true;
    const auto eachValue = [&](const std::function<bool(const Value&)>& passes) {
        return values && std::ranges::all_of(values->values, [&](const ExprPtr& value) {
                   return passes(value->as<Literal>()->value);
               });
    };
    if (const std::optional<Bound> outer = boundIn(wanted);
        outer && sameExpr(outer->subject, subject)) {
        if (!range)
            return eachValue([&](const Value& value) { return outer->admits(value); });
        return range->above == outer->above &&
               (outer->admits(range->limit) || (range->limit == outer->limit && !range->inclusive));
    }
    const std::optional<Choices> allowed = choicesIn(wanted);
    return allowed && sameExpr(allowed->subject, subject) && eachValue([&](const Value& value) {
               return std::ranges::any_of(allowed->values, [&](const ExprPtr& each) {
                   return each->as<Literal>()->value == value;
               });
           });
}

} // namespace

std::optional<Flat> Flattener::flatten(const PlanPtr& plan)
{
    if (const auto* scan = plan->as<Scan>()) {
        if (!scan->table || scan->images.kind != storage::Images::Kind::At)
            return {};
        Flat flat{scan};
        for (std::size_t i = 0; i < scan->fields.size(); ++i) {
            const auto column = m_columns.try_emplace({*scan->table, scan->fields[i]},
                                                      Column::fresh(plan->columns[i].type));
            flat.values.push_back(column.first->second.ref());
        }
        return flat;
    }
    const auto* group = plan->as<Group>();
    if (!group && !plan->as<Filter>() && !plan->as<Project>())
        return {};
    std::optional<Flat> flat = flatten(plan->inputs[0]);
    if (!flat || (group && flat->keys))
        return {};
    std::vector<ExprPtr> exprs = expressionsOf(*plan);
    for (ExprPtr& expr : exprs) {
        expr = writtenOut(expr, plan->inputs[0]->columns, flat->values);
        if (!expr)
            return {};
    }
    if (plan->as<Filter>()) {
        std::ranges::move(conjuncts(exprs[0]), std::back_inserter(flat->keys ? flat->groupConditions
                                                                             : flat->conditions));
        return flat;
    }
    if (group)
        flat->keys.emplace(exprs.begin(), exprs.begin() + std::ssize(group->keys));
    flat->values = std::move(exprs);
    return flat;
}

bool implies(const ExprPtr& given, const ExprPtr& wanted)
{
    const auto followsFromGiven = [&](const ExprPtr& part) { return implies(given, part); };
    const auto leadsToWanted = [&](const ExprPtr& part) { return implies(part, wanted); };
    if (sameExpr(given, wanted) || impliesByValue(given, wanted))
        return true;
    if (wanted->is(Operator::And))
        return std::ranges::all_of(wanted->args, followsFromGiven);
    if (given->is(Operator::Or))
        return std::ranges::all_of(given->args, leadsToWanted);
    return (wanted->is(Operator::Or) && std::ranges::any_of(wanted->args, followsFromGiven)) ||
           (given->is(Operator::And) && std::ranges::any_of(given->args, leadsToWanted));
}

} // namespace freshet::plan
