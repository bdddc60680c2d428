// Finds what changed in a tree of row operators.
//
// Each node marks some identities, so that the unmarked rows are the same before and after. The
// new rows are then the stored rows less the marked ones, plus the marked rows of the new state.
//   scan         marks the rows whose read columns changed
//   inner join   marked(A join B) = marked(A) join B  +  unmarked(A) join marked(B)
//   outer join   also marks each left row that a marked right row matches, before or after
//   subquery     also marks each row that a changed row of the subquery is linked to
//   clock        also marks each row for which the expression gives another value now
// A marked row meets only rows of its own state, so never one that did not exist together with it.
#pragma once

#include "engine/refresh/interval.h"
#include "engine/refresh/stage.h"

namespace freshet::refresh {

// The rows whose `identity` columns are among `ids`.
struct Mark {
    plan::Columns identity;
    plan::ColumnSet padded;
    plan::PlanPtr ids;

    [[nodiscard]] plan::PlanPtr apply(plan::Join::Kind kind, const plan::PlanPtr& rows) const;
};

class Delta {
public:
    // Runs the queries that set the changes aside.
    Delta(const Interval& interval, const Stage& stage);

    [[nodiscard]] bool changed() const { return m_root.changed(); }
    // The marked rows of the new state. Null when there can be none.
    [[nodiscard]] plan::PlanPtr gained() const;
    // Those of both states, with sign() last. A Rows stage has no use for them, and cannot ask.
    [[nodiscard]] plan::PlanPtr signedRows() const;
    [[nodiscard]] const plan::Column& sign() const { return m_sign; } // -1 if old, 1 if new.
    // The marked rows among `rows`, which are old ones with the root's identity. Null likewise.
    [[nodiscard]] plan::PlanPtr markedAmong(const plan::PlanPtr& rows) const;

private:
    // Some of a node's marked rows. A term for each state lets DuckDB skip the parts of a large
    // table that its keys rule out, since rows tend to leave at one end and arrive at the other.
    // One term for both, as suits updates, reads that table once instead of twice.
    struct Term {
        plan::PlanPtr rows;
        std::optional<Side> side; // Without one, the rows end in sign().
    };
    using Terms = std::vector<Term>;

    struct State {
        Terms terms;
        plan::PlanPtr unmarked;
        std::vector<Mark> marks; // Those that can match an old row.

        [[nodiscard]] bool changed() const { return !terms.empty() || !marks.empty(); }
    };

    // The marks are enough to find stored rows, so old terms are made only where they are read.
    enum class Wanted { New, Both };

    State evaluate(const RowNode& node, Wanted wanted);
    State scan(const RowNode& node, Wanted wanted);
    State innerJoin(const RowNode& node, Wanted wanted);
    State unionAll(const RowNode& node, Wanted wanted);
    State outerJoin(const RowNode& node, Wanted wanted);
    State rowByRow(const RowNode& node, Wanted wanted);
    void markAlso(State& state, const RowNode& input, std::vector<plan::PlanPtr> affected,
                  Wanted wanted);
    [[nodiscard]] std::vector<plan::PlanPtr>
    linkedTo(const plan::PlanPtr& rows, const Terms& changes, const plan::ExprPtr& condition) const;
    [[nodiscard]] plan::PlanPtr over(const RowNode& node, std::vector<plan::PlanPtr> inputs,
                                     Side side) const;

    [[nodiscard]] Term termOf(const plan::PlanPtr& rows, const plan::Columns& columns,
                              std::optional<Side> side) const;
    // The same rows, in terms that each have a side.
    [[nodiscard]] Terms apart(const Terms& terms) const;
    // The same rows in one term for each side that has any.
    [[nodiscard]] Terms bySide(const Terms& terms) const;
    // The same rows in one term, of which there must be some.
    [[nodiscard]] Term together(const Terms& terms) const;
    [[nodiscard]] plan::PlanPtr withSign(const Term& term) const;

    const Interval& m_interval;
    const Stage& m_stage;
    plan::Column m_sign = plan::Column::fresh(types::bigint);
    State m_root;
};

} // namespace freshet::refresh
