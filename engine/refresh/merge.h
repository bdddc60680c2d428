// Adds a change to the stored aggregates of the groups that it touches.
#pragma once

#include "engine/refresh/delta.h"
#include "engine/refresh/stage_table.h"

namespace freshet::refresh {

struct Merged {
    // For each group touched: the columns of the stage's core, the two flags, and `stored`.
    plan::PlanPtr groups;
    plan::Column exists;
    plan::Column lostExtreme; // Its MIN or MAX left, so only its rows can tell the new one.
    plan::Columns stored;     // Like those of StageTable::rows(), and NULL for a new group.
    bool hasExtremes = false;
};

[[nodiscard]] Merged mergeGroups(const Interval& interval, const Stage& stage,
                                 const StageTable& table, const Delta& delta);
// The stage's rows for the groups of `groups`, which has Merged's columns and no lost extreme.
[[nodiscard]] Pairs finishGroups(const Stage& stage, const StageTable& table, const Merged& merged,
                                 plan::PlanPtr groups);

} // namespace freshet::refresh
