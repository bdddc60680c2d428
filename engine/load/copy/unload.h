// COPY INTO a location: a query's rows as files.
#pragma once

#include "engine/catalog/store.h"
#include "engine/load/copy/copy_options.h"
#include "engine/load/formats/record_writer.h"

namespace freshet::load {

struct Unloading {
    plan::PlanPtr rows; // The layout's columns, then any partition's text.
    FileLayout layout;
    UnloadOptions options;
    Instant now;
    std::string queryId;
};

struct UnloadedFile {
    std::string key;
    std::int64_t rows = 0;
    std::int64_t inputBytes = 0;
    std::int64_t outputBytes = 0;
};

// After a failure, the files that it had added are removed.
std::vector<UnloadedFile> unload(catalog::Store& store, const Place& place,
                                 const Unloading& unloading, const Cancellation& cancellation);

} // namespace freshet::load
