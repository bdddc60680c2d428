// The history of a Snowflake account, for the window or the terminal.
#pragma once

#include "app/execute.h"
#include "app/printer.h"

#include <filesystem>

namespace freshet::ui {
struct Source;
}

namespace freshet::app {

[[nodiscard]] ui::Source historySource(const std::vector<std::filesystem::path>& files);
// A row for each dynamic table.
[[nodiscard]] ExitStatus printHistory(const std::vector<std::filesystem::path>& files,
                                      Format format);

} // namespace freshet::app
