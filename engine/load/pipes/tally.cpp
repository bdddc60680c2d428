#include "engine/load/pipes/tally.h"

#include "engine/load/pipes/ledger.h"

namespace freshet::load {

void Tally::add(Instant time, const FileLoad& load)
{
    const Instant start = std::chrono::floor<std::chrono::hours>(time);
    if (m_hours.empty() || m_hours.back().start < start)
        m_hours.push_back({start});
    while (start - m_hours.front().start > pipeMemory)
        m_hours.pop_front();
    Hour& hour = m_hours.back();
    hour.rows += load.rowsLoaded;
    if (load.status == LoadStatus::Failed) {
        ++hour.failedFiles;
    } else if (load.status != LoadStatus::Skipped) {
        ++hour.loadedFiles;
        m_lastLoad = {load.key, time};
    }
    if (!load.errors.empty())
        m_lastError = {load.key, time, load.errors.front().message};
}

Tally::Summary Tally::summary(Instant now) const
{
    Summary summary{.lastLoad = m_lastLoad};
    if (m_lastError && now - m_lastError->time <= pipeMemory)
        summary.lastError = m_lastError;
    for (const Hour& hour : m_hours) {
        if (now - hour.start <= pipeMemory) {
            summary.loadedFiles += hour.loadedFiles;
            summary.failedFiles += hour.failedFiles;
            summary.rows += hour.rows;
        }
    }
    return summary;
}

} // namespace freshet::load
