// Decides where one stage ends and the next begins.
#include "engine/plan/limits.h"
#include "engine/refresh/normalize.h"
#include "engine/refresh/stage_layout.h"

#include <algorithm>

namespace freshet::refresh {
namespace {

using namespace plan;

bool readsOutside(const Plan& node)
{
    return std::ranges::any_of(expressionsOf(node), readsOutsideRow);
}

bool isStoredScan(const PlanPtr& node)
{
    return node->as<Scan>() && node->as<Scan>()->table;
}

bool isConstant(const PlanPtr& plan)
{
    return std::ranges::none_of(
        nodesOf(plan), [](const PlanPtr& node) { return isStoredScan(node) || readsClock(*node); });
}

bool isKeyed(const Plan& node)
{
    return node.as<Group>() || node.as<Window>() || node.as<Sort>();
}

// Why only recomputing can keep this node's rows, or nothing if there is a better way.
std::string wholeReason(const PlanPtr& node)
{
    if (isConstant(node))
        return "its rows are constant";
    if (node->as<Recursive>())
        return "a recursive query needs all rows";
    if (node->as<Values>())
        return "VALUES holds a subquery or reads the clock";
    const auto* details = node->as<Join>();
    if (details && details->kind == Join::Kind::AsOf)
        return "an ASOF join needs all rows";
    if (details && details->lateral)
        return "a LATERAL query that aggregates, limits or outer-joins needs all rows";
    return details && readsOutside(*node) ? "an outer join's subquery reads both its sides" : "";
}

class Cutter {
public:
    std::vector<Stage> cut(const PlanPtr& query, bool plainLast)
    {
        for (const PlanPtr& node : nodesOf(query)) {
            for (const PlanPtr& input : node->inputs)
                ++m_readers[input.get()];
        }
        const std::vector<PlanPtr> chain = chainBelow(query);
        if (!isConstant(query) && (chain.empty() || plainLast))
            m_stages.push_back(rowStage(track(query), query->columns));
        else
            store(query, chain);
        return std::move(m_stages);
    }

private:
    // Computing it once for all its readers is worth storing it.
    [[nodiscard]] bool isStoredOnce(const PlanPtr& node) const
    {
        if (!node->as<Shared>() || readers(node) < 2)
            return false;
        PlanPtr body = node;
        while (body->as<Shared>() || body->as<Project>() ||
               (body->as<Filter>() && !readsOutside(*body)))
            body = body->inputs[0];
        return !body->as<Scan>() && !body->as<Group>();
    }

    [[nodiscard]] int readers(const PlanPtr& node) const
    {
        const auto found = m_readers.find(node.get());
        return found == m_readers.end() ? 0 : found->second;
    }

    // From a keyed node up to `top`, if one stage can hold them all. A filter over groups cannot be
    // in theirs, since it would hide groups whose state is needed later.
    [[nodiscard]] std::vector<PlanPtr> chainBelow(const PlanPtr& top) const
    {
        std::vector<PlanPtr> chain;
        bool filters = false;
        PlanPtr node = top;
        for (; !isKeyed(*node); node = node->inputs[0]) {
            const bool passes = node->as<Shared>() && (node == top || readers(node) < 2);
            if (!passes && ((!node->as<Project>() && !node->as<Filter>()) || readsOutside(*node)))
                return {};
            filters = filters || node->as<Filter>();
            if (!passes)
                chain.push_back(node);
        }
        if (filters && !node->as<Window>())
            return {};
        chain.push_back(node);
        std::ranges::reverse(chain);
        return chain;
    }

    std::size_t store(const PlanPtr& node, const std::vector<PlanPtr>& chain)
    {
        if (const auto found = m_stored.find(node); found != m_stored.end())
            return found->second;
        if (std::string reason = wholeReason(node); !reason.empty())
            m_stages.push_back(wholeStage(node, std::move(reason)));
        else if (!chain.empty())
            m_stages.push_back(keyedStage(chain, track(chain[0]->inputs[0])));
        else
            m_stages.push_back(rowStage(track(node->inputs[0]), node->columns));
        return m_stored[node] = m_stages.size() - 1;
    }

    static RowNodePtr scanning(Scan scan, const Columns& columns)
    {
        const Column rowId = Column::fresh(types::bigint);
        scan.fields.emplace_back(storage::rowIdField);
        return std::make_shared<const RowNode>(
            RowNode{makePlan(std::move(scan), {}, columns + Columns{rowId}), {}, {rowId}});
    }

    RowNodePtr track(const PlanPtr& node)
    {
        if (isStoredScan(node))
            return scanning(std::get<Scan>(node->node), node->columns);
        // Projections above a keyed node are left to the stage that reads it, where a filter may
        // yet spare them a row.
        const bool once = isStoredOnce(node);
        const auto chain = isKeyed(*node) || node->as<Filter>() || once ? chainBelow(node)
                                                                        : std::vector<PlanPtr>();
        if (once || !chain.empty() || !wholeReason(node).empty()) {
            Scan scan{.table = placeholder(store(node, chain))};
            for (std::size_t i = 0; i < node->columns.size(); ++i)
                scan.fields.push_back(storage::StoredColumn{static_cast<int>(i)}.field());
            return scanning(std::move(scan), node->columns);
        }
        if (node->as<Shared>())
            return track(node->inputs[0]);

        RowNode result;
        for (const PlanPtr& input : node->inputs) {
            result.inputs.push_back(track(input));
            const RowNode& below = *result.inputs.back();
            const auto* details = node->as<Join>();
            const bool second = result.inputs.size() == 2;
            if (second && details && details->kind == Join::Kind::Anti)
                continue;
            result.identity = result.identity + below.identity;
            for (const Column& id : below.identity) {
                if (below.padded.contains(id.id) || node->as<UnionAll>() ||
                    (second && details && details->kind == Join::Kind::Left))
                    result.padded.insert(id.id);
            }
        }
        result.plan = withIdentity(node, result);
        return std::make_shared<const RowNode>(std::move(result));
    }

