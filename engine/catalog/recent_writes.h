// What each table's last commits wrote, so that a refresh need not query for the size of a change.
// It lives in memory, and knows nothing from before the workspace was opened.
#pragma once

#include "engine/catalog/snapshot.h"

#include <deque>
#include <mutex>

namespace freshet::catalog {

// Of two states with no purge between them.
[[nodiscard]] storage::WriteCounts writtenBetween(const TableState& before,
                                                  const TableState& after);

class RecentWrites {
public:
    struct Total {
        storage::WriteCounts images; // One that came and went meanwhile counts on both sides.
        bool updates = false;        // Whether any one commit both wrote and retired.
    };

    // `after` is nothing for a table that has gone.
    void note(ObjectId table, const TableState& before, const std::optional<TableState>& after);
    // Nothing when either version has been forgotten.
    [[nodiscard]] std::optional<Total> between(ObjectId table, storage::Version from,
                                               storage::Version to) const;

private:
    struct Commit {
        storage::Version from = 0;
        storage::Version to = 0;
        storage::WriteCounts images;
    };

    mutable std::mutex m_mutex;
    std::map<ObjectId, std::deque<Commit>> m_commits;
};

} // namespace freshet::catalog
