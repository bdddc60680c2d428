// The JSON in which Snowflake tells a queue of a pipe or a task.
#pragma once

#include "engine/base/clock.h"

#include <map>
#include <string>

namespace freshet::history {

// The values of `fields` are JSON. It adds those that all such messages have.
[[nodiscard]] std::string queueMessage(std::string_view type, Instant now,
                                       std::map<std::string, std::string> fields);
// 2026-01-31T12:00:00.000Z, and the same as a JSON string.
[[nodiscard]] std::string isoTime(Instant time);
[[nodiscard]] std::string timeAsJson(Instant time);

} // namespace freshet::history
