#include "engine/refresh/delta.h"

#include "engine/refresh/join_cluster.h"
#include "engine/refresh/normalize.h"
#include "engine/refresh/stage_layout.h"

#include <algorithm>

#include <utility>

namespace freshet::refresh {
namespace {

using namespace plan;
using storage::Images;

bool hasJoin(const RowNode& node)
{
    return node.plan->as<Join>() || !node.watches.empty() ||
           std::ranges::any_of(node.inputs,
                               [](const RowNodePtr& input) { return hasJoin(*input); });
}

PlanPtr withoutRepeats(const PlanPtr& rows)
{
    return group(rows, {rows->columns, refs(rows->columns)}, {});
}

// The rows of `rows` that `condition` pairs with some row of `others`.
PlanPtr pairedWith(const PlanPtr& rows, const PlanPtr& others, const ExprPtr& condition)
{
    std::vector<ExprPtr> own, theirs, both;
    for (const ExprPtr& part : conjuncts(condition))
        (readsOnly(part, others->columns) ? theirs
         : readsOnly(part, rows->columns) ? own
                                          : both)
            .push_back(part);
    PlanPtr partners = filter(others, allOf(std::move(theirs)));
    if (both.empty())
        partners = makePlan(Sort{.limit = 1}, {partners}, partners->columns);
    return filter(join(Join::Kind::Semi, rows, partners, allOf(std::move(both))),
                  allOf(std::move(own)));
}

} // namespace

PlanPtr Mark::apply(Join::Kind kind, const PlanPtr& rows) const
{
    return join(kind, rows, ids, matching(identity, ids->columns, padded));
}

Delta::Delta(const Interval& interval, const Stage& stage)
    : m_interval(interval), m_stage(stage),
      m_root(
          evaluate(*stage.rows, stage.upkeep == Stage::Upkeep::Rows ? Wanted::New : Wanted::Both))
{
}

PlanPtr Delta::markedAmong(const PlanPtr& rows) const
{
    // Keeping the parts apart takes a join for each pair of marks. Past a few, one grouping does
    // it.
    const bool few = m_root.marks.size() <= 4;
    std::vector<PlanPtr> parts;
    for (std::size_t i = 0; i < m_root.marks.size(); ++i) {
        parts.push_back(m_root.marks[i].apply(Join::Kind::Semi, rows));
        for (std::size_t earlier = 0; few && earlier < i; ++earlier)
            parts.back() = m_root.marks[earlier].apply(Join::Kind::Anti, parts.back());
    }
    const PlanPtr marked = united(std::move(parts));
    return few ? marked : withoutRepeats(marked);
}

PlanPtr Delta::over(const RowNode& node, std::vector<PlanPtr> inputs, Side side) const
{
    return rebuild(node.plan, std::move(inputs), [&](const ExprPtr& expr) {
        return readsOutsideRow(expr) ? m_interval.at(expr, side) : expr;
    });
}

Delta::State Delta::evaluate(const RowNode& node, Wanted wanted)
{
    if (node.inputs.empty())
        return scan(node, wanted);
    if (node.plan->as<UnionAll>())
        return unionAll(node, wanted);
    if (const auto* details = node.plan->as<Join>())
        return details->kind == Join::Kind::Inner ? innerJoin(node, wanted)
                                                  : outerJoin(node, wanted);
    return rowByRow(node, wanted);
}

Delta::State Delta::scan(const RowNode& node, Wanted wanted)
{
    const Source& source = m_interval.sources.at(node.plan->as<Scan>()->table.value());
    State state{.unmarked = m_interval.images(*node.plan, Images::Kind::Kept)};
    const bool gains = source.changed.inserted > 0;
    const bool loses = source.changed.retired > 0;
    if (loses)
        state.terms.push_back({m_interval.images(*node.plan, Images::Kind::Lost), Side::Old});
    if (gains)
        state.terms.push_back({m_interval.images(*node.plan, Images::Kind::Gained), Side::New});
    const bool updates = gains && loses && source.updated;
    // Setting the change aside tells DuckDB that it is small, which matters only to a join. A Merge
    // stage is the one kind that finds its stale rows without joining them to the marks.
    if (!state.changed() ||
        (!updates && !hasJoin(*m_stage.rows) && (!loses || m_stage.upkeep == Stage::Upkeep::Merge)))
        return state;

    const Term images = together(std::exchange(state.terms, {}));
    const Held held = m_interval.hold(updates ? cancelled(images.rows) : images.rows);
    const Terms parts = apart({{held.scan(), images.side}});
    const auto ids = [&](const Term& term) {
        return Mark{node.identity, {}, withFreshIds(select(term.rows, node.identity))};
    };
    // Each cancelled update took one image from either side.
    const std::int64_t pairs = (source.changedRows() - held.scratch.rows) / 2;
    if (source.changed.retired > pairs) {
        state.marks = {ids(parts.front())};
        if (wanted == Wanted::Both)
            state.terms.push_back(parts.front());
    }
    if (source.changed.inserted > pairs)
        state.terms.push_back(parts.back());
    if (updates && state.terms.size() == 2)
        state.terms = {{held.scan(), {}}};
    if (pairs > 0) {
        state.unmarked = m_interval.at(node.plan, Side::New);
        if (source.changed.inserted > pairs)
            state.unmarked = ids(parts.back()).apply(Join::Kind::Anti, state.unmarked);
    }
    return state;
}

// The terms stay apart while they have large or changed inputs to meet, so that DuckDB can order
// the joins of each from its small side. Then they look up the other inputs together.
Delta::State Delta::innerJoin(const RowNode& node, Wanted wanted)
{
    JoinCluster cluster(node);
    std::vector<State> inputs;
    std::vector<JoinCluster::Role> roles;
    for (const RowNode* input : cluster.inputs()) {
        const State& found = inputs.emplace_back(evaluate(*input, wanted));
        const bool sided = std::ranges::all_of(
            found.terms, [](const Term& term) { return term.side.has_value(); });
        roles.push_back(!sided ? JoinCluster::Role::Late
                        : found.changed() || m_interval.isLarge(found.unmarked)
                            ? JoinCluster::Role::Early
                            : JoinCluster::Role::Lookup);
    }
    const JoinCluster::Order joining = cluster.order(roles);
    const std::vector<std::size_t>& order = joining.inputs;

    State state = inputs[order[0]];
    for (std::size_t i = 1; i < order.size(); ++i) {
        const State& next = inputs[order[i]];
        const PlanPtr& whole = cluster.inputs()[order[i]]->plan;
        const ExprPtr on = cluster.takeConditions(state.unmarked->columns + whole->columns);
        const Columns columns = state.unmarked->columns + next.unmarked->columns;
        const auto joined = [&](const PlanPtr& left, const PlanPtr& right,
                                std::optional<Side> side) {
            return termOf(join(Join::Kind::Inner, left, right, on), columns, side);
        };
        if (i == joining.firstLookup && !state.terms.empty())
            state.terms = {together(state.terms)};
        if (next.changed())
            state.terms = apart(state.terms);
        for (Term& term : state.terms)
            term =
                joined(term.rows, m_interval.at(whole, term.side.value_or(Side::New)), term.side);
        for (const Term& term : next.terms)
            state.terms.push_back(joined(state.unmarked, term.rows, term.side));
        state.unmarked = join(Join::Kind::Inner, state.unmarked, next.unmarked, on);
        state.marks.insert(state.marks.end(), next.marks.begin(), next.marks.end());
    }
    const Columns& columns = node.plan->columns;
    for (Term& term : state.terms)
        term = termOf(term.rows, columns, term.side);
    state.unmarked = select(state.unmarked, columns);
    return state;
}

Delta::State Delta::unionAll(const RowNode& node, Wanted wanted)
{
    State state;
    std::vector<PlanPtr> unmarked;
    const Columns& columns = node.plan->columns;
    for (const RowNodePtr& input : node.inputs) {
        const State branch = evaluate(*input, wanted);
        unmarked.push_back(branch.unmarked);
        state.marks.insert(state.marks.end(), branch.marks.begin(), branch.marks.end());
        for (const Term& term : branch.terms)
            state.terms.push_back(
                {plan::unionAll({term.rows}, term.side ? columns : columns + Columns{m_sign}),
                 term.side});
    }
    state.unmarked = over(node, std::move(unmarked), Side::New);
    return state;
}

// The rows of `rows` that `condition` pairs with a changed row, in parts that may overlap.
std::vector<PlanPtr> Delta::linkedTo(const PlanPtr& rows, const Terms& changes,
                                     const ExprPtr& condition) const
{
    const bool sided =
        std::ranges::all_of(changes, [](const Term& t) { return t.side.has_value(); });
    std::vector<PlanPtr> parts;
    for (const Term& term :
         sided&& m_interval.isLarge(rows) ? bySide(changes) : Terms{together(changes)})
        parts.push_back(pairedWith(rows, term.rows, condition));
    return parts;
}

// `affected` are unmarked rows of `input`, whose `state` this is.
void Delta::markAlso(State& state, const RowNode& input, std::vector<PlanPtr> affected,
                     Wanted wanted)
{
    if (affected.empty())
        return;
    const bool overlap = affected.size() > 1;
    PlanPtr rows = united(std::move(affected));
    if (overlap)
        rows = withoutRepeats(rows);
    const Held held = m_interval.hold(rows);
    if (held.empty())
        return;
    state.marks.push_back(
        {input.identity, input.padded, withFreshIds(select(held.scan(), input.identity))});
    state.unmarked = state.marks.back().apply(Join::Kind::Anti, state.unmarked);
    if (wanted == Wanted::Both)
        state.terms.push_back({held.scan(), Side::Old});
    state.terms.push_back({held.scan(), Side::New});
}

Delta::State Delta::outerJoin(const RowNode& node, Wanted wanted)
{
    State state = evaluate(*node.inputs[0], wanted);
    const State right = evaluate(*node.inputs[1], Wanted::Both);
    const PlanPtr& whole = node.inputs[1]->plan;
    if (right.changed()) {
        markAlso(state, *node.inputs[0],
                 linkedTo(state.unmarked, right.terms, node.plan->as<Join>()->on), wanted);
    }
    if (right.changed() || m_interval.isLarge(whole))
        state.terms = bySide(state.terms);
    else if (!state.terms.empty())
        state.terms = {together(state.terms)};
    for (Term& term : state.terms) {
        const Side side = term.side.value_or(Side::New);
        term = termOf(over(node, {term.rows, m_interval.at(whole, side)}, side), node.plan->columns,
                      term.side);
    }
    state.unmarked = over(node, {state.unmarked, m_interval.at(whole, Side::New)}, Side::New);
    return state;
}

Delta::State Delta::rowByRow(const RowNode& node, Wanted wanted)
{
    State state = evaluate(*node.inputs[0], wanted);
    bool varies = node.readsClock;
    bool everyRow = node.readsClock;
    std::vector<PlanPtr> affected;
    for (const Watch& watch : node.watches) {
        const State watched = evaluate(*watch.rows, Wanted::Both);
        if (!watched.changed())
            continue;
        varies = true;
        for (const ExprPtr& link : watch.links) {
            everyRow = everyRow || conjuncts(link).empty();
            std::ranges::move(linkedTo(state.unmarked, watched.terms, link),
                              std::back_inserter(affected));
        }
    }
    if (everyRow) {
        std::vector<ExprPtr> differences;
        for (const ExprPtr& expr : expressionsOf(*node.plan)) {
            if (readsOutsideRow(expr))
                differences.push_back(operation(
                    Operator::Not,
                    {operation(Operator::NotDistinct,
                               {m_interval.at(expr, Side::Old), m_interval.at(expr, Side::New)})}));
        }
        affected = {filter(state.unmarked, anyOf(std::move(differences)))};
    }
    markAlso(state, *node.inputs[0], std::move(affected), wanted);

    // Each term would run the subqueries again.
    if (varies)
        state.terms = bySide(state.terms);
    else if (!node.watches.empty() && !state.terms.empty())
        state.terms = {together(state.terms)};
    for (Term& term : state.terms) {
        const PlanPtr rows = over(node, {term.rows}, term.side.value_or(Side::New));
        term = term.side ? Term{rows, term.side}
                         : termOf(carrying(rows, term.rows, {m_sign}), node.plan->columns, {});
    }
    state.unmarked = over(node, {state.unmarked}, Side::New);
    return state;
}

} // namespace freshet::refresh
