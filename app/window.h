// Opens the window on an engine in this process.
#pragma once

#include "engine/base/clock.h"

#include <filesystem>

namespace freshet::app {

struct WindowOptions {
    // Without one, the welcome screen, or for the sample a temporary workspace.
    std::optional<std::filesystem::path> workspace;
    std::optional<Instant> simulatedStart;
    bool sample = false;
};

// Returns the exit status, once the window has closed.
int runWindow(int& argc, char** argv, const WindowOptions& options);

} // namespace freshet::app
