#include "engine/catalog/recent_writes.h"

#include <algorithm>

namespace freshet::catalog {

storage::WriteCounts writtenBetween(const TableState& before, const TableState& after)
{
    const std::int64_t retired = after.retired - before.retired;
    return {after.rows - before.rows + retired, retired};
}

void RecentWrites::note(ObjectId table, const TableState& before,
                        const std::optional<TableState>& after)
{
    constexpr std::size_t kept = 128;
    const std::lock_guard lock(m_mutex);
    // A purge lowers the count of retired images, and makes no version.
    if (after && after->version == before.version)
        return;
    if (!after || after->oldest != before.oldest) {
        m_commits.erase(table);
        return;
    }
    std::deque<Commit>& commits = m_commits[table];
    commits.push_back({before.version, after->version, writtenBetween(before, *after)});
    if (commits.size() > kept)
        commits.pop_front();
}

std::optional<RecentWrites::Total> RecentWrites::between(ObjectId table, storage::Version from,
                                                         storage::Version to) const
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_commits.find(table);
    if (found == m_commits.end())
        return {};
    Total total;
    for (auto commit = std::ranges::find(found->second, from, &Commit::from);
         commit != found->second.end(); ++commit) {
        total.images.inserted += commit->images.inserted;
        total.images.retired += commit->images.retired;
        total.updates =
            total.updates || (commit->images.inserted > 0 && commit->images.retired > 0);
        if (commit->to == to)
            return total;
    }
    return {};
}

} // namespace freshet::catalog
