#include "engine/refresh/upkeep.h"

#include "engine/refresh/merge.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::refresh {
namespace {

using namespace plan;

std::string counted(std::int64_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

// The marked rows of `rows`, picked out as near to the scan as the key's columns allow.
PlanPtr restricted(const PlanPtr& rows, Mark keys)
{
    if (keys.identity.empty())
        return rows;
    const auto covers = [&](const PlanPtr& input) {
        return std::ranges::all_of(
            keys.identity, [&](const Column& key) { return contains(input->columns, key.id); });
    };
    std::vector<PlanPtr> inputs = rows->inputs;
    if (const auto* outputs = rows->as<Project>()) {
        Mark below{.ids = keys.ids};
        for (const Column& key : keys.identity) {
            const auto at =
                std::ranges::find(rows->columns, key.id, &Column::id) - rows->columns.begin();
            const auto* source = outputs->exprs[at]->as<ColumnRef>();
            if (!source)
                return keys.apply(Join::Kind::Semi, rows);
            below.identity.push_back({source->id, key.type});
            if (keys.padded.contains(key.id))
                below.padded.insert(source->id);
        }
        inputs[0] = restricted(inputs[0], std::move(below));
    } else if ((rows->as<Filter>() || rows->as<Join>() || rows->as<Expand>()) &&
               covers(inputs[0])) {
        inputs[0] = restricted(inputs[0], std::move(keys));
    } else if (rows->as<Join>() && rows->as<Join>()->kind == Join::Kind::Inner &&
               covers(inputs[1])) {
        inputs[1] = restricted(inputs[1], std::move(keys));
    } else {
        return keys.apply(Join::Kind::Semi, rows);
    }
    return rebuild(rows, std::move(inputs));
}

class KeyedRun {
public:
    KeyedRun(const Interval& interval, const Stage& stage, const StageTable& table,
             const Delta& delta)
        : m_interval(interval), m_stage(stage), m_table(table), m_delta(delta)
    {
    }

    [[nodiscard]] Replacement merge() const
    {
        const Merged merged = mergeGroups(m_interval, m_stage, m_table, m_delta);

        if (!merged.hasExtremes) {
            return {.method = "added the change to the groups touched",
                    .pairs = finishGroups(m_stage, m_table, merged, merged.groups)};
        }
        const Held groups = m_interval.hold(merged.groups);
        if (groups.empty())
            return {.method = "no group touched"};
        const ExprPtr lost = allOf({merged.exists.ref(), merged.lostExtreme.ref()});
        std::vector<std::int64_t> redone;
        Mark some = keysOf(groups, {lost}, redone);
        Replacement result{.method = "added the change to " +
                                     counted(groups.scratch.rows - redone[0], "group")};
        if (redone[0] == 0) {
            result.pairs = finishGroups(m_stage, m_table, merged, groups.scan());
            return result;
        }
        result.method += fmt::format(", recomputed {} whose MIN or MAX left", redone[0]);
        if (m_stage.keys.empty())
            result.reason = "the overall MIN or MAX left, so all rows were read for the next one";
        some.ids = withFreshIds(select(filter(groups.scan(), lost), m_stage.keys));
        const ExprPtr kept = allOf({merged.exists.ref(), operation(Operator::Not, {lost})});
        result.fresh = m_stage.finish(
            united({select(filter(groups.scan(), kept), m_stage.core->columns), recomputed(some)}));
        result.stale = project(filter(groups.scan(), isNotNull(merged.stored[0].ref())),
                               {m_table.rows()->columns, refs(merged.stored)});
        return result;
    }

    // The first rows of a key are among its stored rows and its new ones, unless a stored one left.
    [[nodiscard]] Replacement rank() const
    {
        const PlanPtr leaving = m_delta.markedAmong(m_table.rows());
        if (leaving && m_interval.count(leaving, {booleanLiteral(true)})[0] > 0)
            return recompute();
        const PlanPtr gained = m_delta.gained();
        if (gained && m_stage.keys.empty())
            return {m_table.rows(), ranked(m_table.rows(), gained),
                    "ranked the new rows against the stored ones"};
        const Held rivals = gained ? m_interval.hold(gained) : Held();
        if (rivals.empty())
            return {.method = "no ranked row touched"};
        std::vector<std::int64_t> none;
        const Columns& all = m_table.rows()->columns;
        Definitions read;
        read.keep(Columns{all[0], all[1]} + m_stage.stored + rivals.columns);
        const PlanPtr stale =
            m_interval.hold(project(restricted(m_table.rows(), keysOf(rivals, {}, none)), read))
                .scan();
        return {stale, ranked(stale, rivals.scan()),
                "ranked " + counted(rivals.scratch.rows, "new row") + " against the stored ones"};
    }

    [[nodiscard]] Replacement recompute() const
    {
        if (m_stage.keys.empty()) {
            return {m_table.rows(), m_interval.at(m_stage.plan, Side::New), "ranked all rows again",
                    "one of the first rows left, so all rows were read for the next one"};
        }
        const Held keys =
            m_interval.hold(group(m_delta.signedRows(), {m_stage.keys, refs(m_stage.keys)}, {}));
        if (keys.empty())
            return {.method = "no key touched"};
        std::vector<std::int64_t> none;
        const Mark touched = keysOf(keys, {}, none);
        return {restricted(m_table.rows(), touched), m_stage.finish(recomputed(touched)),
                "recomputed " + counted(keys.scratch.rows, "key")};
    }

private:
    // Marks the keys that `rows` have. The same query counts the rows that meet `conditions`.
    Mark keysOf(const Held& rows, std::vector<ExprPtr> conditions,
                std::vector<std::int64_t>& counts) const
    {
        Mark mark{m_stage.keys, {}, withFreshIds(select(rows.scan(), m_stage.keys))};
        const std::size_t first = conditions.size();
        for (const Column& key : m_stage.keys)
            conditions.push_back(operation(Operator::IsNull, {key.ref()}));
        if (!conditions.empty())
            counts = m_interval.count(rows.scan(), conditions);
        for (std::size_t i = 0; i < m_stage.keys.size(); ++i) {
            if (counts[first + i] > 0)
                mark.padded.insert(m_stage.keys[i].id);
        }
        return mark;
    }

    [[nodiscard]] PlanPtr ranked(const PlanPtr& stored, const PlanPtr& rivals) const
    {
        return m_stage.finish(
            rebuild(m_stage.core, {united({select(stored, rivals->columns), rivals})}));
    }

    [[nodiscard]] PlanPtr recomputed(const Mark& keys) const
    {
        return rebuild(m_stage.core,
                       {restricted(m_interval.at(m_stage.rows->plan, Side::New), keys)});
    }

    const Interval& m_interval;
    const Stage& m_stage;
    const StageTable& m_table;
    const Delta& m_delta;
};

} // namespace

Replacement findReplacement(const Interval& interval, const Stage& stage, const StageTable& table)
{
    const Delta delta(interval, stage);
    if (!delta.changed())
        return {.method = "nothing that it reads changed"};
    const KeyedRun keyed(interval, stage, table, delta);
    switch (stage.upkeep) {
    case Stage::Upkeep::Merge:
        return keyed.merge();
    case Stage::Upkeep::Rank:
        return keyed.rank();
    case Stage::Upkeep::Recompute:
        return keyed.recompute();
    default:
        return {delta.markedAmong(table.rows()), delta.gained(),
                "replaced the rows whose sources changed"};
    }
}

} // namespace freshet::refresh
