// JSON bodies, in and out.
#pragma once

#include "engine/server/http.h"

#include <nlohmann/json.hpp>

namespace freshet::server {

using Json = nlohmann::json;

// Raises Refusal unless `body` is an object of modest depth.
[[nodiscard]] Json parseDocument(const std::string& body);
// Null unless `parent` is an object with that member.
[[nodiscard]] const Json& memberOf(const Json& parent, const char* name);
// A string's contents, any other value's JSON, and nothing for null.
[[nodiscard]] std::string textOf(const Json& value);
[[nodiscard]] Response documentResponse(const Json& document);

} // namespace freshet::server
