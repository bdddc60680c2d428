#include "engine/refresh/merge.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::refresh {
namespace {

using namespace plan;
using Kind = Aggregate::Kind;

// The one of `stored`, which is like the columns of `table`, that holds `column`.
Column storedAs(const Column& column, const StageTable& table, const Columns& stored)
{
    const Columns& columns = table.rows()->columns;
    return stored.at(std::ranges::find(columns, column.id, &Column::id) - columns.begin());
}

class Merger {
public:
    Merger(const Interval& interval, const Stage& stage, const StageTable& table,
           const Delta& delta)
        : m_interval(interval), m_stage(stage), m_group(std::get<Group>(stage.core->node)),
          m_table(table), m_delta(delta), m_stored(withFreshIds(table.rows()))
    {
    }

    Merged merge()
    {
        Definitions outputs;
        outputs.keep(m_stage.keys);
        for (std::size_t i = 0; i < m_group.aggregates.size(); ++i)
            outputs.define(m_stage.core->columns[m_stage.keys.size() + i],
                           merged(m_group.aggregates[i]));
        const ExprPtr impossible =
            raising(types::boolean,
                    {ErrorCode::MissingRow, "internal error: a group lost more rows than it had"});
        Merged result{.stored = m_stored->columns, .hasExtremes = !m_lostExtremes.empty()};
        result.exists =
            outputs.add(call(types::boolean,
                             m_stage.keys.empty() ? "CASE WHEN {0} < 0 THEN {1} ELSE true END"
                                                  : "CASE WHEN {0} < 0 THEN {1} ELSE {0} > 0 END",
                             {merged(countRows()), impossible}));
        result.lostExtreme =
            outputs.add(call(types::boolean, "coalesce({0}, false)", {anyOf(m_lostExtremes)}));
        outputs.keep(m_stored->columns);

        Columns storedKeys;
        for (const Column& key : m_stage.keys)
            storedKeys.push_back(storedAs(key, m_table, m_stored->columns));
        const Column lowestSign = m_changes.add(aggregateOf(Kind::Min, m_delta.sign().ref()));
        PlanPtr changes =
            group(m_delta.signedRows(), {m_stage.keys, refs(m_stage.keys)}, m_changes);
        PlanPtr stored = m_stored;
        // Otherwise DuckDB may take the stored groups for the smaller side, and hash them all.
        if (m_table.size() >= largeTableRows / 8)
            changes = m_interval.hold(changes).scan();
        if (m_table.size() >= largeTableRows && !m_stage.keys.empty())
            stored = storedAmong(changes, lowestSign, storedKeys);
        result.groups = project(
            join(Join::Kind::Left, changes, stored, matchingNulls(m_stage.keys, storedKeys)),
            std::move(outputs));
        return result;
    }

private:
    // The stored groups that changed, found in a way that lets DuckDB skip the rest: by plain
    // equality, and apart for those that lost rows if their keys all lie lower.
    [[nodiscard]] PlanPtr storedAmong(const PlanPtr& changes, const Column& lowestSign,
                                      const Columns& storedKeys) const
    {
        const ExprPtr shrinks = call(types::boolean, "{0} < 0", {lowestSign.ref()});
        const ExprPtr grows = operation(Operator::Not, {shrinks});
        Definitions facts;
        std::vector<ExprPtr> tests, separate;
        for (const Column& key : m_stage.keys) {
            const auto extreme = [&](Kind kind, const ExprPtr& among) {
                return facts.add(aggregateOf(kind, choose(among, key.ref(), nullOf(key.type))))
                    .ref();
            };
            const ExprPtr isNull = operation(Operator::IsNull, {key.ref()});
            tests.push_back(facts.add(aggregateOf(Kind::Max, isNull)).ref());
            separate.push_back(call(types::boolean, "{0} < {1}",
                                    {extreme(Kind::Max, shrinks), extreme(Kind::Min, grows)}));
        }
        tests.push_back(anyOf(std::move(separate)));
        const auto found = m_interval.count(group(changes, {}, std::move(facts)), tests);

        Mark touched{storedKeys};
        for (std::size_t i = 0; i < storedKeys.size(); ++i) {
            if (found[i] > 0)
                touched.padded.insert(storedKeys[i].id);
        }
        std::vector<PlanPtr> parts;
        for (const ExprPtr& part :
             found.back() > 0 ? std::vector{shrinks, grows} : std::vector{booleanLiteral(true)}) {
            touched.ids = withFreshIds(select(filter(changes, part), m_stage.keys));
            parts.push_back(touched.apply(Join::Kind::Semi, m_stored));
        }
        return united(std::move(parts));
    }

