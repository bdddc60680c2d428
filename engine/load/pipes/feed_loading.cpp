// From the queue to the table, a batch in each transaction.
#include "engine/history/history.h"
#include "engine/history/pipe_log.h"
#include "engine/load/pipes/failure_notice.h"
#include "engine/load/pipes/feed.h"
#include "engine/load/pipes/pipe_copy.h"
#include "engine/load/pipes/pipe_events.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace freshet::load {
namespace {

using namespace std::chrono_literals;

// Large enough to spread the cost of a commit, and small enough for rows to show soon.
constexpr std::size_t mostFiles = 1000;
constexpr std::int64_t mostBytes = std::int64_t{256} << 20;
// Short, since on a simulated clock the lock's holder may be the very session that waits.
constexpr Duration lockPatience = 100ms;

// Whether a program has written to one of the files since they were measured.
bool anyChanged(const Place& place, const LedgerEntries& batch, const Cancellation& cancellation)
{
    return isOpenFolder(place) && std::ranges::any_of(batch, [&](const LedgerEntry& entry) {
               if (entry.file.etag.empty())
                   return false;
               const auto file = place.store->find(entry.file.key, cancellation);
               return file && file->etag != entry.file.etag;
           });
}

history::PipeUsage usageOf(const Route& route, const std::vector<FileLoad>& loads, Instant now,
                           Duration work)
{
    history::PipeUsage usage{.hour = std::chrono::floor<std::chrono::hours>(now),
                             .pipe = route.pipe->id,
                             .name = route.pipe->name,
                             .qualifiedName = route.catalog->qualifiedName(*route.pipe),
                             .work = work};
    for (const FileLoad& load : loads) {
        if (load.status == LoadStatus::Skipped)
            continue;
        ++usage.files;
        usage.bytes += load.fileSize;
        usage.billedBytes += load.bytesBilled;
    }
    return usage;
}

// One line for a batch: COPY_HISTORY has the rest.
void logTrouble(const Route& route, const std::vector<FileLoad>& loads)
{
    const auto hasError = [](const FileLoad& load) { return !load.errors.empty(); };
    if (const auto first = std::ranges::find_if(loads, hasError); first != loads.end()) {
        spdlog::warn("Pipe {} did not load all of {} file(s), such as {}: {}", route.pipe->name,
                     std::ranges::count_if(loads, hasError), first->key,
                     first->errors.front().message);
    }
}

} // namespace

// Each comes as it is now. One that has gone, or cannot be measured, has no etag.
LedgerEntries Feed::nextBatch(const Cancellation& cancellation)
{
    const Place& place = *m_route->place;
    const bool open = isOpenFolder(place);
    LedgerEntries batch;
    std::int64_t bytes = 0;
    for (const auto& [received, key] : m_ledger.queue()) {
        if (batch.size() >= m_batchLimit.value_or(mostFiles) || bytes >= mostBytes)
            break;
        LedgerEntry entry = *m_ledger.find(key);
        if (entry.file.etag.empty() || place.store->localPath("")) {
            StoredFile file{key};
            try {
                file = place.store->find(key, cancellation).value_or(file);
            } catch (const SqlError& error) {
                if (error.code != ErrorCode::AccessDenied || !place.store->localPath(""))
                    throw;
            }
            const bool untouched =
                !open || file.etag.empty() || (file == entry.file && !isBeingWritten(place, key));
            if (!untouched && !isFinished(file))
                continue;
            entry.file = std::move(file);
        }
        bytes += entry.file.size;
        batch.push_back(std::move(entry));
    }
    return batch;
}

bool Feed::loadBatch(const Cancellation& cancellation)
{
    const auto noteLock = [&](bool waits) {
        const std::lock_guard lock(m_state);
        m_services.changes += std::exchange(m_status.waitsForLock, waits) == waits ? 0 : 1;
    };
    LedgerEntries batch = nextBatch(cancellation);
    if (batch.empty()) {
        noteLock(false);
        return false;
    }
    catalog::Transaction transaction(m_services.store, &cancellation);
    try {
        transaction.lock(m_route->table->id, lockPatience);
        noteLock(false);
    } catch (const SqlError&) {
        cancellation.check();
        noteLock(true);
        return false;
    }
    const catalog::SnapshotPtr view = transaction.view();
    if (view->catalog != m_route->catalog)
        return true; // The table may have changed before it was locked.

    const Stopwatch stopwatch;
    PipeCopy copy(m_services.store, *m_route, view);
    std::vector<FileLoad> loads;
    try {
        loads = copy.run(transaction, batch, {}, cancellation);
    } catch (const SqlError& error) {
        // An invalid value may be that of an option, and then the files must wait until it is
        // mended.
        if (!error.isAboutData() || error.code == ErrorCode::InvalidValue)
            throw;
        // It does not say which file, so the batch is halved until it is one.
        if (batch.size() > 1) {
            m_batchLimit = batch.size() / 2;
            return true;
        }
        loads = copy.run(transaction, batch, error, cancellation);
        m_batchLimit.reset();
    }
    if (anyChanged(*m_route->place, batch, cancellation))
        return true;

    const Instant now = m_services.store.clock().now();
    for (LedgerEntry& entry : batch) {
        entry.state = LedgerEntry::State::Done;
        // A file that was not there, or had been emptied to be written again, leaves its name free.
        const bool emptied = isOpenFolder(*m_route->place) && isEmpty(entry.file);
        if (!entry.wasLoadedLately(now) && !entry.file.etag.empty() && !emptied)
            entry.loadedOn = now;
    }
    m_ledger.write(transaction, batch);
    // Before the commit, so that a crash can repeat the message but not lose it.
    notifyOfFailures(m_services.history.notifications(), *m_route, loads, now);
    transaction.commit();
    {
        const std::lock_guard lock(m_state);
        m_ledger.remember(batch);
        for (const FileLoad& load : loads) {
            m_tally.add(now, load);
            m_settling.forget(load.key);
        }
    }
    if (m_ledger.queue().empty())
        m_batchLimit.reset();
    m_services.history.pipes().record(usageOf(*m_route, loads, now, stopwatch.elapsed()));
    logTrouble(*m_route, loads);
    for (const FileLoad& load : loads)
        m_services.store.events().write(fileEnded(m_pipe, load));
    ++m_services.changes;
    if (!m_route->detail().autoIngest)
        compact({}, cancellation);
    m_services.loaded();
    return true;
}

} // namespace freshet::load