    PlanPtr withIdentity(const PlanPtr& node, RowNode& result)
    {
        const PlanPtr& first = result.inputs[0]->plan;
        if (node->as<Join>())
            return rebuild(node, {first, result.inputs[1]->plan});
        if (node->as<UnionAll>())
            return uniting(*node, result);
        if (const auto* expand = node->as<Expand>()) {
            Expand numbered = *expand;
            numbered.fields.emplace_back("ordinal");
            result.identity.push_back(Column::fresh(types::bigint));
            return makePlan(std::move(numbered), {first},
                            rebuild(node, {first})->columns + Columns{result.identity.back()});
        }
        return carrying(watchSubqueries(node, node->inputs[0]->columns, result), first,
                        result.identity);
    }

    // Each branch fills its own part of the identity and leaves the rest NULL.
    static PlanPtr uniting(const Plan& node, RowNode& result)
    {
        limits::size.check(node.inputs.size() * result.identity.size());
        std::vector<PlanPtr> branches;
        for (std::size_t i = 0; i < node.inputs.size(); ++i) {
            RowNodePtr& input = result.inputs[i];
            Definitions outputs{freshCopies(node.columns), refs(node.inputs[i]->columns)};
            for (const Column& id : result.identity)
                outputs.define(id, contains(input->identity, id.id) ? id.ref() : nullOf(id.type));
            branches.push_back(project(input->plan, std::move(outputs)));
            input = std::make_shared<const RowNode>(
                RowNode{branches.back(), {input}, input->identity, input->padded});
        }
        return makePlan(UnionAll{}, std::move(branches), node.columns + result.identity);
    }

    // The node with its subqueries reading tracked rows, which `owner` then watches. `outer` has
    // the columns of the owner's input.
    PlanPtr watchSubqueries(const PlanPtr& node, const Columns& outer, RowNode& owner)
    {
        owner.readsClock = owner.readsClock || readsClock(*node);
        const auto* condition = node->as<Filter>();
        const std::vector<ExprPtr> required =
            condition ? conjuncts(condition->condition) : std::vector<ExprPtr>();
        const std::function<ExprPtr(const ExprPtr&)> visit = [&](const ExprPtr& original) {
            ExprPtr expr = mapChildren(original, visit);
            if (!expr->as<Subquery>())
                return expr;
            Subquery nested = std::get<Subquery>(expr->node);
            const bool membership = nested.kind == Subquery::Kind::Any &&
                                    nested.comparison == Subquery::Comparison::Equal &&
                                    freeColumns(nested.plan).empty() && !isConstant(nested.plan) &&
                                    readsOnly(expr->args[0], outer) &&
                                    !readsOutsideRow(expr->args[0]);
            const Columns columns = nested.plan->columns;
            nested.plan = select(watchRows(nested.plan, {}, outer, owner), columns);
            if (membership) {
                std::vector<ExprPtr>& links = owner.watches.back().links;
                links = {operation(Operator::Equal, {expr->args[0], columns[0].ref()})};
                // Where FALSE and NULL differ, a NULL on either side meets every row of the other.
                if (std::ranges::count(required, original) == 0) {
                    links.push_back(operation(Operator::IsNull, {expr->args[0]}));
                    links.push_back(operation(Operator::IsNull, {columns[0].ref()}));
                }
            }
            return makeExpr(expr->type, std::move(nested), expr->args);
        };
        return rebuild(node, node->inputs, visit);
    }

    // `conditions` are those that every row of `node` must pass in order to count.
    PlanPtr watchRows(const PlanPtr& node, std::vector<ExprPtr> conditions, const Columns& outer,
                      RowNode& owner)
    {
        if (isConstant(node))
            return node;
        if (freeColumns(node).empty()) {
            std::erase_if(conditions, [&](const ExprPtr& e) {
                return readsOutsideRow(e) || !readsOnly(e, outer + node->columns);
            });
            const RowNodePtr rows = track(node);
            owner.watches.push_back({rows, {allOf(std::move(conditions))}});
            return select(rows->plan, node->columns);
        }
        if (node->as<Recursive>()) {
            for (const PlanPtr& part : nodesOf(node)) {
                owner.readsClock = owner.readsClock || readsClock(*part);
                if (isStoredScan(part))
                    owner.watches.push_back({track(part), {booleanLiteral(true)}});
            }
            return node;
        }
        const auto* details = node->as<Join>();
        const bool inner = details && details->kind == Join::Kind::Inner;
        if (!node->as<Filter>() && !inner)
            conditions.clear();
        else
            std::ranges::move(conjuncts(expressionsOf(*node)[0]), std::back_inserter(conditions));
        std::vector<PlanPtr> inputs;
        for (const PlanPtr& input : node->inputs)
            inputs.push_back(watchRows(input, conditions, outer, owner));
        return rebuild(watchSubqueries(node, outer, owner), std::move(inputs));
    }

    std::vector<Stage> m_stages;
    std::map<const Plan*, int> m_readers;
    std::map<PlanPtr, std::size_t> m_stored;
};

} // namespace

std::vector<Stage> cutIntoStages(const PlanPtr& query, bool plainLast)
{
    // The projection on top makes sure that the last stage is never just a scan of an earlier one.
    return Cutter().cut(withFreshIds(normalize(query)), plainLast);
}

} // namespace freshet::refresh
