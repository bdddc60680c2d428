// One pipe at work: it notices files, queues them, and loads them in batches.
#pragma once

#include "engine/load/pipes/route.h"
#include "engine/load/pipes/settling.h"
#include "engine/load/pipes/tally.h"
#include "engine/load/pipes/watch.h"

namespace freshet::history {
class History;
}

namespace freshet::load {

struct PipeServices {
    catalog::Store& store;
    const Stages& stages;
    history::History& history;
    std::function<void()> loaded;          // Called after each batch has committed.
    std::atomic<std::int64_t> changes = 0; // Moves when a status does with no commit.
};

struct PendingFile {
    std::string key;
    std::int64_t size = 0;
    Instant received;
    bool beingWritten = false;
};

struct FeedStatus {
    std::optional<Halt> stall;
    Instant stalledOn;
    bool waitsForLock = false;
    std::int64_t queuedFiles = 0;
    std::int64_t queuedBytes = 0;
    std::int64_t unfinishedFiles = 0;
    std::optional<PendingFile> oldest;
    std::optional<PendingFile> lastForwarded;
    std::optional<Instant> lastReceived; // Of any change among the files, taken or not.
    std::optional<Instant> lastListed;
    Tally::Summary loads;
};

// Safe on several threads.
class Feed {
public:
    Feed(PipeServices& services, const catalog::ObjectPtr& pipe);

    struct Progress {
        bool loaded = false;
        Duration pause{}; // Until the next step is worth taking.
    };
    // Looks for new files, and loads one batch. Only a cancellation raises.
    Progress step(bool listNow, const Cancellation& cancellation);

    // The way in for files that something else has announced, by their keys. The queue is on the
    // disk when it returns. Gives those that it added: not the ones queued or loaded already.
    std::vector<std::string> enqueue(const std::vector<StoredFile>& files,
                                     const Cancellation& cancellation);
    // Drops the files that have been queued for longer than a paused pipe keeps them.
    void expire(const Cancellation& cancellation);

    [[nodiscard]] FeedStatus status() const;
    // Oldest first.
    [[nodiscard]] std::vector<PendingFile> backlog(std::size_t limit) const;
    // This very file, however long ago, or another of its name lately.
    [[nodiscard]] bool hasLoaded(const StoredFile& file) const;
    [[nodiscard]] std::optional<Instant> firstSeen(const std::string& key) const;

private:
    [[nodiscard]] std::unique_lock<std::timed_mutex> turn(const Cancellation& cancellation);
    void commit(const LedgerEntries& changes, const Cancellation& cancellation);
    void expireQueue(const Cancellation& cancellation);
    [[nodiscard]] bool isFinished(const StoredFile& file);
    void readSettings();
    void setStall(std::optional<Halt> stall);

    // feed_discovery.cpp
    void discover(bool listNow, const Cancellation& cancellation);
    [[nodiscard]] std::vector<StoredFile> listAll(const Cancellation& cancellation);
    void passEarlierFiles(const std::vector<StoredFile>& files, const Cancellation& cancellation);
    void compact(const std::vector<StoredFile>& present, const Cancellation& cancellation);

    // feed_loading.cpp
    [[nodiscard]] LedgerEntries nextBatch(const Cancellation& cancellation);
    [[nodiscard]] bool loadBatch(const Cancellation& cancellation);

    PipeServices& m_services;
    const ObjectId m_pipe;

    // Whoever changes anything holds this throughout, and may then read all without m_state.
    std::timed_mutex m_work;
    std::optional<Route> m_route;
    Watch m_watch;
    std::size_t m_listingDigest = 0;
    std::optional<Stopwatch> m_sinceSettings;
    Duration m_quiet{};
    Duration m_bucketInterval{};
    Duration m_backoff{};
    std::optional<std::size_t> m_batchLimit; // While a file that fails its batch is sought.

    mutable std::mutex m_state; // For changing what follows, and for others to read it.
    Ledger m_ledger;
    Settling m_settling;
    Tally m_tally;
    FeedStatus m_status; // The parts that no other member has.
};

} // namespace freshet::load
