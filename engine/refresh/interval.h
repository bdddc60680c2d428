// The two states between which a refresh moves, and the transaction in which it runs its queries.
#pragma once

#include "engine/catalog/transaction.h"
#include "engine/plan/plan.h"

namespace freshet::refresh {

enum class Side { Old, New };
inline constexpr Side sides[] = {Side::Old, Side::New};

// From this many rows up, skipping parts of a table is worth more queries. Any value gives the same
// rows, and the differential test lowers it to try both ways on small tables.
inline std::int64_t largeTableRows = 400'000;

// A table that a stage reads: one of the user's, or an earlier stage.
struct Source {
    ObjectId table{};
    storage::Version from = 0;
    storage::Version to = 0;
    std::int64_t rows = 0;
    // Images gained and lost between the two. One that came and went may count in both.
    storage::WriteCounts changed;
    bool updated = true; // False when no row can be among both.

    [[nodiscard]] std::int64_t changedRows() const { return changed.inserted + changed.retired; }
};

// Rows that a query has set aside.
struct Held {
    storage::Scratch scratch;
    plan::Columns columns;

    [[nodiscard]] bool empty() const { return scratch.rows == 0; }
    [[nodiscard]] plan::PlanPtr scan() const { return plan::scanRelation(scratch.name, columns); }
    // The same rows under ids of their own.
    [[nodiscard]] Held renamed() const { return {scratch, plan::freshCopies(columns)}; }
};

struct Interval {
    catalog::Transaction& transaction;
    storage::Width width;
    Instant from;
    Instant to;
    std::map<ObjectId, Source> sources; // By the id that plans scan, which may be a placeholder.

    // With scans and the clock bound to one end of the interval.
    [[nodiscard]] plan::PlanPtr at(const plan::PlanPtr& plan, Side side) const;
    [[nodiscard]] plan::ExprPtr at(const plan::ExprPtr& expr, Side side) const;
    [[nodiscard]] plan::PlanPtr images(const plan::Plan& scan, storage::Images::Kind kind) const;

    // Whether it reads a large source.
    [[nodiscard]] bool isLarge(const plan::PlanPtr& plan) const;

    [[nodiscard]] std::string sql(const plan::PlanPtr& plan) const;
    [[nodiscard]] Held hold(const plan::PlanPtr& plan) const;
    // How many of the rows meet each condition.
    [[nodiscard]] std::vector<std::int64_t>
    count(const plan::PlanPtr& rows, const std::vector<plan::ExprPtr>& conditions) const;
    void measure(Source& source) const; // Fills in what changed.
};

// With that time in place of the clock, outside subqueries.
[[nodiscard]] plan::ExprPtr withClock(const plan::ExprPtr& expr, Instant time);
// UNION ALL of plans with the same columns. Null when there is none.
[[nodiscard]] plan::PlanPtr united(std::vector<plan::PlanPtr> parts);
// `images` end in a sign. The two of an update cancel when no other column differs.
[[nodiscard]] plan::PlanPtr cancelled(const plan::PlanPtr& images);
// That the columns match pairwise. Only those in `nullable`, named on the left, may be NULL:
// DuckDB prunes a scan by the other side's values only for a plain equality.
[[nodiscard]] plan::ExprPtr matching(const plan::Columns& left, const plan::Columns& right,
                                     const std::set<plan::ColumnId>& nullable);
[[nodiscard]] plan::ExprPtr matchingNulls(const plan::Columns& left, const plan::Columns& right);

} // namespace freshet::refresh
