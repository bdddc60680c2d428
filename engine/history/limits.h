// How much history to keep.
#pragma once

#include "engine/base/cancellation.h"

#include <cstdint>
#include <string_view>

namespace freshet::history {

class File;

struct Limits {
    Instant cutoff;                   // What is older goes.
    const Cancellation& cancellation; // Ends the trimming early, with no error.
    std::int64_t runs = 2'000'000;
    std::int64_t queries = 200'000;
    std::int64_t changes = 1'000'000;
};

// A table whose rows are added in order of time.
struct Trimmed {
    std::string_view table;
    std::string_view timeColumn;
    std::int64_t mostRows = 0;
    std::string_view mayGo = "true"; // A condition on the row `r`.
};

// Deletes the rows from before the cutoff, and then the oldest beyond their number.
void trimOldest(File& file, const Limits& limits, const Trimmed& rows);

} // namespace freshet::history
