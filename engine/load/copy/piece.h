// A part of a file, on its way from bytes to rows.
#pragma once

#include "engine/load/copy/file_load.h"
#include "engine/load/copy/hints.h"
#include "engine/load/store/file_store.h"
#include "engine/storage/packed_rows.h"

namespace freshet::load {

struct SourceFile {
    StoredFile stored;
    std::string path;      // METADATA$FILENAME
    std::string partition; // The JSON of its partition, in an external table that has one.
};

// Each file gives a piece for each block, then one without a block for its end.
struct Piece {
    std::size_t index = 0; // Of the file.
    const SourceFile* file = nullptr;
    std::shared_ptr<const RecordBlock> block;
    std::string contentKey; // If it is wanted.

    std::shared_ptr<storage::PackedRows> rows;
    std::vector<std::uint32_t> records; // For each row, which of the block's it came from.
    std::int64_t errorsSeen = 0;
    std::vector<LoadError> errors; // The first of them.
    std::string doubt;

    // At the end.
    std::optional<LoadError> failure; // What kept the file from being read through.
    std::int64_t storedBytes = 0;
    std::int64_t textBytes = 0;
    std::string digest;
};

// `error` at `offset` of the record's block.
[[nodiscard]] LoadError located(const SqlError& error, const RecordInFile& at, std::uint32_t offset,
                                std::string column);

} // namespace freshet::load
