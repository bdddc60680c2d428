// The table that a DML statement writes: its defaults, conversions and constraints.
#pragma once

#include "engine/plan/binder/binder_impl.h"

namespace freshet::plan {

class Target {
public:
    Target(Binder& binder, const catalog::Object& table, Span span);

    [[nodiscard]] const catalog::Object& table() const { return m_table; }
    // The positions of the named columns, or of all if none is named.
    [[nodiscard]] std::vector<std::size_t> positions(const std::vector<sql::Name>& names) const;
    void checkCount(std::size_t values, std::size_t columns, Span span) const;

    [[nodiscard]] ExprPtr defaultOf(std::size_t column) const;
    [[nodiscard]] ExprPtr assigned(const ExprPtr& value, std::size_t column, Span span) const;
    // The same for what the user wrote, which may be DEFAULT.
    [[nodiscard]] ExprPtr assigned(const sql::Expr& value, std::size_t column,
                                   const Scope& scope) const;

    // The values of `row`, raising an error for one that breaks NOT NULL or CHECK where `writes`.
    [[nodiscard]] std::vector<ExprPtr> checked(const Columns& row, const ExprPtr& writes) const;
    // Whole, checked rows: those `given` for these positions, with defaults in the others.
    [[nodiscard]] PlanPtr completed(const PlanPtr& given,
                                    const std::vector<std::size_t>& positions) const;

private:
    Binder& m_binder;
    const catalog::Object& m_table;
    Span m_span;
};

} // namespace freshet::plan
