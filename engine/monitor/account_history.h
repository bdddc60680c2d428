// What is particular to the history of a Snowflake account, which leaves much unsaid.
#pragma once

#include "engine/monitor/snapshot.h"

namespace freshet::client {
class Connection;
}

namespace freshet::monitor {

inline constexpr auto unknownTrigger = static_cast<Trigger>(-1);

// Whether the table is known only from such files. Its mode is then known only if it has a reason.
[[nodiscard]] inline bool isFromHistory(const Freshness& table)
{
    return table.configuredMode == "UNKNOWN";
}

struct Coverage {
    std::int64_t refreshes = 0;
    Instant from;
    Instant until;
    std::int64_t droppedTables = 0; // They are left out.
    bool hasGraph = false;
    bool lacksTimeZone = false;
};

[[nodiscard]] Coverage readCoverage(client::Connection& connection);

} // namespace freshet::monitor
