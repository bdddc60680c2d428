// A dynamic table's plan, cut into stages. Each is stored in a versioned table, and the last is the
// dynamic table itself.
#pragma once

#include "engine/plan/traverse.h"
#include "engine/refresh/refresher.h"

namespace freshet::refresh {

// Stored rows were laid out by these rules. Raise it with any change to how plans are cut, and
// tables reinitialize.
inline constexpr int layoutVersion = 2;

struct RowNode;
using RowNodePtr = std::shared_ptr<const RowNode>;

// Rows that a subquery reads. A change to one of them matters to the rows of the outer query for
// which one of the `links` holds.
struct Watch {
    RowNodePtr rows;
    std::vector<plan::ExprPtr> links;
};

// An operator whose every row comes from a known row of each source: scans, filters, projections,
// joins, UNION ALL and FLATTEN.
struct RowNode {
    plan::PlanPtr plan; // With the identity among its columns.
    std::vector<RowNodePtr> inputs;
    // Tells the rows apart exactly: the sources' row ids, and positions in flattened lists.
    plan::Columns identity;
    plan::ColumnSet padded; // Those of them that an outer join or a union can leave NULL.
    std::vector<Watch> watches;
    bool readsClock = false;
};

struct Stage {
    enum class Upkeep {
        Rows,      // Replace the rows whose sources changed.
        Merge,     // Add the change to each group's stored aggregates.
        Rank,      // Let new rows compete with the stored first rows of their key.
        Recompute, // Recompute the keys touched.
        Whole,     // Recompute all.
    };

    Upkeep upkeep = Upkeep::Whole;
    std::string description;
    std::string reason; // Why it is Whole.

    plan::PlanPtr plan;   // All its rows. Earlier stages appear in it as scans of placeholder(i).
    plan::Columns stored; // What readers see, then the hidden columns.
    std::size_t visible = 0;
    // Every column of `plan` that can be read back, and its position in `stored`. A key that is
    // also a visible column is stored once.
    std::map<plan::ColumnId, std::size_t> positions;
    // Rows without one match on their values.
    std::optional<plan::Columns> identity;

    // Every column that it reads is shown as it is, so a marked row always differs from the stored
    // one.
    bool verbatim = false;

    RowNodePtr rows;    // The whole of a Rows stage; for a keyed one, what lies beneath `core`.
    plan::PlanPtr core; // The Group, Window or Sort.
    std::vector<plan::PlanPtr> above; // The nodes from there up to `plan`.
    plan::Columns keys;               // Columns of both `rows` and `plan`.

    std::vector<ObjectId> inputs;
    bool readsClock = false;

    [[nodiscard]] StageKind kind() const;
    // `above`, over other rows of the core's shape.
    [[nodiscard]] plan::PlanPtr finish(plan::PlanPtr coreRows) const;
};

[[nodiscard]] ObjectId placeholder(std::size_t stage);
[[nodiscard]] std::optional<std::size_t> stageIndex(ObjectId table);

// `query` is repeatable(). With `plainLast`, the last stage holds no state of its groups.
[[nodiscard]] std::vector<Stage> cutIntoStages(const plan::PlanPtr& query, bool plainLast);
// The one stage of a table that refreshes FULL.
[[nodiscard]] Stage wholeStage(const plan::PlanPtr& query, std::string reason);

} // namespace freshet::refresh
