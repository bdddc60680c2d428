// The rows of a stream, as one query that stores nothing. A row's identity is its sources' row ids.
//   scan        gained, lost and kept are the images visible after, before, and at both ends
//   inner join  gained(A join B) = gained(A) join after(B)  +  kept(A) join gained(B)
//               lost(A join B)   = lost(A) join before(B)   +  kept(A) join lost(B)
// A lost and a gained row with one identity cancel if their values are equal, and else are an
// update. For appends alone, a table is taken to be what it was before, plus the first image of
// each new row.
#pragma once

#include "engine/plan/plan.h"

#include <map>

namespace freshet::refresh {

struct VersionSpan {
    storage::Version from = 0;
    storage::Version to = 0;
    // False only when it is known that no image was.
    bool written = true;
    bool retired = true;
};
using VersionSpans = std::map<ObjectId, VersionSpan>;

enum class ChangeKind : std::uint8_t {
    Net,
    Appended,
    Initial, // All rows at `from`, as inserts.
};

// The tables whose changes reach `rows`, which leaves out those that only a policy's subquery
// reads. Raises for any other operator than those above, filters, projections and UNION ALL.
[[nodiscard]] std::vector<ObjectId> trackedTables(const plan::PlanPtr& rows);

// As plan/change_scan.h lays them out. `spans` has each of the tracked tables.
[[nodiscard]] plan::PlanPtr changedRows(const plan::PlanPtr& rows, ObjectId source,
                                        const VersionSpans& spans, ChangeKind kind);

} // namespace freshet::refresh
