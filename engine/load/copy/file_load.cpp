#include "engine/load/copy/file_load.h"

#include <fmt/core.h>

namespace freshet::load {

SqlError LoadError::in(const std::string& file) const
{
    std::string text = fmt::format("{}; File '{}'", message, file);
    if (line > 0)
        text += fmt::format(", line {}, character {}; Row {}", line, character, row);
    if (line != rowStartLine)
        text += fmt::format(" starts at line {}", rowStartLine);
    if (!column.empty())
        text += ", column " + column;
    return {code, text, {}, hint};
}

std::string LoadError::withHintIn(const std::string& file) const
{
    return in(file).message + (hint.empty() ? "" : ". " + hint);
}

std::string_view statusCode(LoadStatus status)
{
    constexpr std::string_view codes[] = {"LOADED", "PARTIALLY_LOADED", "LOAD_FAILED",
                                          "LOAD_SKIPPED"};
    return codes[static_cast<std::size_t>(status)];
}

std::string_view statusText(LoadStatus status)
{
    constexpr std::string_view texts[] = {"Loaded", "Partially loaded", "Load failed",
                                          "Load skipped"};
    return texts[static_cast<std::size_t>(status)];
}

} // namespace freshet::load
