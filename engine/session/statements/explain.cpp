#include "engine/plan/lookup.h"
#include "engine/plan/materialized/materialized.h"
#include "engine/refresh/definition.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/statements/dynamic_table_options.h"
#include "engine/session/statements/statements.h"
#include "engine/session/views/cells.h"

#include <fmt/core.h>

namespace freshet::session::statements {
namespace {

struct Step {
    std::int64_t id = 0;
    std::optional<std::int64_t> parent;
    std::string operation;
    std::string object;
};

std::string operationOf(const plan::Plan& node)
{
    constexpr const char* joins[] = {"InnerJoin", "LeftOuterJoin", "FullOuterJoin",
                                     "SemiJoin",  "AntiJoin",      "AsofJoin"};
    constexpr const char* others[] = {
        "TableScan",      "ValuesClause", "Filter",  "Projection", "",           "Aggregate",
        "WindowFunction", "UnionAll",     "Flatten", "Sort",       "WithClause", "RecursiveCte"};
    static_assert(std::size(others) == std::variant_size_v<plan::Plan::Node>);
    if (const auto* join = node.as<plan::Join>())
        return joins[static_cast<int>(join->kind)];
    if (const auto* scan = node.as<plan::Scan>(); scan && !scan->relation.empty())
        return scan->table ? "IndexScan" : "Generator";
    return node.as<plan::Sort>() && node.as<plan::Sort>()->limit ? "SortWithLimit"
                                                                 : others[node.node.index()];
}

void addSteps(const Context& context, const plan::PlanPtr& node, std::int64_t parent,
              std::set<const plan::Plan*>& seen, std::vector<Step>& steps)
{
    const bool repeated = !seen.insert(node.get()).second;
    if (!node->as<plan::Project>() || repeated) {
        const auto* scan = node->as<plan::Scan>();
        steps.push_back({static_cast<std::int64_t>(steps.size()), parent,
                         repeated ? "WithReference" : operationOf(*node),
                         scan && scan->table
                             ? context.catalog().qualifiedName(*context.catalog().get(*scan->table))
                             : ""});
        parent = steps.back().id;
    }
    if (repeated)
        return;
    for (const plan::PlanPtr& input : node->inputs)
        addSteps(context, input, parent, seen, steps);
    for (const plan::ExprPtr& expr : plan::expressionsOf(*node)) {
        for (const plan::ExprPtr& subquery : plan::subqueriesIn(expr))
            addSteps(context, subquery->as<plan::Subquery>()->plan, parent, seen, steps);
    }
}

ResultSet explainQuery(Context& context, const sql::Query& query)
{
    plan::BindContext binding = context.binding();
    std::vector<Step> steps{{.operation = "Result"}};
    std::set<const plan::Plan*> seen;
    const plan::PlanPtr bound = plan::bindQuery(binding, query).plan;
    addSteps(context, plan::withLookups(plan::prune(plan::withMaterializedViews(binding, bound))),
             0, seen, steps);
    return views::tabulate(steps, [](const Step& step) -> views::Fields {
        return {{"step", std::int64_t{1}},
                {"id", step.id},
                {"parentOperators",
                 views::nullIfEmpty(step.parent ? fmt::format("[{}]", *step.parent) : "")},
                {"operation", step.operation},
                {"objects", views::nullIfEmpty(step.object)}};
    });
}

ResultSet explainStages(const Context& context, const refresh::Definition& definition)
{
    constexpr const char* methods[] = {
        "replaces the rows whose sources changed", "adds the change to the groups touched",
        "ranks new rows against the stored ones", "recomputes the keys touched",
        "recomputes, and writes the rows that differ"};
    const refresh::Stage* first = definition.stages.data();
    return views::tabulate(definition.stages, [&](const refresh::Stage& stage) -> views::Fields {
        return {{"stage", stage.plan ? std::int64_t{&stage - first + 1} : 0},
                {"kind", refresh::stageKindName(stage.kind())},
                {"description", stage.description},
                {"inputs", refresh::inputNames(stage, context.catalog())},
                {"method", methods[static_cast<int>(stage.upkeep)]},
                {"reason", views::nullIfEmpty(stage.reason)}};
    });
}

} // namespace

ResultSet execute(Context& context, const sql::Explain& statement)
{
    if (statement.dynamicTable) {
        const catalog::ObjectPtr table = definitions::lookUp(
            context, {sql::ObjectKind::DynamicTable, *statement.dynamicTable}, "MONITOR");
        context.require("MONITOR", *table, statement.dynamicTable->span);
        return explainStages(context, refresh::define(context.store(), context.snapshot(), *table));
    }
    if (statement.creation)
        return explainStages(context, proposedDefinition(context, *statement.creation));
    return explainQuery(context, *statement.query);
}

} // namespace freshet::session::statements
