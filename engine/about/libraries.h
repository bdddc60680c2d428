// What Freshet is made with, for --version and the About box.
#pragma once

#include <string>
#include <vector>

namespace freshet::about {

struct Library {
    std::string name;
    std::string version;
    std::string license;
};

// Those that the code uses directly, by name.
[[nodiscard]] std::vector<Library> libraries();

} // namespace freshet::about
