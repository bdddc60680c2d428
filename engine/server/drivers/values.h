// Types and values as the drivers' JSON has them: every value is a string or null.
#pragma once

#include "engine/plan/binder.h"
#include "engine/server/drivers/query.h"

namespace freshet::server::drivers {

[[nodiscard]] Json rowTypeOf(const std::vector<ResultColumn>& columns);
// There is at least one. Raises SqlError once they pass `limit` bytes.
[[nodiscard]] std::vector<Chunk> chunksOf(const ResultSet& result, std::size_t limit);

// A row of values for each time that the statement is to run: one, unless they are arrays.
using BindRows = std::vector<std::vector<plan::Constant>>;
// Raises SqlError for a value that is not of its type.
[[nodiscard]] BindRows bindRowsOf(const Json& bindings);

} // namespace freshet::server::drivers
