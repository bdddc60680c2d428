// data.duckdb and the state committed in it. Readers take a snapshot; writers use a Transaction.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/catalog/snapshot.h"
#include "engine/storage/counters.h"

#include <condition_variable>
#include <filesystem>

namespace freshet::storage {
class Database;
}

namespace freshet::catalog {

class EventLog;
class RecentWrites;
class TableLocks;

// Checks and changes the latest catalog, under the commit lock. It may raise, and must be quick.
using Edit = std::function<void(Catalog&)>;

// A DuckDB connection that goes back to its pool.
using Lease = std::unique_ptr<storage::Link, std::function<void(storage::Link*)>>;

class Store {
public:
    // Takes back whatever a crash left unpublished, and drops its temporary objects. A simulated
    // clock resumes at the last commit.
    Store(const std::filesystem::path& file, Clock& clock);
    ~Store();

    [[nodiscard]] SnapshotPtr snapshot() const;
    // Now, with no commit under way.
    [[nodiscard]] Moment moment() const;
    // The oldest snapshot that anyone still holds.
    [[nodiscard]] SnapshotPtr oldestSnapshot() const;
    [[nodiscard]] const Clock& clock() const { return m_clock; }

    [[nodiscard]] Lease link(const Cancellation* cancellation = nullptr);
    [[nodiscard]] ObjectId newId();
    [[nodiscard]] const storage::Counters& counters() const { return m_counters; }
    [[nodiscard]] const RecentWrites& recentWrites() const { return *m_recentWrites; }
    [[nodiscard]] EventLog& events() const { return *m_events; }

    // Commits a change to the catalog alone.
    void commit(const Edit& edit);
    // Moves these dynamic tables' data timestamps, in one commit. Lazy ones are seen at once, but
    // stored only with the next commit: a crash leaves the same rows with an older timestamp.
    enum class Saving : std::uint8_t { AtOnce, Lazy };
    void advance(const std::map<ObjectId, Instant>& dataTimestamps, Saving saving = Saving::AtOnce);

    // Once enough commits have piled up, deletes the records that no time from `since` on needs.
    // The tables in `sooner` are needed from a time of their own.
    void compactJournal(Instant since, const std::map<ObjectId, Instant>& sooner = {});

    // Called after each commit that changed the catalog, on the committing thread, under no lock.
    // Set it before other threads start, and clear it after they end.
    void onCatalogChange(std::function<void()> listener) { m_listener = std::move(listener); }
    // The same after each Transaction::commit(), with the tables that it locked or wrote.
    using TableListener = std::function<void(const std::set<ObjectId>&, const Cancellation*)>;
    void onTableCommit(TableListener listener) { m_tableListener = std::move(listener); }

private:
    friend class Transaction;

    struct Changes {
        std::map<ObjectId, std::optional<TableState>> tables;
        std::map<ObjectId, std::optional<Progress>> refreshes;
        std::vector<storage::Record> records;
        Edit edit;
        Saving saving = Saving::AtOnce;
    };

    void load();
    // With `open`, the link's DuckDB transaction commits with the changes.
    void publish(storage::Link& link, bool open, Changes changes);
    void write(storage::Link& link, bool open, Instant time, std::vector<storage::Record> records);
    void install(Snapshot snapshot);

    Clock& m_clock;
    storage::Counters m_counters;
    std::unique_ptr<RecentWrites> m_recentWrites;
    std::unique_ptr<TableLocks> m_locks;
    std::unique_ptr<storage::Database> m_database;
    std::function<void()> m_listener;
    TableListener m_tableListener;
    std::shared_ptr<EventLog> m_events;

    mutable std::mutex m_commitMutex;
    std::int64_t m_lastCommit = 0;
    std::int64_t m_compactedAt = 0;
    std::map<ObjectId, storage::Record> m_lazy;
    // After a commit whose outcome is unknown, only reopening can tell what is stored.
    std::string m_failure;

    mutable std::mutex m_mutex; // Guards the rest, and is never held for long.
    SnapshotPtr m_snapshot;
    std::vector<std::weak_ptr<const Snapshot>> m_published;
    std::vector<std::unique_ptr<storage::Link>> m_idleLinks;
};

} // namespace freshet::catalog
