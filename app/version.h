// What --version prints.
#pragma once

#include <string>

namespace freshet::app {

// A line for Freshet and one for each of its libraries, with version and licence.
[[nodiscard]] std::string versionText();

} // namespace freshet::app
