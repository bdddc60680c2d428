#include "engine/load/pipes/ledger.h"

#include "engine/storage/duck.h"
#include "engine/storage/row_feed.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::load {
namespace {

using State = LedgerEntry::State;

constexpr std::size_t fewestToDrop = 10'000;

storage::Table tableOf(ObjectId pipe)
{
    return {pipe,
            {{1, types::text},
             {2, types::bigint},
             {3, types::bigint},
             {4, types::text},
             {5, types::bigint},
             {6, types::bigint},
             {7, types::bigint}}};
}

Row rowOf(const LedgerEntry& entry)
{
    return {entry.file.key,
            integerValue(entry.file.size),
            instantValue(entry.file.modified),
            entry.file.etag,
            integerValue(static_cast<std::int64_t>(entry.state)),
            instantValue(entry.received),
            entry.loadedOn ? instantValue(*entry.loadedOn) : Value()};
}

LedgerEntry entryOf(const Row& row)
{
    return {{std::get<std::string>(row[0]), asInteger(row[1]), asInstant(row[2]),
             std::get<std::string>(row[3])},
            static_cast<State>(asInteger(row[4])),
            asInstant(row[5]),
            isNull(row[6]) ? std::nullopt : std::optional(asInstant(row[6]))};
}

void append(catalog::Transaction& transaction, ObjectId pipe, const LedgerEntries& entries)
{
    if (entries.empty())
        return;
    const storage::Table table = tableOf(pipe);
    ResultSet rows;
    for (const storage::StoredColumn& column : table.columns)
        rows.columns.push_back({"", column.type});
    std::ranges::transform(entries, std::back_inserter(rows.rows), rowOf);
    const storage::RowFeed feed(std::move(rows));
    transaction.append(table, "FROM " + feed.sql() + " t(o0, o1, o2, o3, o4, o5, o6)",
                       storage::Width::Narrow);
}

} // namespace

void Ledger::create(catalog::Transaction& transaction, ObjectId pipe, const LedgerEntries& entries)
{
    transaction.createTable(tableOf(pipe));
    append(transaction, pipe, entries);
}

Ledger::Ledger(catalog::Store& store, ObjectId pipe) : m_pipe(pipe)
{
    const catalog::SnapshotPtr snapshot = store.snapshot();
    const catalog::TableState state = snapshot->table(pipe);
    LedgerEntries latest;
    for (const Row& row : store.link()->query(fmt::format(
             R"(SELECT c1, c2, c3, c4, c5, c6, c7 FROM {} t WHERE {}
                QUALIFY row_number() OVER (PARTITION BY c1 ORDER BY "$from" DESC) = 1)",
             storage::tableSql(pipe), storage::Images::at(state.version).conditionSql("t"))))
        latest.push_back(entryOf(row));
    remember(latest);
    m_rows = static_cast<std::size_t>(state.rows);
}

const LedgerEntry* Ledger::find(const std::string& key) const
{
    const auto found = m_entries.find(key);
    return found == m_entries.end() ? nullptr : &found->second;
}

void Ledger::write(catalog::Transaction& transaction, const LedgerEntries& changes) const
{
    transaction.lock(m_pipe);
    append(transaction, m_pipe, changes);
}

void Ledger::remember(const LedgerEntries& changes)
{
    for (const LedgerEntry& change : changes) {
        LedgerEntry& entry = m_entries[change.file.key];
        if (m_queue.erase({entry.received, change.file.key}) > 0)
            m_queuedBytes -= entry.file.size;
        entry = change;
        if (entry.state == State::Queued) {
            m_queue.emplace(entry.received, entry.file.key);
            m_queuedBytes += entry.file.size;
        }
    }
    m_rows += changes.size();
}

std::optional<LedgerEntries> Ledger::worthKeeping(const std::vector<StoredFile>& present,
                                                  Instant now) const
{
    if (m_rows < fewestToDrop)
        return {};
    std::vector<const LedgerEntry*> needed;
    for (const auto& [key, entry] : m_entries) {
        if (entry.state == State::Queued || entry.state == State::Unlisted ||
            now - entry.received < pipeMemory || entry.wasLoadedLately(now) ||
            std::ranges::binary_search(present, key, {}, &StoredFile::key))
            needed.push_back(&entry);
    }
    // A file takes two rows in the ordinary way: queued, then done.
    if (m_rows < 3 * needed.size() + fewestToDrop)
        return {};
    LedgerEntries kept;
    for (const LedgerEntry* entry : needed)
        kept.push_back(*entry);
    return kept;
}

void Ledger::rewrite(catalog::Transaction& transaction, const LedgerEntries& kept) const
{
    transaction.lock(m_pipe);
    transaction.truncate(m_pipe);
    append(transaction, m_pipe, kept);
}

void Ledger::forgetAll()
{
    m_entries.clear();
    m_queue.clear();
    m_queuedBytes = 0;
    m_rows = 0;
}

} // namespace freshet::load
