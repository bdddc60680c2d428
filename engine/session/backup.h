// SYSTEM$FRESHET_BACKUP: a copy of the workspace, made while it goes on working.
#pragma once

#include "engine/session/context.h"

namespace freshet::session {

[[nodiscard]] plan::Constant backUp(Context& context, const sql::Name& procedure,
                                    const std::vector<plan::Constant>& given);

} // namespace freshet::session
