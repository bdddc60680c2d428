// The refreshes on record.
#pragma once

#include "engine/history/lag.h"
#include "engine/history/run.h"

#include <span>

namespace freshet::history {

class File;
struct Limits;

struct RunFilter {
    std::optional<ObjectId> table;
    // Of the name that the table had at the time. Case is ignored.
    std::optional<std::string> database;
    std::optional<std::string> schema;
    std::optional<std::string> name;
    std::optional<std::string> qualifiedPrefix;
    std::optional<Instant> from; // Data timestamps, both included.
    std::optional<Instant> to;
    std::optional<Instant> endedFrom; // One that has not ended passes.
    std::optional<Instant> endedTo;
    std::optional<std::string> queryId;
    std::optional<std::string> warehouse;
    bool failuresOnly = false;
    bool succeededOnly = false;
    bool onWarehouseOnly = false;
    std::optional<std::int64_t> limit;
    bool withInputs = false;
    bool withScheduled = false; // Those that wait for their turn.
    std::optional<std::int64_t> id;
    std::optional<std::int64_t> afterId; // Those recorded since, the last recorded first.
};

// What the refreshes of one table that needed one warehouse did in one period.
struct Work {
    Instant periodStart;
    ObjectId table{};
    std::string warehouse;
    std::int64_t refreshes = 0;
    Duration incremental{};
    Duration full{};
    Duration failed{};
    std::int64_t rowsRead = 0;
};

struct Summary {
    Run last; // The last that completed, skips aside.
    std::optional<Instant> failingSince;
};

// Of the scheduled refreshes that succeeded.
struct Tally {
    std::int64_t ticks = 0;
    std::int64_t withWork = 0;
};

class RunLog {
public:
    // Settles the runs that a crash left open.
    explicit RunLog(File& file);

    // Adds each run, or updates it if it has been given its id by an earlier call.
    void record(std::span<Run> runs);
    // Deletes runs that were scheduled, and will not start after all.
    void forget(const std::vector<std::int64_t>& runs);
    // Grows with every record.
    [[nodiscard]] std::int64_t cursor() const { return m_cursor; }

    // Newest first.
    [[nodiscard]] std::vector<Run> find(const RunFilter& filter) const;
    [[nodiscard]] std::vector<Stage> stages(std::int64_t run) const;
    [[nodiscard]] std::map<ObjectId, Summary> summaries() const;
    // Periods count from `since`.
    [[nodiscard]] std::vector<Work> work(std::optional<ObjectId> table, Instant since,
                                         Duration period) const;
    [[nodiscard]] Tally tally(ObjectId table, Instant since) const;
    // From `since` to the end of `current`, the tooth that the table is on now.
    [[nodiscard]] LagMetrics lag(ObjectId table, Instant since, Tooth current) const;

    // Always keeps each table's last run.
    void trim(const Limits& limits);

private:
    File& m_file;
    std::atomic<std::int64_t> m_cursor = 0;
};

} // namespace freshet::history
