// Splits and unites the terms of a change.
#include "engine/refresh/delta.h"

#include <algorithm>

namespace freshet::refresh {
namespace {

using namespace plan;

ExprPtr signOf(Side side)
{
    return integerLiteral(side == Side::New ? 1 : -1);
}

} // namespace

Delta::Term Delta::termOf(const PlanPtr& rows, const Columns& columns,
                          std::optional<Side> side) const
{
    const Columns wanted = side ? columns : columns + Columns{m_sign};
    const bool same = std::ranges::equal(rows->columns, wanted, {}, &Column::id, &Column::id);
    return {same ? rows : select(rows, wanted), side};
}

Delta::Terms Delta::apart(const Terms& terms) const
{
    Terms result;
    for (const Term& term : terms) {
        if (term.side) {
            result.push_back(term);
            continue;
        }
        const Columns columns(term.rows->columns.begin(), term.rows->columns.end() - 1);
        for (const Side side : sides) {
            const ExprPtr test = operation(Operator::Equal, {m_sign.ref(), signOf(side)});
            result.push_back({select(filter(term.rows, test), columns), side});
        }
    }
    return result;
}

Delta::Terms Delta::bySide(const Terms& terms) const
{
    const Terms all = apart(terms);
    Terms result;
    for (const Side side : sides) {
        std::vector<PlanPtr> parts;
        for (const Term& term : all) {
            if (term.side == side)
                parts.push_back(term.rows);
        }
        if (!parts.empty())
            result.push_back({united(std::move(parts)), side});
    }
    return result;
}

Delta::Term Delta::together(const Terms& terms) const
{
    const std::optional<Side> side = terms.at(0).side;
    const bool alike = std::ranges::all_of(terms, [&](const Term& t) { return t.side == side; });
    std::vector<PlanPtr> parts;
    for (const Term& term : terms)
        parts.push_back(alike ? term.rows : withSign(term));
    return {united(std::move(parts)), alike ? side : std::nullopt};
}

PlanPtr Delta::withSign(const Term& term) const
{
    return term.side ? extend(term.rows, {{m_sign}, {signOf(*term.side)}}) : term.rows;
}

PlanPtr Delta::gained() const
{
    const Terms parts = bySide(m_root.terms);
    return !parts.empty() && parts.back().side == Side::New ? parts.back().rows : nullptr;
}

PlanPtr Delta::signedRows() const
{
    return withSign(together(m_root.terms));
}

} // namespace freshet::refresh
