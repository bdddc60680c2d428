#include "engine/load/pipes/feed.h"

#include "engine/history/history.h"
#include "engine/history/setting.h"
#include "engine/load/copy/load_log.h"
#include "engine/load/pipes/pipe_events.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace freshet::load {
namespace {

using namespace std::chrono_literals;
using State = LedgerEntry::State;

constexpr Duration shortestPause = 150ms;
constexpr Duration longestBackoff = 30s;

Halt stallOf(const SqlError& error)
{
    const bool refused =
        error.code == ErrorCode::AccessDenied || error.code == ErrorCode::StageAccess;
    // Only binding the COPY knows a place in its text.
    return {refused               ? "STALLED_STAGE_PERMISSION_ERROR"
            : !error.span.empty() ? "STALLED_COMPILATION_ERROR"
                                  : "STALLED_EXECUTION_ERROR",
            error.message + (error.hint.empty() ? "" : ". " + error.hint)};
}

// As far as the catalog decides it.
Halt stateOf(const Route& route)
{
    return route.halt.value_or(
        Halt{pausedSince(*route.catalog, *route.pipe) ? "PAUSED" : "RUNNING"});
}

PendingFile pending(const LedgerEntry& entry, bool beingWritten = false)
{
    return {entry.file.key, entry.file.size, entry.received, beingWritten};
}

} // namespace

Feed::Feed(PipeServices& services, const catalog::ObjectPtr& pipe)
    : m_services(services), m_pipe(pipe->id), m_ledger(services.store, pipe->id)
{
    const catalog::SnapshotPtr snapshot = services.store.snapshot();
    if (const catalog::ObjectPtr table = Route(snapshot->catalog, services.stages, pipe).table) {
        const LoadFilter recent{
            .since = services.store.clock().now() - pipeMemory, .pipe = m_pipe, .forgotten = true};
        for (const LoadRecord& record :
             readLoads(*services.store.link(), *snapshot, table->id, recent))
            m_tally.add(record.run.now, record.load);
    }
    for (const auto& [key, entry] : m_ledger.entries()) {
        const bool forwarded = entry.state == State::Queued || entry.state == State::Done;
        if (forwarded && entry.received >= m_status.lastReceived.value_or(Instant::min())) {
            m_status.lastReceived = entry.received;
            m_status.lastForwarded = pending(entry);
        }
    }
}

std::unique_lock<std::timed_mutex> Feed::turn(const Cancellation& cancellation)
{
    std::unique_lock lock(m_work, std::defer_lock);
    while (!lock.try_lock_for(20ms))
        cancellation.check();
    return lock;
}

void Feed::commit(const LedgerEntries& changes, const Cancellation& cancellation)
{
    if (changes.empty())
        return;
    catalog::Transaction transaction(m_services.store, &cancellation);
    m_ledger.write(transaction, changes);
    transaction.commit();
    for (const LedgerEntry& entry : changes) {
        if (entry.state == State::Queued)
            m_services.store.events().write(fileReceived(m_pipe, entry.file.key));
    }
    const std::lock_guard lock(m_state);
    m_ledger.remember(changes);
    ++m_services.changes;
}

void Feed::readSettings()
{
    if (m_services.store.clock().isSimulated() ||
        (m_sinceSettings && m_sinceSettings->elapsed() < 1s))
        return;
    const auto seconds = [&](const history::Setting& setting) {
        return std::chrono::round<Duration>(
            std::chrono::duration<double>(m_services.history.setting(setting)));
    };
    m_quiet = seconds(history::settings::pipeQuietSeconds);
    m_bucketInterval = seconds(history::settings::pipePollSeconds);
    m_sinceSettings.emplace();
}

bool Feed::isFinished(const StoredFile& file)
{
    const std::lock_guard lock(m_state);
    m_services.changes += m_settling.waiting().contains(file.key) ? 0 : 1;
    return m_settling.isFinished(*m_route->place, file, m_quiet, m_services.store.clock().now());
}

void Feed::setStall(std::optional<Halt> stall)
{
    const std::lock_guard lock(m_state);
    const auto reasonOf = [](const std::optional<Halt>& halt) { return halt ? halt->reason : ""; };
    if (reasonOf(stall) != reasonOf(m_status.stall)) {
        ++m_services.changes;
        if (stall) {
            spdlog::warn("Pipe {} is stalled: {}", m_route ? m_route->pipe->name : "",
                         stall->reason);
            m_services.store.events().write(pipeChanged(m_pipe, stall->state, stall->reason));
        }
    }
    m_backoff = stall ? std::clamp<Duration>(2 * m_backoff, 500ms, longestBackoff) : Duration();
    m_status.stalledOn = m_services.store.clock().now();
    m_status.stall = std::move(stall);
}

