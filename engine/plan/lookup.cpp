#include "engine/plan/lookup.h"

#include "engine/plan/traverse.h"
#include "engine/storage/index.h"
#include "engine/storage/physical.h"

#include <algorithm>
#include <map>

namespace freshet::plan {
namespace {

using Fixed = std::map<ColumnId, std::vector<ExprPtr>>;

bool isIndexedScan(const PlanPtr& node)
{
    return node->as<Scan>() && !node->as<Scan>()->indexes.empty();
}

// One for each combination of values. None if a column is free, or there would be too many.
std::vector<std::string> numbersFor(const Plan& plan, const storage::IndexKey& key,
                                    const Fixed& fixed)
{
    const std::vector<std::string>& fields = plan.as<Scan>()->fields;
    std::vector<std::vector<storage::KeyPart>> keys{{}};
    for (const int id : key) {
        const auto field = std::ranges::find(fields, storage::StoredColumn{id}.field());
        const auto found = field == fields.end()
                               ? fixed.end()
                               : fixed.find(plan.columns[field - fields.begin()].id);
        if (found == fixed.end() || keys.size() * found->second.size() > storage::mostLookups)
            return {};
        std::vector<std::vector<storage::KeyPart>> longer;
        for (const auto& start : keys) {
            for (const ExprPtr& value : found->second) {
                longer.emplace_back(start).push_back(
                    {value->type, storage::literalSql(value->as<Literal>()->value, value->type,
                                                      storage::Width::Wide)});
            }
        }
        keys = std::move(longer);
    }
    std::vector<std::string> numbers;
    std::ranges::transform(keys, std::back_inserter(numbers), storage::indexNumberSql);
    return numbers;
}

// A key is likely to find fewer rows the more columns it has.
PlanPtr lookedUp(const PlanPtr& plan, const Fixed& fixed)
{
    Scan scan = *plan->as<Scan>();
    std::size_t widest = 0;
    for (const storage::IndexKey& key : scan.indexes) {
        const std::vector<std::string> numbers = numbersFor(*plan, key, fixed);
        if (scan.table && !numbers.empty() && key.size() > widest) {
            scan.relation = storage::lookupSql(*scan.table, key, numbers);
            widest = key.size();
        }
    }
    return widest == 0 ? plan : makePlan(std::move(scan), {}, plan->columns);
}

// Leaves out rows whose `fixed` columns have other values, where that changes no other row.
PlanPtr narrowedTo(const PlanPtr& plan, Fixed fixed)
{
    if (isIndexedScan(plan))
        return lookedUp(plan, fixed);
    std::vector<PlanPtr> inputs = plan->inputs;
    if (const auto* filter = plan->as<Filter>()) {
        for (const ExprPtr& condition : conjuncts(filter->condition)) {
            const std::optional<Choices> choices = choicesIn(condition);
            if (const auto* ref = choices ? choices->subject->as<ColumnRef>() : nullptr)
                fixed[ref->id] = choices->values;
        }
    } else if (const auto* project = plan->as<Project>()) {
        Fixed below;
        for (std::size_t i = 0; i < project->exprs.size(); ++i) {
            const auto* ref = project->exprs[i]->as<ColumnRef>();
            if (ref && fixed.contains(plan->columns[i].id))
                below[ref->id] = fixed.at(plan->columns[i].id);
        }
        fixed = std::move(below);
    } else if (const auto* join = plan->as<Join>(); !join || join->kind == Join::Kind::Full) {
        return plan;
    } else if (join->kind == Join::Kind::Inner) {
        inputs[1] = narrowedTo(inputs[1], fixed);
    }
    inputs[0] = narrowedTo(inputs[0], std::move(fixed));
    return inputs == plan->inputs ? plan : rebuild(plan, std::move(inputs));
}

} // namespace

std::optional<Choices> choicesIn(const ExprPtr& condition)
{
    if (condition->is(Operator::Or)) {
        Choices all;
        for (const ExprPtr& part : condition->args) {
            const std::optional<Choices> some = choicesIn(part);
            if (!some || (all.subject && !sameExpr(all.subject, some->subject)))
                return {};
            all.subject = some->subject;
            all.values.insert(all.values.end(), some->values.begin(), some->values.end());
        }
        return all;
    }
    const auto* function = condition->as<Call>();
    if (!condition->is(Operator::Equal) && !(function && function->sql == "{0} IN ({1*})"))
        return {};
    std::vector<ExprPtr> args = condition->args;
    if (args.size() == 2 && args[0]->as<Literal>())
        std::swap(args[0], args[1]);
    Choices choices{args[0], {args.begin() + 1, args.end()}};
    const bool constant = std::ranges::all_of(choices.values, [&](const ExprPtr& value) {
        const Type& type = choices.subject->type;
        return value->as<Literal>() && value->type.kind == type.kind &&
               (!type.is(TypeKind::Number) || value->type.scale == type.scale);
    });
    return constant ? std::optional(std::move(choices)) : std::nullopt;
}

PlanPtr withLookups(const PlanPtr& plan)
{
    if (std::ranges::none_of(nodesOf(plan), isIndexedScan))
        return plan;
    return transform(
        plan, [](const PlanPtr& node) { return node->as<Filter>() ? narrowedTo(node, {}) : node; });
}

} // namespace freshet::plan
