// Notes the constructs of a query, for a caller that asks for them.
#include "engine/plan/binder/binder_impl.h"

#include "engine/catalog/governance.h"
#include <algorithm>
#include <utility>

namespace freshet::plan {
namespace {

using Kind = Construct::Kind;

bool isEquality(const sql::Expr& test)
{
    if (const auto* comparison = test.as<sql::Comparison>())
        return *comparison == sql::Comparison::Equal || *comparison == sql::Comparison::NotDistinct;
    return test.as<sql::Literal>() ||
           (test.as<sql::Call>() && test.as<sql::Call>()->name.last() == "EQUAL_NULL");
}

} // namespace

std::vector<const sql::Expr*> writtenConjuncts(const sql::Expr* condition)
{
    if (!condition)
        return {};
    if (!condition->as<sql::Logic>() || *condition->as<sql::Logic>() != sql::Logic::And)
        return {condition};
    std::vector<const sql::Expr*> all;
    for (const sql::ExprPtr& part : condition->args)
        std::ranges::copy(writtenConjuncts(part.get()), std::back_inserter(all));
    return all;
}

InClause::InClause(const Binder& binder, Clause clause) : m_notes(binder.context.constructs)
{
    if (m_notes)
        m_outer = std::exchange(m_notes->clause, clause);
}

InClause::~InClause()
{
    if (m_notes)
        m_notes->clause = m_outer;
}

void Binder::note(Construct construct) const
{
    if (!context.constructs)
        return;
    construct.clause = context.constructs->clause;
    if (!construct.holder)
        construct.outerSpan = construct.span;
    context.constructs->found.push_back(std::move(construct));
}

std::size_t Binder::noteCount() const
{
    return context.constructs ? context.constructs->found.size() : 0;
}

void Binder::noteAgain(std::size_t from, std::size_t to) const
{
    for (std::size_t i = from; i < to; ++i) {
        if (context.constructs->found[i].clause == Clause::SelectList)
            note(context.constructs->found[i]);
    }
}

void Binder::noteHolder(std::size_t from, const catalog::Object& holder, Span span) const
{
    if (!context.constructs)
        return;
    std::vector<Construct>& found = context.constructs->found;
    // A source's FROZEN WHERE is bound for its metadata column, and is no part of the query. Nor is
    // a policy.
    if (holder.kind() == catalog::Kind::DynamicTable || catalog::ruleOf(holder))
        found.resize(from);
    for (std::size_t i = from; i < found.size(); ++i) {
        found[i].outerSpan = span;
        if (!found[i].holder)
            found[i].holder = context.snapshot->catalog->get(holder.id);
    }
}

void Binder::noteCall(const std::string& name, const std::optional<Over>& over, Span span) const
{
    note({Kind::Function, name, span});
    if (over && over->partition.empty())
        note({Kind::WholeWindow, name, span});
    if (over && over->frame && (over->frame->start.isDistance() || over->frame->end.isDistance()))
        note({Kind::SlidingWindow, name, span});
}

void Binder::noteJoin(const sql::Join& join) const
{
    if (join.matchCondition)
        note({Kind::AsOfJoin, "ASOF JOIN", join.matchCondition->span});
    if (join.matchCondition || join.kind == sql::Join::Kind::Inner)
        return;
    const char* name = join.kind == sql::Join::Kind::Left    ? "LEFT JOIN"
                       : join.kind == sql::Join::Kind::Right ? "RIGHT JOIN"
                                                             : "FULL JOIN";
    note({Kind::OuterJoin, name, join.right->span});
    for (const sql::Expr* test : writtenConjuncts(join.on.get())) {
        if (!isEquality(*test))
            note({Kind::UnequalOuterJoin, name, test->span});
    }
}

void Binder::noteGrouping(const sql::Query& query, const Columns& keys) const
{
    const sql::GroupBy& written = std::get<sql::Select>(query.body).groupBy;
    if (written.sets.empty() && !written.all)
        return;
    Span span{query.span.begin, written.all ? query.span.end : query.span.begin};
    for (const auto& set : written.sets) {
        for (const sql::ExprPtr& key : set)
            span.end = std::max(span.end, key->span.end);
    }
    note({written.sets.size() > 1 ? Kind::GroupingSets : Kind::GroupBy, {}, span, nullptr, keys});
}

} // namespace freshet::plan
