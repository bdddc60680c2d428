// Opens the window on an engine in this process.
#pragma once

#include "engine/base/clock.h"

#include <filesystem>
#include <vector>

namespace freshet::app {

struct WindowOptions {
    // Without one, the welcome screen, or for the sample a temporary workspace.
    std::optional<std::filesystem::path> workspace;
    std::optional<Instant> simulatedStart;
    bool leaveSimulation = false;
    bool sample = false;
    std::vector<std::filesystem::path> history; // Of a Snowflake account, in place of a workspace.
};

// Returns the exit status, once the window has closed.
int runWindow(int& argc, char** argv, const WindowOptions& options);

} // namespace freshet::app
