// The bytes of a table's live rows, as schedule/cost/table_storage.h estimates them.
#pragma once

#include "engine/session/context.h"

namespace freshet::session::views {

// Nothing for what stores no rows.
[[nodiscard]] std::optional<std::int64_t> activeBytes(const Context& context,
                                                      const catalog::Object& table);

} // namespace freshet::session::views
