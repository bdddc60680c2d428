// The objects that there are, and those that were dropped. A read blocks, and raises SqlError.
#pragma once

#include "engine/client/connection.h"
#include "engine/monitor/snapshot.h"

namespace freshet::monitor {

struct Dropped {
    // Why UNDROP would not bring it back.
    enum class Obstacle { ContainerDropped, PastRetention, NameReused };

    Object object;
    Instant time;
    Instant retainedUntil;
    Instant keptUntil; // Later, if it has Fail-safe.
    std::optional<Obstacle> obstacle;
};

// Without their state.
[[nodiscard]] std::vector<Object> readObjects(client::Connection& connection);
// Gives the objects of a kind their states, and leaves out those dropped between the two reads.
void attachActivities(std::vector<Object>& objects, Kind kind,
                      const std::vector<std::pair<ObjectId, Activity>>& activities);
// Newest first, and a container before what it held.
[[nodiscard]] std::vector<Dropped> readDropped(client::Connection& connection);

} // namespace freshet::monitor
