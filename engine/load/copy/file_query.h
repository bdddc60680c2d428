// Files as the rows of a query.
#pragma once

#include "engine/load/copy/file_reading.h"
#include "engine/load/copy/slots.h"
#include "engine/load/stages/stages.h"

namespace freshet::load {

[[nodiscard]] FileSet fileSetOf(const Place& place, const std::vector<StoredFile>& files,
                                FileFormat format);

struct FileQuery {
    FileSet files;
    std::vector<Slot> fields;
    Settings settings;
    Instant now;
    // Told of a file's first error, on any thread. Unless it raises, the rest of the file is left.
    std::function<void(const SourceFile&, const LoadError&)> onError;
};

// The row of plan/file_scan.h. The files are read each time that the plan runs, which must not be
// after `cancellation` has gone.
[[nodiscard]] plan::PlanPtr scanOf(FileQuery query, const Cancellation& cancellation);

// The most fields that a record has near the start of the first CSV file, and at least 1.
[[nodiscard]] std::size_t fieldCountOf(const FileSet& files, const Cancellation& cancellation);

} // namespace freshet::load
