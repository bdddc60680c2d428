// A stage's stored rows: reading them back, and writing only those that differ.
#pragma once

#include "engine/refresh/interval.h"
#include "engine/refresh/stage.h"

namespace freshet::refresh {

// Whether a row with these visible columns is outside the frozen region.
using ActiveTest = std::function<plan::ExprPtr(const plan::Columns&)>;

// Stored rows, each beside the one that takes its place. Either may be absent.
struct Pairs {
    plan::PlanPtr rows;
    plan::Column position; // Of the stored row, or NULL.
    plan::Column rowId;
    plan::Columns before;  // Like Stage::stored, and so is `after`.
    plan::ExprPtr present; // Whether there is an `after`. Never NULL.
    plan::Columns after;
};

class StageTable {
public:
    // `table` has a column for each of stage.stored. `active` may be empty.
    StageTable(const Interval& interval, const Stage& stage, storage::Table table,
               ActiveTest active);

    // The live rows outside the frozen region, under the ids that the stage's plan gives them.
    // Their position and row id come first.
    [[nodiscard]] const plan::PlanPtr& rows() const { return m_rows; }
    [[nodiscard]] std::int64_t size() const;

    // Makes `stale`, which is a part of rows(), into `fresh`, which has the columns of the stage's
    // plan. Either may be null. Returns what readers see change. TooLarge comes before any write.
    storage::WriteCounts replace(const plan::PlanPtr& stale, const plan::PlanPtr& fresh);
    storage::WriteCounts replace(const Pairs& pairs); // Only without a frozen region.
    // The same without comparing values, for rows that are known to differ.
    storage::WriteCounts exchange(const plan::PlanPtr& stale, const plan::PlanPtr& fresh);
    // The same without matching rows, when the stored ones were laid out by another plan.
    storage::WriteCounts rebuild(const plan::PlanPtr& fresh);

private:
    [[nodiscard]] plan::PlanPtr active(const plan::PlanPtr& rows) const;
    [[nodiscard]] Pairs paired(const plan::PlanPtr& stale, const plan::PlanPtr& fresh) const;
    [[nodiscard]] plan::PlanPtr difference(const Pairs& pairs) const;
    std::int64_t append(const plan::PlanPtr& fresh);
    std::int64_t retire(const plan::PlanPtr& stale);

    const Interval& m_interval;
    const Stage& m_stage;
    storage::Table m_table;
    ActiveTest m_active;
    plan::Column m_position = plan::Column::fresh(types::bigint);
    plan::Column m_rowId = plan::Column::fresh(types::bigint);
    plan::PlanPtr m_rows;
};

} // namespace freshet::refresh
