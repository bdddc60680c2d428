// Decides when a place is worth listing again. All its times are real, whatever the workspace's
// clock, since it is other programs that write the files.
#pragma once

#include "engine/load/stages/stages.h"

namespace freshet::load {

// A folder's time of change moves when a file comes, goes or is renamed in it. Looking at that is
// one call for each folder, and unlike the system's notifications it works on network shares too.
// A slow full listing catches files that are rewritten in place. A bucket is simply polled.
class Watch {
public:
    [[nodiscard]] bool isDue(Duration bucketInterval);
    [[nodiscard]] std::vector<StoredFile> list(const Place& place,
                                               const Cancellation& cancellation);

private:
    using Stamps = std::map<std::filesystem::path, std::filesystem::file_time_type>;

    std::optional<Stopwatch> m_sinceListing;
    Stopwatch m_sinceChange;
    Duration m_cost{}; // Of the last listing.
    Stamps m_stamps;   // Empty for a bucket.
};

} // namespace freshet::load
