// A text of separated fields, whatever its encoding, separator and line ends.
#pragma once

#include "engine/load/import/sheet.h"
#include "engine/load/store/file_store.h"

namespace freshet::load::importing {

// Opens the same bytes anew at each call.
using Bytes = std::function<std::unique_ptr<ByteReader>()>;

[[nodiscard]] std::unique_ptr<Sheet> openText(const Bytes& bytes, const Options& options,
                                              Findings& findings);

} // namespace freshet::load::importing
