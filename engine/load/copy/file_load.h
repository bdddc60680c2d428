// What came of loading one file.
#pragma once

#include "engine/base/clock.h"
#include "engine/base/error.h"

#include <vector>

namespace freshet::load {

// Why a record, or with no line the whole file, could not be read. Places count from 1.
struct LoadError {
    ErrorCode code = ErrorCode::BadData;
    std::string message;
    std::string hint; // Only a file's first error is sure to have one.
    std::int64_t line = 0;
    std::int64_t character = 0;
    std::int64_t byteOffset = 0; // From 0.
    std::int64_t row = 0;
    std::int64_t rowStartLine = 0;
    std::string column; // "T"["QTY":2]
    std::string record;

    // The message with its place in `file`.
    [[nodiscard]] SqlError in(const std::string& file) const;
    // As one sentence more, for a notice.
    [[nodiscard]] std::string withHintIn(const std::string& file) const;
};

// These numbers are in the workspace.
enum class LoadStatus : std::uint8_t { Loaded = 0, PartiallyLoaded = 1, Failed = 2, Skipped = 3 };

struct FileLoad {
    std::string key;
    LoadStatus status = LoadStatus::Loaded;
    std::int64_t fileSize = 0;
    std::int64_t bytesBilled = 0; // Text counts uncompressed, and Parquet as stored.
    std::int64_t rowsParsed = 0;
    std::int64_t rowsLoaded = 0;
    std::int64_t errorsSeen = 0;
    std::int64_t errorLimit = 1;
    std::vector<LoadError> errors; // The first of them, in order.
    std::string etag;
    std::string digest;              // Of the bytes that were read.
    std::optional<Instant> received; // By a pipe.
};

// "LOAD_FAILED", as COPY answers, and "Load failed", as COPY_HISTORY does.
[[nodiscard]] std::string_view statusCode(LoadStatus status);
[[nodiscard]] std::string_view statusText(LoadStatus status);

} // namespace freshet::load
