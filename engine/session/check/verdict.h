// What Freshet does with each dynamic table, beside what Snowflake's documentation says it would.
#pragma once

#include "engine/session/context.h"

namespace freshet::session::check {

// From best to worst.
enum class Outcome : std::uint8_t { Incremental, Full, Refused };
[[nodiscard]] std::string_view outcomeName(Outcome outcome);

// What keeps a table from refreshing incrementally in Snowflake.
struct Obstacle {
    enum class Effect : std::uint8_t {
        FullUnderAuto, // An explicit INCREMENTAL overrides it.
        FullOnly,
        Refusal,
    };

    Effect effect = Effect::FullOnly;
    std::string construct;
    std::optional<Position> position; // In the table's query.
    std::string reason;               // Whole sentences.
};

struct Verdict {
    catalog::ObjectPtr table;
    Outcome freshet = Outcome::Incremental;
    Outcome snowflake = Outcome::Incremental;
    // All that decide Snowflake's outcome, in the order of the query.
    std::vector<Obstacle> obstacles;
    std::vector<catalog::ObjectPtr> sources; // The stored tables that it reads, through views too.
    bool hasKey = false;                     // Snowflake can derive a unique key for its rows.
};

// For `tables` and every dynamic table that they read.
[[nodiscard]] std::map<ObjectId, Verdict> judge(Context& context,
                                                const std::vector<ObjectId>& tables);

} // namespace freshet::session::check
