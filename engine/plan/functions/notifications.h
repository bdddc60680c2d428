#pragma once

#include "engine/plan/functions/function_table.h"

namespace freshet::plan {

// Those of SNOWFLAKE.NOTIFICATION, which write the arguments of SYSTEM$SEND_SNOWFLAKE_NOTIFICATION.
[[nodiscard]] Functions notificationFunctions();

} // namespace freshet::plan
