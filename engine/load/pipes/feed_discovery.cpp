// AUTO_INGEST: a file is queued when it is new or has changed, and is no longer being written.
#include "engine/load/pipes/feed.h"

#include <utility>

namespace freshet::load {

using State = LedgerEntry::State;

void Feed::discover(bool listNow, const Cancellation& cancellation)
{
    const Place& place = *m_route->place;
    const bool open = isOpenFolder(place);
    std::set<std::string> gone;
    for (const auto& [key, waiting] : m_settling.waiting())
        gone.insert(key);

    std::vector<StoredFile> files;
    if (listNow) {
        files = listAll(cancellation);
    } else {
        for (const auto& [key, waiting] : m_settling.waiting()) {
            if (auto file = place.store->find(key, cancellation))
                files.push_back(std::move(*file));
        }
    }

    const Instant now = m_services.store.clock().now();
    LedgerEntries queued;
    for (StoredFile& file : files) {
        const LedgerEntry* known = m_ledger.find(file.key);
        if (known && known->state == State::Queued) {
            gone.erase(file.key);
            continue;
        }
        if ((known && known->file.etag == file.etag) || !m_route->takes(file.key) ||
            (open && isTemporaryName(file.key)))
            continue;
        // Many programs make an empty file first, and write to it later. It is watched closely
        // for a while, and then left to the full listings.
        const bool empty = open && isEmpty(file);
        if (empty && Clock().now() - file.modified > std::chrono::minutes(1))
            continue;
        if (!isFinished(file) || empty)
            gone.erase(file.key);
        else
            queued.push_back(
                {std::move(file), State::Queued, now, known ? known->loadedOn : std::nullopt});
    }
    commit(queued, cancellation);

    const std::lock_guard lock(m_state);
    m_services.changes += std::ssize(gone);
    for (const std::string& key : gone)
        m_settling.forget(key);
    for (const LedgerEntry& entry : queued) {
        m_settling.forget(entry.file.key);
        m_status.lastForwarded = {entry.file.key, entry.file.size, now};
        m_status.lastReceived = now;
    }
}

std::vector<StoredFile> Feed::listAll(const Cancellation& cancellation)
{
    std::vector<StoredFile> files = m_watch.list(*m_route->place, cancellation);
    passEarlierFiles(files, cancellation);
    std::size_t digest = 1;
    for (const StoredFile& file : files)
        digest += std::hash<std::string>()(file.key + file.etag);
    const std::size_t before = std::exchange(m_listingDigest, digest);
    // A folder that is not mounted looks empty, and its files must not be forgotten.
    if (digest != before && !files.empty())
        compact(files, cancellation);

    const std::lock_guard lock(m_state);
    m_status.lastListed = m_services.store.clock().now();
    if (before != 0 && digest != before)
        m_status.lastReceived = m_status.lastListed;
    return files;
}

void Feed::passEarlierFiles(const std::vector<StoredFile>& files, const Cancellation& cancellation)
{
    const LedgerEntry* mark = m_ledger.find("");
    if (!mark || mark->state != State::Unlisted)
        return;
    LedgerEntries passed{{mark->file, State::Passed, mark->received}};
    for (const StoredFile& file : files) {
        // A bucket's times are whole seconds, and a file of the same second may have come after.
        if (file.modified < std::chrono::floor<std::chrono::seconds>(mark->file.modified) &&
            !m_ledger.find(file.key))
            passed.push_back({file, State::Passed, mark->received});
    }
    commit(passed, cancellation);
}

void Feed::compact(const std::vector<StoredFile>& present, const Cancellation& cancellation)
{
    const auto kept = m_ledger.worthKeeping(present, m_services.store.clock().now());
    if (!kept)
        return;
    catalog::Transaction transaction(m_services.store, &cancellation);
    m_ledger.rewrite(transaction, *kept);
    transaction.commit();
    const std::lock_guard lock(m_state);
    m_ledger.forgetAll();
    m_ledger.remember(*kept);
}

} // namespace freshet::load
