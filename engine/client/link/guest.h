// A SQL session in a workspace that another program owns.
#pragma once

#include "engine/client/connection.h"

#include <filesystem>
#include <memory>

namespace freshet::client::link {

// It connects at its first statement, and again after the owner has been lost.
[[nodiscard]] std::unique_ptr<Connection> guestConnection(const std::filesystem::path& workspace);

} // namespace freshet::client::link
