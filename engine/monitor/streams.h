// What the panes show of streams.
#pragma once

#include "engine/client/connection.h"
#include "engine/monitor/snapshot.h"

namespace freshet::monitor {

struct StreamState {
    enum class Mode { Standard, AppendOnly, InsertOnly };

    std::optional<ObjectId> source;
    Mode mode = Mode::Standard;
    std::optional<Instant> staleAfter;
};

// Gives each stream its Activity, which was last active at its offset.
void addStreams(client::Connection& connection, std::vector<Object>& objects);
// Whether one may have turned stale between two times, which moves no cursor.
[[nodiscard]] bool mayTurnStale(const Snapshot& snapshot, Instant from, Instant to);

} // namespace freshet::monitor
