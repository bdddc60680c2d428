// `freshet sample` where there is no display.
#pragma once

#include "engine/base/clock.h"

#include <filesystem>

namespace freshet::app {

// Builds the sample and prints its refreshes as they happen, until `runFor` has passed or Ctrl-C.
int runSampleInTerminal(const std::optional<std::filesystem::path>& workspace, Duration runFor);

} // namespace freshet::app