    [[nodiscard]] ExprPtr before(const ExprPtr& aggregate) const
    {
        const auto found = std::ranges::find_if(
            m_group.aggregates, [&](const ExprPtr& e) { return sameExpr(e, aggregate); });
        const Column& column =
            m_stage.core->columns.at(m_stage.keys.size() + (found - m_group.aggregates.begin()));
        return storedAs(column, m_table, m_stored->columns).ref();
    }

    // `function` over the changed rows, of `sql` in which {0} is the sign and {1} the argument.
    ExprPtr change(const ExprPtr& aggregate, Kind function, const Type& type, const char* sql)
    {
        std::vector<ExprPtr> args = aggregate->args;
        args.insert(args.begin(), m_delta.sign().ref());
        const ExprPtr total = aggregateOf(function, call(type, sql, std::move(args)));
        return m_changes.addOnce(makeExpr(aggregate->type, total->node, total->args)).ref();
    }

    ExprPtr merged(const ExprPtr& aggregate)
    {
        const Kind kind = aggregate->as<Aggregate>()->kind;
        if (kind == Kind::Count) {
            const char* counted =
                aggregate->args.empty() ? "{0}" : "CASE WHEN {1} IS NULL THEN 0 ELSE {0} END";
            return added(aggregate, change(aggregate, Kind::Sum, types::bigint, counted));
        }
        const Type& type = aggregate->args[0]->type;
        if (kind == Kind::Sum) {
            const ExprPtr net =
                change(aggregate, kind, type, "CASE WHEN {0} > 0 THEN {1} ELSE -{1} END");
            return call(
                aggregate->type, "CASE WHEN {0} > 0 THEN {1} END",
                {merged(aggregateOf(Kind::Count, aggregate->args[0])), added(aggregate, net)});
        }
        const std::vector<ExprPtr> parts{
            before(aggregate), change(aggregate, kind, type, "CASE WHEN {0} > 0 THEN {1} END"),
            change(aggregate, kind, type, "CASE WHEN {0} < 0 THEN {1} END")};
        const char* beyond = kind == Kind::Max ? ">=" : "<=";
        m_lostExtremes.push_back(
            call(types::boolean,
                 fmt::format("{{2}} {0} {{0}} AND ({{1}} {0} {{0}}) IS NOT TRUE", beyond), parts));
        return call(aggregate->type, kind == Kind::Max ? "greatest({0}, {1})" : "least({0}, {1})",
                    parts);
    }

    [[nodiscard]] ExprPtr added(const ExprPtr& aggregate, const ExprPtr& net) const
    {
        return call(aggregate->type, "coalesce({0}, 0) + coalesce({1}, 0)",
                    {before(aggregate), net});
    }

    const Interval& m_interval;
    const Stage& m_stage;
    const Group& m_group;
    const StageTable& m_table;
    const Delta& m_delta;
    PlanPtr m_stored;
    Definitions m_changes;
    std::vector<ExprPtr> m_lostExtremes;
};

} // namespace

Merged mergeGroups(const Interval& interval, const Stage& stage, const StageTable& table,
                   const Delta& delta)
{
    return Merger(interval, stage, table, delta).merge();
}

Pairs finishGroups(const Stage& stage, const StageTable& table, const Merged& merged,
                   PlanPtr groups)
{
    // A group that has gone stays beside its stored row, and nothing is computed from it.
    for (const PlanPtr& node : stage.above) {
        Definitions outputs{node->columns, node->as<Project>()->exprs};
        for (ExprPtr& expr : outputs.exprs) {
            if (!expr->as<ColumnRef>())
                expr = choose(merged.exists.ref(), expr, nullOf(expr->type));
        }
        outputs.keep(merged.stored + Columns{merged.exists});
        groups = project(groups, std::move(outputs));
    }
    Pairs pairs{.position = merged.stored[0],
                .rowId = merged.stored[1],
                .present = merged.exists.ref(),
                .after = freshCopies(stage.stored)};
    for (const Column& column : stage.stored)
        pairs.before.push_back(storedAs(column, table, merged.stored));
    pairs.rows = extend(groups, {pairs.after, refs(stage.stored)});
    return pairs;
}

} // namespace freshet::refresh
