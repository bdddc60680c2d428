#include "engine/load/pipes/watch.h"

#include <algorithm>

namespace freshet::load {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr Duration fullListingInterval = 10s;
// Times of change can be this coarse, so a second change may leave a folder's as it is.
constexpr Duration stampResolution = 2500ms;

fs::file_time_type stampOf(const fs::path& folder)
{
    std::error_code ignored; // A missing folder has the least of times.
    return fs::last_write_time(folder, ignored);
}

} // namespace

bool Watch::isDue(Duration bucketInterval)
{
    if (!m_sinceListing)
        return true;
    const Duration waited = m_sinceListing->elapsed();
    if (m_stamps.empty())
        return waited >= std::max(bucketInterval, 5 * m_cost);
    if (waited < 2 * m_cost)
        return false;
    return waited >= std::max(fullListingInterval, 100 * m_cost) ||
           m_sinceChange.elapsed() - waited < stampResolution ||
           std::ranges::any_of(
               m_stamps, [](const auto& stamp) { return stampOf(stamp.first) != stamp.second; });
}

std::vector<StoredFile> Watch::list(const Place& place, const Cancellation& cancellation)
{
    const Stopwatch stopwatch;
    Stamps stamps;
    // Taken before the listing, so that a file which it misses has moved one of them.
    if (const auto root =
            place.store->localPath(place.prefix.substr(0, place.prefix.rfind('/') + 1))) {
        stamps[*root] = stampOf(*root);
        std::error_code error; // The listing reports it.
        for (fs::recursive_directory_iterator entry(*root, error), end; !error && entry != end;
             entry.increment(error)) {
            if (std::error_code ignored; entry->is_directory(ignored))
                stamps[entry->path()] = stampOf(entry->path());
        }
    }
    std::vector<StoredFile> files = place.store->list(place.prefix, cancellation);
    if (stamps != m_stamps)
        m_sinceChange = {};
    m_stamps = std::move(stamps);
    m_cost = stopwatch.elapsed();
    m_sinceListing.emplace();
    return files;
}

} // namespace freshet::load
