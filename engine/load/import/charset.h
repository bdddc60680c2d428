// Works out the encoding of a text.
#pragma once

#include "engine/load/import/options.h"
#include "engine/load/store/file_store.h"

namespace freshet::load::importing {

// A name that decoded() takes. It reads all the text, since one accent may be on its last line.
// What is not Unicode can only be guessed, so that gives a note, or a question if no guess is good.
[[nodiscard]] std::string detectEncoding(ByteReader& text, Findings& findings);

} // namespace freshet::load::importing
