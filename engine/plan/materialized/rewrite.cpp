// Answers parts of a query from materialized views.
//
// A view serves if it has every row that the part reads, and every value that it computes. One that
// is behind its table still serves while rows have only been added: the part itself is run on
// those.
#include "engine/catalog/materialized_view.h"
#include "engine/plan/materialized/flat.h"
#include "engine/plan/materialized/materialized.h"
#include "engine/plan/traverse.h"

#include <algorithm>

namespace freshet::plan {
namespace {

using storage::Images;

bool isAmong(const ExprPtr& expr, const std::vector<ExprPtr>& list)
{
    return std::ranges::any_of(list, [&](const ExprPtr& each) { return sameExpr(each, expr); });
}

// A sum of floats depends on the order of its rows, and so would differ in its last digits.
bool isInexact(const Expr& node)
{
    const auto* aggregate = node.as<Aggregate>();
    return aggregate && aggregate->kind == Aggregate::Kind::Other &&
           !aggregate->function.starts_with("bit_");
}

// The same plan over other images of its table.
PlanPtr overImages(const PlanPtr& plan, const Images& images)
{
    return transform(plan, [&](const PlanPtr& node) {
        if (!node->as<Scan>())
            return node;
        Scan scan = *node->as<Scan>();
        scan.images = images;
        return makePlan(std::move(scan), {}, node->columns);
    });
}

// `partial` has several rows for each of the groups of `node`, in its layout.
PlanPtr rolledUp(const PlanPtr& node, const PlanPtr& partial)
{
    const Group& wanted = *node->as<Group>();
    Definitions keys;
    Definitions aggregates;
    Definitions outputs;
    for (std::size_t i = 0; i < node->columns.size(); ++i) {
        const Column& column = node->columns[i];
        const ExprPtr part = partial->columns[i].ref();
        if (i < wanted.keys.size()) {
            outputs.define(column, keys.add(part).ref());
            continue;
        }
        const Aggregate& aggregate = *wanted.aggregates[i - wanted.keys.size()]->as<Aggregate>();
        const bool counts = aggregate.kind == Aggregate::Kind::Count;
        if (aggregate.distinct || aggregate.kind > Aggregate::Kind::Max)
            return nullptr;
        const Column merged =
            aggregates.add(aggregateOf(counts ? Aggregate::Kind::Sum : aggregate.kind, part));
        outputs.define(column,
                       call(column.type, counts ? "coalesce({0}, 0)" : "{0}", {merged.ref()}));
    }
    return project(group(partial, std::move(keys), std::move(aggregates)), std::move(outputs));
}

class Candidate {
public:
    Candidate(const BindContext& context, catalog::ObjectPtr view, PlanPtr plan, Flat flat)
        : m_context(context), m_view(std::move(view)), m_plan(std::move(plan)),
          m_flat(std::move(flat)), m_version(storedFor(*context.snapshot, *m_view).value())
    {
    }

    // Null if the view cannot give the rows of `node`, which `query` is the flat form of.
    PlanPtr answer(const PlanPtr& node, const Flat& query)
    {
        const auto isImplied = [&](const ExprPtr& own) {
            return implies(allOf(query.conditions), own);
        };
        const storage::Version wanted = query.scan->images.to;
        if (query.scan->table != m_flat.scan->table || wanted < m_version ||
            query.keys.has_value() != m_flat.keys.has_value() ||
            !std::ranges::all_of(m_flat.conditions, isImplied))
            return nullptr;
        std::vector<ExprPtr> rest = query.conditions;
        std::erase_if(rest, [&](const ExprPtr& each) { return isAmong(each, m_flat.conditions); });
        const bool whole = !query.keys || (wanted == m_version && hasSameGroups(query, rest));
        // A view without keys has a row even for an empty table, which is no group.
        if (!whole && (!node->as<Group>() || (m_flat.keys->empty() && !query.keys->empty())))
            return nullptr;
        rest.insert(rest.end(), query.groupConditions.begin(), query.groupConditions.end());

        PlanPtr rows = stored(rest, query.values);
        if (!rows || (wanted > m_version && !onlyGrew(wanted)))
            return nullptr;
        if (wanted > m_version) {
            const PlanPtr added = overImages(node, {Images::Kind::Gained, m_version, wanted});
            rows = unionAll({rows, withFreshIds(added)}, freshCopies(node->columns));
        }
        return whole ? project(rows, {node->columns, refs(rows->columns)}) : rolledUp(node, rows);
    }

private:
    [[nodiscard]] bool hasSameGroups(const Flat& query, const std::vector<ExprPtr>& rest) const
    {
        const auto within = [](const std::vector<ExprPtr>& some, const std::vector<ExprPtr>& all) {
            return std::ranges::all_of(some, [&](const ExprPtr& key) { return isAmong(key, all); });
        };
        return within(*query.keys, *m_flat.keys) && within(*m_flat.keys, *query.keys) &&
               (rest.empty() || !query.keys->empty());
    }

