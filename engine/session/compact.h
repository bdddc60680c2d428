// Gives a workspace's unused space back to the disk.
#pragma once

#include "engine/base/clock.h"

#include <filesystem>

namespace freshet::session {

struct Compacted {
    std::int64_t bytesBefore = 0;
    std::int64_t bytesAfter = 0;
};

// Purges all that nothing can read any more, and copies the rest into a new file that then takes
// the old one's place. Until that moment a failure loses nothing. The workspace must be closed.
[[nodiscard]] Compacted compact(const std::filesystem::path& folder,
                                std::optional<Instant> simulatedStart);

} // namespace freshet::session
