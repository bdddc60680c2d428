// One incremental run of one stage.
#pragma once

#include "engine/refresh/stage_table.h"

namespace freshet::refresh {

// What a run found must change, as StageTable::replace takes it.
struct Replacement {
    plan::PlanPtr stale;
    plan::PlanPtr fresh;
    std::string method;
    std::string reason;         // Set when it had to read all the stage's input after all.
    std::optional<Pairs> pairs; // In place of `stale` and `fresh`, where they come paired.
};

[[nodiscard]] Replacement findReplacement(const Interval& interval, const Stage& stage,
                                          const StageTable& table);

} // namespace freshet::refresh
