// SYSTEM$PIPE_STATUS and SYSTEM$PIPE_FORCE_RESUME.
#pragma once

#include "engine/session/context.h"

namespace freshet::session::loading {

[[nodiscard]] plan::Constant pipeStatus(Context& context, const sql::Name& function,
                                        const std::vector<plan::Constant>& given);
[[nodiscard]] plan::Constant forceResume(Context& context, const sql::Name& function,
                                         const std::vector<plan::Constant>& given);

} // namespace freshet::session::loading
