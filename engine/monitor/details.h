// Reads what is particular to an object: its kind's own settings, its policies, tags and grants.
// Each function blocks, and raises SqlError.
#pragma once

#include "engine/client/connection.h"
#include "engine/monitor/snapshot.h"

#include <map>

namespace freshet::monitor {

// In the order that they are shown.
enum class Aspect {
    Problem,
    BaseTable,
    Volume,
    Location,
    FileFormat,
    Indexes,
    EventsOf,
    RowAccessPolicy,
    MaskingPolicies,
    Tags,
    AppliedTo,
    Privileges,
};

// No list is empty.
using Details = std::map<Aspect, std::vector<std::string>>;

// The snapshot tells whether there are any policies or tags to ask about.
[[nodiscard]] Details readDetails(client::Connection& connection, const Snapshot& snapshot,
                                  const Object& object);
// Their masking policies and tags, by the names of the columns that have any.
[[nodiscard]] std::map<std::string, Details>
readColumnDetails(client::Connection& connection, const Snapshot& snapshot, const Object& relation);

} // namespace freshet::monitor
