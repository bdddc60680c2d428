// gzip, zstd and deflate, as streams.
#pragma once

#include "engine/load/formats/file_format.h"
#include "engine/load/store/file_store.h"

namespace freshet::load {

[[nodiscard]] std::string compressionName(Compression compression); // "GZIP"
[[nodiscard]] std::string extensionOf(Compression compression);     // ".gz"
// By a file's first four bytes. None for all that it does not know.
[[nodiscard]] Compression detectCompression(std::string_view start);

// Reading raises BadData for bytes that are corrupt, cut short, or packed in some other way.
[[nodiscard]] std::unique_ptr<ByteReader> decompressed(std::unique_ptr<ByteReader> input,
                                                       Compression compression);
// Auto means gzip.
[[nodiscard]] std::unique_ptr<FileWriter> compressed(std::unique_ptr<FileWriter> output,
                                                     Compression compression);

} // namespace freshet::load
