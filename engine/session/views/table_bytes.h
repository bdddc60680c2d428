// How much a table holds. DuckDB gives no table's share of its file, so this is an estimate before
// compression, from the width of the table's first rows.
#pragma once

#include "engine/session/context.h"

namespace freshet::session::views {

// Nothing for sample data, which is generated as it is read.
[[nodiscard]] std::optional<double> bytesPerRow(const Context& context,
                                                const catalog::Object& table);
// Of the live rows.
[[nodiscard]] std::optional<std::int64_t> activeBytes(const Context& context,
                                                      const catalog::Object& table);

} // namespace freshet::session::views