Feed::Progress Feed::step(bool listNow, const Cancellation& cancellation)
{
    const auto lock = turn(cancellation);
    const auto catalog = m_services.store.snapshot()->catalog;
    if (!catalog->isLive(m_pipe))
        return {false, longestBackoff};
    try {
        const Stopwatch stopwatch;
        readSettings();
        if (!m_route || m_route->catalog != catalog) {
            const std::string before =
                m_route && m_route->place ? m_route->place->store->url("") : "";
            const std::optional<Halt> was =
                m_route ? std::optional(stateOf(*m_route)) : std::nullopt;
            m_route.emplace(catalog, m_services.stages, catalog->get(m_pipe));
            if (const Halt is = stateOf(*m_route); was && was->state != is.state)
                m_services.store.events().write(pipeChanged(m_pipe, is.state, is.reason));
            listNow |= m_route->place && m_route->place->store->url("") != before;
        }
        Duration looking{}; // Other than by listing, which the watch spaces out itself.
        if (m_route->place && m_route->detail().autoIngest) {
            listNow = listNow || m_status.stall || m_watch.isDue(m_bucketInterval);
            discover(listNow, cancellation);
            looking = listNow ? Duration() : stopwatch.elapsed();
        }
        const bool paused = pausedSince(*catalog, *m_route->pipe).has_value();
        if (paused)
            expireQueue(cancellation);
        const bool loaded = !paused && !m_route->halt && loadBatch(cancellation);
        setStall({});
        return {loaded,
                loaded ? Duration() : std::clamp<Duration>(10 * looking, shortestPause, 500ms)};
    } catch (const SqlError& error) {
        cancellation.check();
        setStall(stallOf(error));
    } catch (const std::exception& error) {
        setStall(Halt{"STALLED_INTERNAL_ERROR", error.what()});
    }
    return {false, m_backoff};
}

std::vector<std::string> Feed::enqueue(const std::vector<StoredFile>& files,
                                       const Cancellation& cancellation)
{
    const auto lock = turn(cancellation);
    const Instant now = m_services.store.clock().now();
    LedgerEntries queued;
    std::set<std::string> keys;
    for (StoredFile file : files) {
        const LedgerEntry* known = m_ledger.find(file.key);
        if (file.key.empty() ||
            (known && (known->state == State::Queued || known->wasLoadedLately(now))) ||
            !keys.insert(file.key).second)
            continue;
        file.etag.clear(); // Nobody has seen it finished yet.
        queued.push_back({std::move(file), State::Queued, now});
    }
    commit(queued, cancellation);
    return {keys.begin(), keys.end()};
}

void Feed::expire(const Cancellation& cancellation)
{
    const auto lock = turn(cancellation);
    expireQueue(cancellation);
}

void Feed::expireQueue(const Cancellation& cancellation)
{
    const Instant now = m_services.store.clock().now();
    LedgerEntries expired;
    for (const auto& [received, key] : m_ledger.queue()) {
        if (now - received <= pipeMemory)
            break;
        expired.push_back(*m_ledger.find(key));
        expired.back().state = State::Passed;
        spdlog::warn("{} waited for a paused pipe for over 14 days, and will not be loaded", key);
    }
    commit(expired, cancellation);
}

FeedStatus Feed::status() const
{
    const std::lock_guard lock(m_state);
    FeedStatus status = m_status;
    status.loads = m_tally.summary(m_services.store.clock().now());
    status.queuedFiles = std::ssize(m_ledger.queue());
    status.queuedBytes = m_ledger.queuedBytes();
    if (!m_ledger.queue().empty())
        status.oldest = pending(*m_ledger.find(m_ledger.queue().begin()->second));
    status.unfinishedFiles = std::ranges::count_if(
        m_settling.waiting(), [](const auto& waiting) { return waiting.second.file.size > 0; });
    return status;
}

std::vector<PendingFile> Feed::backlog(std::size_t limit) const
{
    const std::lock_guard lock(m_state);
    std::vector<PendingFile> files;
    for (const auto& [received, key] : m_ledger.queue()) {
        if (files.size() == limit)
            break;
        if (!m_settling.waiting().contains(key))
            files.push_back(pending(*m_ledger.find(key)));
    }
    for (const auto& [key, waiting] : m_settling.waiting()) {
        if (waiting.file.size > 0)
            files.push_back({key, waiting.file.size, waiting.noticed, true});
    }
    std::ranges::stable_sort(files, {}, &PendingFile::received);
    files.resize(std::min(limit, files.size()));
    return files;
}

bool Feed::hasLoaded(const StoredFile& file) const
{
    const std::lock_guard lock(m_state);
    const LedgerEntry* entry = m_ledger.find(file.key);
    return entry && (entry->wasLoadedLately(m_services.store.clock().now()) ||
                     (entry->state == State::Done && entry->file.etag == file.etag));
}

std::optional<Instant> Feed::firstSeen(const std::string& key) const
{
    const std::lock_guard lock(m_state);
    const LedgerEntry* entry = m_ledger.find(key);
    return entry ? std::optional(entry->received) : std::nullopt;
}

} // namespace freshet::load
