// One document of a JSON file, as a VARIANT.
#pragma once

#include "engine/load/formats/file_format.h"

namespace freshet::load {

// Canonical JSON, by the format's options; nothing for `undefined`. Raises BadJson.
[[nodiscard]] std::optional<std::string> parseDocument(std::string_view text,
                                                       const FileFormat& format);

} // namespace freshet::load
