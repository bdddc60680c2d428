// Text in any of Snowflake's encodings, as UTF-8.
#pragma once

#include "engine/load/store/file_store.h"

namespace freshet::load {

[[nodiscard]] bool isUtf8(std::string_view text);
// With U+FFFD for each byte that is not part of a character.
[[nodiscard]] std::string withValidUtf8(std::string_view text);
// With \xE9 for each such byte, for messages.
[[nodiscard]] std::string withBytesShown(std::string_view text);

// Names are in upper case and without punctuation: UTF16LE, WINDOWS1252, ISO88591.
[[nodiscard]] bool isEncoding(const std::string& name);
// What is no character in that encoding comes out as the byte FF, which is not UTF-8 either.
[[nodiscard]] std::unique_ptr<ByteReader> decoded(std::unique_ptr<ByteReader> input,
                                                  const std::string& encoding);

} // namespace freshet::load
