// The system functions and views about stages and pipes. views.cpp gives their names.
#pragma once

#include "engine/session/views/arguments.h"

namespace freshet::session::views {

// pipe_costs.cpp
[[nodiscard]] ResultSet allPipes(Context& context);
[[nodiscard]] ResultSet allPipeUsage(Context& context);
[[nodiscard]] ResultSet pipeUsage(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet pipeCosts(Context& context, const Arguments& arguments);

// pipe_monitoring.cpp
[[nodiscard]] ResultSet stages(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet stageFiles(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet pipes(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet pipeBacklog(Context& context, const Arguments& arguments);
[[nodiscard]] ResultSet pipeLoads(Context& context, const Arguments& arguments);

} // namespace freshet::session::views
