// Every file that a pipe has met, and so its queue and its memory of what it has loaded.
//
// The entries are rows of a versioned table under the pipe's id. One that says "done" commits with
// the file's rows, which is what loads each file exactly once. A change appends a row, and the
// latest for a key counts.
#pragma once

#include "engine/catalog/transaction.h"
#include "engine/load/store/file_store.h"

namespace freshet::load {

// How long a pipe remembers a name, and a paused one keeps its queue.
inline constexpr std::chrono::days pipeMemory{14};

struct LedgerEntry {
    // These numbers are in the workspace's file.
    enum class State {
        Passed = 0, // It was there before the pipe, or expired in the queue.
        Queued = 1,
        Done = 2,
        // Under the empty key: the files that were there at `file.modified` could not be listed.
        Unlisted = 3,
    };

    StoredFile file;
    State state = State::Passed;
    Instant received;
    std::optional<Instant> loadedOn; // When a file of this name was last tried.

    [[nodiscard]] bool wasLoadedLately(Instant now) const
    {
        return loadedOn && now - *loadedOn < pipeMemory;
    }
};
using LedgerEntries = std::vector<LedgerEntry>;

class Ledger {
public:
    // In the transaction that creates the pipe.
    static void create(catalog::Transaction& transaction, ObjectId pipe,
                       const LedgerEntries& entries);

    Ledger(catalog::Store& store, ObjectId pipe);

    [[nodiscard]] const LedgerEntry* find(const std::string& key) const;
    [[nodiscard]] const std::map<std::string, LedgerEntry>& entries() const { return m_entries; }
    // The keys of the queued files, in the order in which they came.
    [[nodiscard]] const std::set<std::pair<Instant, std::string>>& queue() const { return m_queue; }
    [[nodiscard]] std::int64_t queuedBytes() const { return m_queuedBytes; }

    // Changes go to the table first, and to memory once that has committed.
    void write(catalog::Transaction& transaction, const LedgerEntries& changes) const;
    void remember(const LedgerEntries& changes);

    // The entries that still matter, if rewriting the table with them is worth its cost. `present`
    // are the files that exist, in order.
    [[nodiscard]] std::optional<LedgerEntries> worthKeeping(const std::vector<StoredFile>& present,
                                                            Instant now) const;
    void rewrite(catalog::Transaction& transaction, const LedgerEntries& kept) const;
    void forgetAll();

private:
    ObjectId m_pipe;
    std::map<std::string, LedgerEntry> m_entries;
    std::set<std::pair<Instant, std::string>> m_queue;
    std::int64_t m_queuedBytes = 0;
    std::size_t m_rows = 0;
};

} // namespace freshet::load
