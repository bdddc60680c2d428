// Reads the command line, and runs the subcommand that it names or else opens the window.
#pragma once

#include "app/execute.h"

namespace freshet::app::cli {

[[nodiscard]] ExitStatus run(int argc, char** argv);

} // namespace freshet::app::cli
