// The JSON of Iceberg's metadata, which another program may have written, or a disk damaged.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace freshet::load::iceberg {

// Safe to copy, and to read as integers: it is of modest depth, and a fraction that no integer
// could hold has become null. Flawed JSON raises its own errors.
[[nodiscard]] nlohmann::json parseMetadata(const std::string& text);

} // namespace freshet::load::iceberg
