// One handler for each statement that moves or loads files, each in the file of its name.
#pragma once

#include "engine/load/stages/stages.h"
#include "engine/session/context.h"
#include "engine/sql/loading.h"

namespace freshet::session::loading {

// In the session's schema and for its user.
[[nodiscard]] load::Place placeOf(const Context& context, const sql::Location& location,
                                  const sql::Options& options = {});

} // namespace freshet::session::loading
