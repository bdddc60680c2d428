#include "engine/catalog/store.h"

#include "engine/catalog/built_in.h"
#include "engine/catalog/codec.h"
#include "engine/catalog/events.h"
#include "engine/catalog/lifetimes.h"
#include "engine/catalog/recent_writes.h"
#include "engine/catalog/table_locks.h"
#include "engine/runtime/runtime.h"
#include "engine/sample_data/tpch.h"
#include "engine/storage/duck.h"
#include "engine/storage/row_feed.h"
#include "engine/storage/row_stream.h"
#include "engine/storage/table_writer.h"

namespace freshet::catalog {
namespace {

using storage::Record;
using storage::RecordKind;

void recordDifferences(const Catalog& before, const Catalog& after, std::vector<Record>& records)
{
    for (const ObjectId id : after.changedSince(before)) {
        const ObjectPtr object = after.get(id);
        if (object && object->builtIn) {
            throw SqlError(ErrorCode::AccessDenied,
                           "'" + after.qualifiedName(*object) + "' is read-only");
        }
        records.push_back(
            {RecordKind::Object, id, object ? std::optional(encode(*object)) : std::nullopt});
    }
}

// A temporary object that a crash left is dropped without a commit, whose time would move a
// simulated clock if this opening is on the real one.
Object restoredObject(const std::string& text, Instant lastCommit)
{
    auto object = decode<Object>(text);
    if (object.session != SessionId{} && !object.droppedOn)
        object.droppedOn = lastCommit;
    return object;
}

template <typename Map, typename Changes>
std::shared_ptr<const Map> merged(const std::shared_ptr<const Map>& base, const Changes& changes)
{
    if (changes.empty())
        return base;
    auto result = std::make_shared<Map>(*base);
    for (const auto& [id, value] : changes) {
        if (value)
            (*result)[id] = *value;
        else
            result->erase(id);
    }
    return result;
}

} // namespace

Store::Store(const std::filesystem::path& file, Clock& clock)
    : m_clock(clock), m_recentWrites(std::make_unique<RecentWrites>()),
      m_locks(std::make_unique<TableLocks>()), m_database(std::make_unique<storage::Database>(file))
{
    const Lease setup = link();
    runtime::registerFunctions(*setup);
    sample_data::registerGenerators(*setup);
    storage::RowFeed::registerFunction(*setup);
    storage::RowStream::registerFunction(*setup);
    m_counters.registerFunctions(*setup);
    load();
    m_events = std::make_shared<EventLog>(*this);
}

Store::~Store()
{
    m_events->flush();
}

void Store::load()
{
    const Lease duck = link();
    const storage::JournalContents contents = storage::openJournal(*duck);
    m_lastCommit = contents.lastCommit;
    m_clock.advanceTo(contents.lastTime);

    auto catalog = std::make_shared<Catalog>();
    auto tables = std::make_shared<TableStates>();
    auto refreshes = std::make_shared<Progresses>();
    std::vector<Record> repaired;
    addBuiltIns(*catalog, *tables);
    // Records come in order of kind, so table states precede the marks of unpublished writes.
    for (const Record& record : contents.records) {
        const std::string text = record.value.value_or("");
        switch (record.kind) {
        case RecordKind::Object:
            catalog->put(restoredObject(text, contents.lastTime));
            break;
        case RecordKind::TableState:
            (*tables)[record.id] = decode<TableState>(text);
            break;
        case RecordKind::RefreshState:
            (*refreshes)[record.id].state =
                std::make_shared<RefreshState>(decode<RefreshState>(text));
            break;
        case RecordKind::DataTimestamp:
            (*refreshes)[record.id].dataTimestamp = Instant(Duration(std::stoll(text)));
            break;
        case RecordKind::Counter:
            m_counters.restore(record);
            break;
        case RecordKind::Unpublished:
            if (tables->contains(record.id))
                storage::undoAbove(*duck, record.id, (*tables)[record.id].version);
            else
                storage::dropTable(*duck, record.id);
            repaired.push_back({record.kind, record.id, {}});
            break;
        }
    }
    if (!repaired.empty()) {
        write(*duck, false, m_clock.now(), std::move(repaired));
        duck->run("CHECKPOINT");
    }
    install({m_lastCommit, catalog, tables, refreshes});
}

SnapshotPtr Store::snapshot() const
{
    const std::lock_guard lock(m_mutex);
    return m_snapshot;
}

Moment Store::moment() const
{
    const std::lock_guard lock(m_commitMutex);
    return {m_clock.now(), snapshot()};
}

SnapshotPtr Store::oldestSnapshot() const
{
    const std::lock_guard lock(m_mutex);
    for (const auto& published : m_published) {
        if (SnapshotPtr held = published.lock())
            return held;
    }
    return m_snapshot;
}

void Store::install(Snapshot snapshot)
{
    SnapshotPtr next = std::make_shared<const Snapshot>(std::move(snapshot));
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_published, [](const auto& published) { return published.expired(); });
    m_published.push_back(next);
    m_snapshot.swap(next);
}