    // Those values of the stored rows that meet the conditions. Null if the view lacks one.
    [[nodiscard]] PlanPtr stored(std::vector<ExprPtr> conditions, std::vector<ExprPtr> values) const
    {
        const PlanPtr scan =
            scanTable(m_view->stored(), m_context.snapshot->table(m_view->id).version);
        const auto readsRows = [](const Expr& node) {
            return node.as<ColumnRef>() || isAggregate(node);
        };
        bool complete = true;
        const auto fromView = [&](const ExprPtr& node) -> ExprPtr {
            if (!findNode(node, readsRows))
                return node;
            for (std::size_t i = 0; i < m_flat.values.size(); ++i) {
                if (sameExpr(m_flat.values[i], node) && scan->columns[i].type == node->type &&
                    !findNode(node, isInexact))
                    return scan->columns[i].ref();
            }
            complete = complete && !readsRows(*node);
            return complete ? nullptr : node;
        };
        for (std::vector<ExprPtr>* exprs : {&conditions, &values}) {
            for (ExprPtr& expr : *exprs)
                expr = rewrite(expr, fromView);
        }
        if (!complete)
            return nullptr;
        Definitions outputs;
        for (const ExprPtr& value : values)
            outputs.add(value);
        return project(filter(scan, allOf(std::move(conditions))), std::move(outputs));
    }

    bool onlyGrew(storage::Version upTo)
    {
        const ObjectId table = *m_flat.scan->table;
        if (m_version < m_context.snapshot->table(table).oldest)
            return false;
        if (!m_onlyGrew.contains(upTo)) {
            const PlanPtr lost =
                makePlan(Scan{table, {Images::Kind::Lost, m_version, upTo}}, {}, {});
            m_onlyGrew[upTo] =
                m_context.provider.evaluate(makePlan(Sort{.limit = 1}, {lost}, {})).empty();
        }
        return m_onlyGrew.at(upTo);
    }

    const BindContext& m_context;
    catalog::ObjectPtr m_view;
    PlanPtr m_plan; // Which the flat form points into.
    Flat m_flat;
    storage::Version m_version;
    std::map<storage::Version, bool> m_onlyGrew;
};

class Rewriter {
public:
    // The smallest view comes first. A secure one is not used, since EXPLAIN would show it.
    explicit Rewriter(const BindContext& context)
    {
        const catalog::Snapshot& snapshot = *context.snapshot;
        std::multimap<std::int64_t, catalog::ObjectPtr> views;
        for (const auto& [id, progress] : *snapshot.refreshes) {
            const catalog::ObjectPtr view = snapshot.catalog->get(id);
            const auto* detail = view ? view->as<catalog::MaterializedView>() : nullptr;
            if (detail && !detail->secure && snapshot.catalog->isLive(id) &&
                std::ranges::count(context.usage.objects, detail->source, &catalog::Object::id) >
                    0 &&
                storedFor(snapshot, *view))
                views.emplace(snapshot.table(id).rows, view);
        }
        for (const auto& [rows, view] : views)
            consider(context, view);
    }

    [[nodiscard]] bool hasViews() const { return !m_candidates.empty(); }

    PlanPtr rewritten(const PlanPtr& node)
    {
        if (!m_done.contains(node)) {
            const PlanPtr answer = fromView(node);
            m_done[node] = answer ? answer : withInputsRewritten(node);
        }
        return m_done.at(node);
    }

private:
    void consider(const BindContext& context, const catalog::ObjectPtr& view)
    {
        if (context.snapshot->catalog->get(view->as<catalog::MaterializedView>()->source)->kind() !=
            catalog::Kind::Table)
            return;
        BindContext own{context.snapshot, context.environment, context.provider};
        PlanPtr plan;
        try {
            plan = prune(bindMaterialized(own, *view).plan);
        } catch (const SqlError&) {
            return; // SHOW MATERIALIZED VIEWS tells why it cannot be used.
        }
        std::optional<Flat> flat = m_flattener.flatten(plan);
        if (flat && flat->groupConditions.empty())
            m_candidates.emplace_back(context, view, plan, std::move(*flat));
    }

    PlanPtr fromView(const PlanPtr& node)
    {
        const std::optional<Flat> flat = m_flattener.flatten(node);
        if (!flat || node->as<Scan>())
            return nullptr;
        for (Candidate& candidate : m_candidates) {
            if (PlanPtr rows = candidate.answer(node, *flat))
                return rows;
        }
        return nullptr;
    }

    PlanPtr withInputsRewritten(const PlanPtr& node)
    {
        std::vector<PlanPtr> inputs = node->inputs;
        if (node->as<Group>()) { // A view need not have the columns that only a filter reads.
            Columns read = inputs[0]->columns;
            std::erase_if(read, [&](const Column& column) {
                return std::ranges::none_of(expressionsOf(*node), [&](const ExprPtr& expr) {
                    return freeColumns(expr).contains(column.id);
                });
            });
            inputs[0] = select(inputs[0], read);
        }
        for (PlanPtr& input : inputs)
            input = rewritten(input);
        return rebuild(node, std::move(inputs), [&](const ExprPtr& expr) {
            return mapSubqueries(expr, [&](const PlanPtr& plan) { return rewritten(plan); });
        });
    }

    Flattener m_flattener;
    std::vector<Candidate> m_candidates;
    std::map<PlanPtr, PlanPtr> m_done; // What is shared stays shared.
};

} // namespace

PlanPtr withMaterializedViews(const BindContext& context, const PlanPtr& plan)
{
    Rewriter rewriter(context);
    return rewriter.hasViews() ? rewriter.rewritten(prune(plan)) : plan;
}

} // namespace freshet::plan
