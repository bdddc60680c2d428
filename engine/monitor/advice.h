// Reads what `freshet check` finds. Both functions bind queries, so they are not for polling.
#pragma once

#include "engine/monitor/snapshot.h"

namespace freshet::client {
class Connection;
}

namespace freshet::monitor {

// How Snowflake would refresh a dynamic table.
struct Verdict {
    enum class Mode { Incremental, Full, Refused };

    Mode mode = Mode::Incremental;
    std::string reason;
    std::optional<std::int64_t> line; // Of the construct at fault, in the definition, from 1.
};

struct Advice {
    enum class Severity { Error, Warning };

    ObjectId object = 0;
    std::string name;
    Severity severity = Severity::Warning;
    std::string message;
    std::string remedy; // SQL, if a statement mends it.

    bool operator==(const Advice&) const = default;
};

[[nodiscard]] Verdict readVerdict(client::Connection& connection, const Object& table);
// For one table, or all. The gravest comes first.
[[nodiscard]] std::vector<Advice> readAdvice(client::Connection& connection,
                                             const std::optional<Object>& table);

} // namespace freshet::monitor