Lease Store::link(const Cancellation* cancellation)
{
    std::unique_ptr<storage::Link> link;
    {
        const std::lock_guard lock(m_mutex);
        if (!m_idleLinks.empty()) {
            link = std::move(m_idleLinks.back());
            m_idleLinks.pop_back();
        }
    }
    if (!link)
        link = std::make_unique<storage::Link>(*m_database);
    link->obey(cancellation);
    link->reportProgress(true);
    link->boundResults(false);
    return {link.release(), [this](storage::Link* used) {
                const std::lock_guard lock(m_mutex);
                m_idleLinks.emplace_back(used);
            }};
}

ObjectId Store::newId()
{
    return ObjectId{m_counters.take(storage::Counters::objectIds, 1, 1)};
}

void Store::commit(const Edit& edit)
{
    publish(*link(), false, {.edit = edit});
}

void Store::advance(const std::map<ObjectId, Instant>& dataTimestamps, Saving saving)
{
    Changes changes{.saving = saving};
    for (const auto& [id, time] : dataTimestamps)
        changes.refreshes[id] = Progress{time, nullptr};
    publish(*link(), false, std::move(changes));
}

void Store::compactJournal(Instant since, const std::map<ObjectId, Instant>& sooner)
{
    constexpr std::int64_t worthCompacting = 200;
    const std::lock_guard lock(m_commitMutex);
    if (m_lastCommit - m_compactedAt < worthCompacting)
        return;
    storage::compactJournal(*link(), since, sooner);
    m_compactedAt = m_lastCommit;
}

void Store::write(storage::Link& link, bool open, Instant time, std::vector<Record> records)
{
    if (!m_failure.empty()) {
        throw SqlError(ErrorCode::Storage, "an earlier commit failed: " + m_failure, {},
                       "Free some disk space if it is full, then reopen the workspace.");
    }
    for (Record& counter : m_counters.unsaved())
        records.push_back(std::move(counter));
    // From here the outcome must be known, so a late cancel no longer counts.
    link.obey(nullptr);
    try {
        if (!records.empty())
            storage::appendRecords(link, ++m_lastCommit, time, records);
        if (open)
            link.run("COMMIT");
    } catch (const SqlError& error) {
        if (!records.empty() && storage::lacksCommit(link, m_lastCommit))
            throw SqlError(ErrorCode::Storage,
                           "the commit failed, and nothing was changed: " + error.message);
        m_failure = error.message;
        throw SqlError(ErrorCode::Storage, "the commit may not have been stored: " + error.message,
                       {}, "Reopen the workspace to see whether it was.");
    }
    m_counters.markSaved(records);
}

void Store::publish(storage::Link& link, bool open, Changes changes)
{
    {
        const std::lock_guard lock(m_commitMutex);
        Snapshot next = *snapshot();
        std::vector<Record>& records = changes.records;
        if (changes.edit) {
            auto edited = std::make_shared<Catalog>(*next.catalog);
            changes.edit(*edited);
            stampLifetimes(*next.catalog, *edited, m_clock.now(), m_lastCommit + 1);
            recordDifferences(*next.catalog, *edited, records);
            next.catalog = std::move(edited);
        }
        const Instant now = m_clock.now();
        for (auto& [id, state] : changes.tables) {
            if (state && (!next.tables->contains(id) || state->version != next.table(id).version))
                state->changedOn = now;
            records.push_back(
                {RecordKind::TableState, id, state ? std::optional(encode(*state)) : std::nullopt});
        }
        for (auto& [id, progress] : changes.refreshes) {
            if (progress && !progress->state && !next.progress(id))
                progress.reset();
            if (!progress) {
                records.push_back({RecordKind::RefreshState, id, {}});
                records.push_back({RecordKind::DataTimestamp, id, {}});
                continue;
            }
            if (progress->state)
                records.push_back({RecordKind::RefreshState, id, encode(*progress->state)});
            else
                progress->state = next.progress(id)->state;
            records.push_back({RecordKind::DataTimestamp, id,
                               std::to_string(progress->dataTimestamp.time_since_epoch().count())});
        }
        if (changes.saving == Saving::Lazy) {
            for (Record& record : records) {
                if (record.kind == RecordKind::DataTimestamp)
                    m_lazy[record.id] = std::move(record);
            }
        } else {
            for (const auto& [id, record] : m_lazy) {
                if (!changes.refreshes.contains(id))
                    records.push_back(record);
            }
            write(link, open, now, std::move(records));
            m_lazy.clear();
        }
        for (const auto& [id, state] : changes.tables)
            m_recentWrites->note(id, next.table(id), state);
        next.commit = m_lastCommit;
        next.tables = merged(next.tables, changes.tables);
        next.refreshes = merged(next.refreshes, changes.refreshes);
        install(std::move(next));
    }
    if (changes.edit && m_listener)
        m_listener();
}

} // namespace freshet::catalog
