// The roles whose privileges count beside those of the current role.
#pragma once

#include <string>
#include <vector>

namespace freshet::catalog {

struct SecondaryRoles {
    bool all = false; // Every role of the user.
    std::vector<std::string> named;
    bool operator==(const SecondaryRoles&) const = default;
};

} // namespace freshet::catalog
