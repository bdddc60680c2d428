// One statement for many rows of bound values, all or nothing.
#pragma once

#include "engine/server/drivers/values.h"
#include "engine/session/context.h"

namespace freshet::server::drivers {

[[nodiscard]] ResultSet runForEach(session::Context& context, const BindRows& rows);

} // namespace freshet::server::drivers
