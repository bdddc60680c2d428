#include "engine/schedule/cost/usage_watch.h"

#include "engine/refresh/housekeeping.h"
#include "engine/schedule/agenda.h"

namespace freshet::schedule {
namespace {

// Files may come and go meanwhile.
std::int64_t bytesUnder(const std::filesystem::path& folder)
{
    std::int64_t bytes = 0;
    std::error_code failure;
    for (std::filesystem::recursive_directory_iterator entry(folder, failure), end;
         !failure && entry != end; entry.increment(failure)) {
        std::error_code notAFile;
        const std::uintmax_t size = entry->file_size(notAFile);
        bytes += notAFile ? 0 : static_cast<std::int64_t>(size);
    }
    return bytes;
}

} // namespace

UsageWatch::UsageWatch(catalog::Store& store, history::CostLog& log)
    : m_store(store), m_log(log), m_seen(store.snapshot()->tables)
{
}

void UsageWatch::noteChanges()
{
    const std::lock_guard lock(m_mutex);
    const catalog::SnapshotPtr snapshot = m_store.snapshot();
    if (snapshot->tables == m_seen)
        return;
    const auto sameVersion = [](const auto& a, const auto& b) { return a.version == b.version; };
    for (const ObjectId id : snapshot->tables->changedSince(*m_seen, sameVersion)) {
        const catalog::TableState* state = snapshot->tables->find(id);
        const catalog::ObjectPtr table = snapshot->catalog->get(id);
        if (state && m_seen->contains(id) && table && table->kind() == catalog::Kind::Table)
            m_log.recordChange(id, state->changedOn, tickAfter(state->changedOn, shortestPeriod));
    }
    m_seen = snapshot->tables;
}

void UsageWatch::countStagesIn(std::filesystem::path folder)
{
    const std::lock_guard lock(m_measuring);
    m_stages = std::move(folder);
}

std::map<ObjectId, TableBytes> UsageWatch::noteStorage()
{
    const std::lock_guard lock(m_measuring);
    const catalog::SnapshotPtr snapshot = m_store.snapshot();
    const Instant now = m_store.clock().now();
    const std::chrono::sys_days today = std::chrono::floor<std::chrono::days>(now);
    std::erase_if(m_measures, [](const auto& entry) { return entry.second.table.expired(); });
    std::map<ObjectId, TableBytes> tables;
    history::StoredBytes stored{.stages = bytesUnder(m_stages)};
    for (const auto& [id, table] : snapshot->catalog->objects()) {
        // Snowflake does not bill for what lies in the user's own bucket.
        if (!hasStoredRows(*snapshot, *table) || table->iceberg)
            continue;
        const catalog::TableState state = snapshot->table(id);
        const std::optional<Instant> dropped = refresh::droppedOn(*snapshot->catalog, *table);
        Measure& last = m_measures[id];
        const bool ages = state.retired > 0 || dropped;
        if (last.table.lock() != table || last.version != state.version ||
            last.dropped != dropped ||
            (last.day != today && (ages || last.bytes.total() > last.bytes.active)))
            last = {table, state.version, dropped, today,
                    measureTable(*m_store.link(), *snapshot, *table, now)};
        tables[id] = last.bytes;
        stored.tables += last.bytes.active + last.bytes.timeTravel;
        stored.failSafe += last.bytes.failSafe;
    }
    m_log.recordStorage(now, stored);
    return tables;
}

} // namespace freshet::schedule
