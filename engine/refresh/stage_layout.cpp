#include "engine/refresh/stage_layout.h"

#include "engine/base/text.h"
#include "engine/refresh/normalize.h"

#include <algorithm>

namespace freshet::refresh {
namespace {

using namespace plan;
using Renames = std::map<ColumnId, ColumnId>;

void addOnce(std::vector<std::string>& words, const std::string& word)
{
    if (!word.empty() && std::ranges::count(words, word) == 0)
        words.push_back(word);
}

std::string operatorName(const Plan& node)
{
    constexpr const char* joins[] = {"join",      "left join", "full join",
                                     "semi join", "anti join", "ASOF join"};
    if (findInNode(node, [](const Expr& e) { return e.as<Subquery>(); }))
        return "subquery";
    if (const auto* details = node.as<Join>())
        return joins[static_cast<int>(details->kind)];
    if (const auto* details = node.as<Group>())
        return details->keys.empty() ? "aggregate" : "group";
    return node.as<Filter>()      ? "filter"
           : node.as<UnionAll>()  ? "union all"
           : node.as<Expand>()    ? "flatten"
           : node.as<Window>()    ? "window"
           : node.as<Sort>()      ? "top-N"
           : node.as<Recursive>() ? "recursion"
                                  : "";
}

// Fills in what follows from the stage's plan. `hidden` must be readable from the stored rows.
void layOut(Stage& stage, const Columns& visible, const Columns& hidden,
            const Renames& origins = {})
{
    stage.stored = visible;
    stage.visible = visible.size();
    for (std::size_t i = 0; i < visible.size(); ++i) {
        stage.positions.emplace(visible[i].id, i);
        for (auto origin = origins.find(visible[i].id); origin != origins.end();
             origin = origins.find(origin->second))
            stage.positions.emplace(origin->second, i);
    }
    for (const Column& column : hidden) {
        if (stage.positions.emplace(column.id, stage.stored.size()).second)
            stage.stored.push_back(column);
    }
    std::vector<std::string> operators;
    for (const PlanPtr& node : nodesOf(stage.plan)) {
        addOnce(operators, operatorName(*node));
        const auto* scan = node->as<Scan>();
        if (scan && scan->table && std::ranges::count(stage.inputs, *scan->table) == 0)
            stage.inputs.push_back(*scan->table);
        stage.readsClock = stage.readsClock || readsClock(*node);
    }
    stage.description = operators.empty() ? "project" : freshet::join(operators, ", ");
}

void noteRenames(const Plan& node, Renames& origins)
{
    const auto* outputs = node.as<Project>();
    for (std::size_t i = 0; outputs && i < outputs->exprs.size(); ++i) {
        const auto* ref = outputs->exprs[i]->as<ColumnRef>();
        if (ref && ref->id != node.columns[i].id)
            origins[node.columns[i].id] = ref->id;
    }
}

bool isVerbatim(const Stage& stage, const Columns& visible)
{
    Renames origins;
    Columns read;
    for (const PlanPtr& node : nodesOf(stage.plan)) {
        const auto* details = node->as<Join>();
        const bool plain = node->as<Scan>() || node->as<Project>() || node->as<Filter>() ||
                           (details && details->kind == Join::Kind::Inner);
        if (!plain || std::ranges::any_of(expressionsOf(*node), readsOutsideRow))
            return false;
        noteRenames(*node, origins);
        if (node->as<Scan>())
            read = read + node->columns;
    }
    ColumnSet shown;
    for (const Column& column : visible + stage.rows->identity) {
        ColumnId id = column.id;
        while (origins.contains(id))
            id = origins.at(id);
        shown.insert(id);
    }
    // The two sides of a self-join through one WITH query have the same ids.
    ColumnSet seen;
    return std::ranges::all_of(read, [&](const Column& column) {
        return shown.contains(column.id) && seen.insert(column.id).second;
    });
}

Column columnOf(const ExprPtr& reference)
{
    return {std::get<ColumnRef>(reference->node).id, reference->type};
}

// The keys keep their ids, so that one list names them beneath the group and above it.
void planGroup(Stage& stage, const Plan& original, Renames& origins)
{
    const auto& details = std::get<Group>(original.node);
    Definitions keys;
    Definitions aggregates;
    Definitions outputs{original.columns};
    for (const ExprPtr& key : details.keys) {
        keys.keep({columnOf(key)});
        outputs.exprs.push_back(key);
    }
    for (const ExprPtr& aggregate : details.aggregates)
        outputs.exprs.push_back(aggregates.addOnce(aggregate).ref());
    if (std::ranges::all_of(details.aggregates, isMergeable)) {
        // The counts say when a group has gone, and when a sum is NULL again.
        stage.upkeep = Stage::Upkeep::Merge;
        aggregates.addOnce(countRows());
        for (const ExprPtr& aggregate : details.aggregates) {
            if (aggregate->as<Aggregate>()->kind == Aggregate::Kind::Sum)
                aggregates.addOnce(aggregateOf(Aggregate::Kind::Count, aggregate->args[0]));
        }
    } else if (keys.columns.empty()) {
        const auto other = std::ranges::find_if_not(details.aggregates, isMergeable);
        stage.reason = (*other)->as<Aggregate>()->name + " without GROUP BY needs all rows";
    }
    stage.keys = keys.columns;
    stage.identity = keys.columns;
    stage.core = group(stage.rows->plan, std::move(keys), std::move(aggregates));
    stage.above.push_back(project(stage.core, std::move(outputs)));
    noteRenames(*stage.above.back(), origins);
}

// Whether all that the chain filters by is a bound on the window's row number.
bool keepsFirstRows(const std::vector<PlanPtr>& chain, const Renames& origins)
{
    const auto& functions = chain[0]->as<Window>()->functions;
    const auto isFilter = [](const PlanPtr& node) { return node->as<Filter>() != nullptr; };
    if (functions.size() != 1 ||
        functions[0]->as<Aggregate>()->kind != Aggregate::Kind::RowNumber ||
        std::ranges::count_if(chain, isFilter) != 1)
        return false;
    const ExprPtr test = (*std::ranges::find_if(chain, isFilter))->as<Filter>()->condition;
    if (test->args.size() != 2 || !test->args[0]->as<ColumnRef>() || !test->args[1]->as<Literal>())
        return false;
    ColumnId tested = columnOf(test->args[0]).id;
    while (origins.contains(tested))
        tested = origins.at(tested);
    const bool first =
        test->is(Operator::Equal) && test->args[1]->as<Literal>()->value == integerValue(1);
    return tested == chain[0]->columns.back().id &&
           (first || (test->as<Call>() && test->as<Call>()->sql == "{0} <= {1}"));
}

void planWindow(Stage& stage, const std::vector<PlanPtr>& chain, const Renames& origins)
{
    const auto& functions = chain[0]->as<Window>()->functions;
    for (const ExprPtr& key : functions[0]->as<Aggregate>()->over->partition) {
        const auto partitionsBy = [&](const ExprPtr& function) {
            return std::ranges::any_of(function->as<Aggregate>()->over->partition,
                                       [&](const ExprPtr& other) { return sameExpr(key, other); });
        };
        if (key->as<ColumnRef>() && std::ranges::all_of(functions, partitionsBy))
            stage.keys.push_back(columnOf(key));
    }
    if (keepsFirstRows(chain, origins))
        stage.upkeep = Stage::Upkeep::Rank;
    else if (stage.keys.empty())
        stage.reason = "a window without PARTITION BY needs all rows";
}

} // namespace

PlanPtr carrying(const PlanPtr& plan, const PlanPtr& input, const Columns& columns)
{
    if (!plan->as<Project>())
        return rebuild(plan, {input});
    Definitions outputs{plan->columns, plan->as<Project>()->exprs};
    outputs.keep(columns);
    return project(input, std::move(outputs));
}

Stage wholeStage(const PlanPtr& query, std::string reason)
{
    Stage stage{.reason = std::move(reason), .plan = query};
    layOut(stage, query->columns, {});
    return stage;
}

Stage rowStage(const RowNodePtr& rows, const Columns& visible)
{
    Stage stage{.upkeep = Stage::Upkeep::Rows,
                .plan = rows->plan,
                .identity = rows->identity,
                .rows = rows};
    layOut(stage, visible, rows->identity);
    stage.verbatim = isVerbatim(stage, visible);
    return stage;
}

Stage keyedStage(const std::vector<PlanPtr>& chain, const RowNodePtr& rows)
{
    Stage stage{.upkeep = Stage::Upkeep::Recompute, .identity = rows->identity, .rows = rows};
    Renames origins;
    for (const PlanPtr& node : chain)
        noteRenames(*node, origins);
    if (chain[0]->as<Group>()) {
        planGroup(stage, *chain[0], origins);
    } else {
        stage.core = rebuild(chain[0], {rows->plan});
        if (chain[0]->as<Window>())
            planWindow(stage, chain, origins);
        else if (chain[0]->as<Sort>()->offset == 0)
            stage.upkeep = Stage::Upkeep::Rank;
        else
            stage.reason = "OFFSET needs all rows";
    }
    if (!stage.reason.empty())
        stage.upkeep = Stage::Upkeep::Whole;

    const Columns hidden = stage.upkeep == Stage::Upkeep::Merge ? stage.core->columns
                           : stage.upkeep == Stage::Upkeep::Rank
                               ? rows->plan->columns
                               : stage.identity.value() + stage.keys;
    stage.above.insert(stage.above.end(), chain.begin() + 1, chain.end());
    stage.plan = stage.core;
    for (PlanPtr& node : stage.above)
        stage.plan = node = carrying(node, stage.plan, hidden);
    layOut(stage, chain.back()->columns, hidden, origins);
    return stage;
}

} // namespace freshet::refresh
