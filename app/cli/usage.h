// The command line as plain data, and the documents that are written from it.
#pragma once

#include <string>
#include <vector>

namespace freshet::app::cli {

struct OptionUsage {
    std::vector<std::string> flags; // With their dashes. A positional argument has none.
    std::string value;              // Such as FOLDER. Empty if it takes none.
    std::vector<std::string> choices;
    std::string help;
    bool required = false;
    bool repeats = false;

    [[nodiscard]] bool takesFile() const { return value == "FILE"; }
    [[nodiscard]] bool takesFolder() const { return value == "FOLDER"; }
};

struct Usage {
    std::string name;
    std::string help;
    std::vector<OptionUsage> options;
    std::vector<OptionUsage> arguments;
    std::vector<Usage> commands; // One level deep.
};

[[nodiscard]] std::string manPage(const Usage& program);
[[nodiscard]] std::string bashCompletion(const Usage& program);
[[nodiscard]] std::string zshCompletion(const Usage& program);
[[nodiscard]] std::string fishCompletion(const Usage& program);

} // namespace freshet::app::cli
