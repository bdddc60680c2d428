// The JSON of Iceberg's metadata, which another program may have written, or a disk damaged.
#pragma once

#include "engine/base/error.h"

#include <nlohmann/json.hpp>

namespace freshet::load::iceberg {

// Safe to copy, and to read as integers: it is of modest depth, and a number that no integer holds
// has become null. Flawed JSON raises its own errors.
[[nodiscard]] inline nlohmann::json parseMetadata(const std::string& text)
{
    using Json = nlohmann::json;
    constexpr int deepest = 500;
    return Json::parse(text, [](int depth, Json::parse_event_t, Json& value) {
        if (depth > deepest)
            throw SqlError(ErrorCode::BadData, "its JSON is nested too deeply");
        if (value.is_number_float() && std::abs(value.get<double>()) > INT32_MAX)
            value = nullptr;
        return true;
    });
}

} // namespace freshet::load::iceberg
