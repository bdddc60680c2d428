#include "engine/refresh/housekeeping.h"

#include "engine/base/error.h"
#include "engine/catalog/events.h"
#include "engine/catalog/hybrid.h"
#include "engine/catalog/iceberg.h"
#include "engine/catalog/past_state.h"
#include "engine/load/copy/load_log.h"
#include "engine/storage/duck.h"
#include "engine/storage/index.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace freshet::refresh {
namespace {

using catalog::Object;
using std::chrono::days;

constexpr int failSafeDays = 7;
constexpr int defaultExtensionDays = 14;
// DuckDB frees nothing until about this share of a table is deleted.
constexpr double worthPurging = 0.3;
constexpr std::int64_t fewestToPurge = 1000;

bool hasExpired(const catalog::Catalog& catalog, const Object& object, Instant now)
{
    if (object.droppedOn && (object.session != catalog::SessionId{} ||
                             *object.droppedOn + keptFor(catalog, object) <= now))
        return true;
    const catalog::ObjectPtr parent = catalog.get(object.parent);
    return parent ? hasExpired(catalog, *parent, now) : object.parent != catalog::account;
}

class Housekeeper {
public:
    Housekeeper(catalog::Store& store, const Cancellation& cancellation, Purging purging)
        : m_store(store), m_cancellation(cancellation), m_purging(purging),
          m_oldest(store.oldestSnapshot()), m_snapshot(store.snapshot()),
          m_catalog(*m_snapshot->catalog), m_now(store.clock().now())
    {
        for (const catalog::SnapshotPtr& snapshot : {m_oldest, m_snapshot}) {
            for (const auto& [id, progress] : *snapshot->refreshes) {
                for (const auto& [source, version] : progress.state->frontier) {
                    if (m_catalog.isLive(id))
                        m_unread[source] =
                            std::min(version, m_unread.try_emplace(source, version).first->second);
                }
            }
        }
    }

    void run()
    {
        days longest{0};
        for (const auto& [id, object] : m_catalog.objects()) {
            if (object->builtIn && id != catalog::defaultEventTable)
                continue;
            longest =
                std::max({longest, keptFor(m_catalog, *object), extensionOf(m_catalog, *object)});
            try {
                if (hasExpired(m_catalog, *object, m_now) && !m_oldest->catalog->isLive(id))
                    remove(id);
                else
                    purge(*object);
                if (object->is(catalog::TableForm::Hybrid))
                    restoreIndexes(m_store, id);
            } catch (const SqlError& error) {
                if (error.code != ErrorCode::LockTimeout)
                    throw;
            }
        }
        compactJournal(m_now - longest - days(1));
        if (m_freed)
            checkpoint();
    }

private:
    // A table's past states are for Time Travel, and for whatever has yet to read its changes.
    void compactJournal(Instant earliest)
    {
        const Instant lately = m_now - std::chrono::hours(1);
        std::map<ObjectId, Instant> reach;
        for (const auto& [id, table] : m_catalog.objects()) {
            if (m_snapshot->tables->contains(id))
                reach[id] = lately - keptFor(m_catalog, *table);
        }
        for (const auto& [id, progress] : *m_snapshot->refreshes) {
            for (const auto& [source, version] : progress.state->frontier) {
                if (const auto found = reach.find(source); found != reach.end())
                    found->second =
                        std::min(found->second, std::max(progress.dataTimestamp, earliest));
            }
        }
        m_store.compactJournal(lately, reach);
    }

    // Only then can DuckDB use the space again. It is refused while another transaction writes.
    void checkpoint()
    try {
        spdlog::debug("A checkpoint begins");
        m_store.link()->run("CHECKPOINT");
        spdlog::debug("The checkpoint has ended");
    } catch (const SqlError& error) {
        spdlog::debug("The checkpoint after a purge is put off: {}", error.message);
    }

    [[nodiscard]] static std::vector<ObjectId> stagesOf(const catalog::Snapshot& snapshot,
                                                        ObjectId table)
    {
        std::vector<ObjectId> stages;
        if (const catalog::Progress* progress = snapshot.progress(table)) {
            for (const catalog::StageState& stage : progress->state->stages) {
                if (stage.table.id != table)
                    stages.push_back(stage.table.id);
            }
        }
        return stages;
    }

    [[nodiscard]] bool isBloated(ObjectId table) const
    {
        const catalog::TableState state = m_snapshot->table(table);
        if (m_purging == Purging::All)
            return state.retired > 0;
        return state.retired >= fewestToPurge &&
               static_cast<double>(state.retired) >=
                   worthPurging * static_cast<double>(state.rows + state.retired);
    }

    void remove(ObjectId id)
    {
        catalog::Transaction transaction(m_store, &m_cancellation);
        transaction.lock(id, {});
        const catalog::SnapshotPtr locked = transaction.view();
        for (const ObjectId stage : stagesOf(*locked, id))
            transaction.dropTable(stage);
        if (locked->tables->contains(id))
            transaction.dropTable(id);
        load::dropLoadLog(transaction, id);
        if (locked->progress(id))
            transaction.setProgress(id, {});
        transaction.commit([&](catalog::Catalog& catalog) {
            if (catalog.isLive(id))
                throw SqlError(ErrorCode::LockTimeout, "it was undropped meanwhile");
            catalog.erase(id);
        });
        m_freed = m_freed || locked->table(id).rows + locked->table(id).retired >= fewestToPurge;
    }

    [[nodiscard]] storage::Version versionAt(ObjectId table, Instant time) const
    {
        return catalog::pastVersion(*m_store.link(&m_cancellation), table, time);
    }

    [[nodiscard]] storage::Version oldestNeeded(const Object& table) const
    {
        // A query that has gone back as far as it may is given time to end.
        const days kept = keptFor(m_catalog, table);
        const std::chrono::hours grace(kept == days(0) ? 0 : 1);
        storage::Version oldest =
            std::min(m_oldest->table(table.id).version, versionAt(table.id, m_now - kept - grace));
        if (const auto unread = m_unread.find(table.id); unread != m_unread.end())
            oldest = std::min(oldest,
                              std::max(unread->second,
                                       versionAt(table.id, m_now - extensionOf(m_catalog, table))));
        return oldest;
    }

    void purge(const Object& table)
    {
        const storage::Version oldest = isBloated(table.id) ? oldestNeeded(table) : 0;
        const bool own = oldest > m_snapshot->table(table.id).oldest;
        if (!own && std::ranges::none_of(stagesOf(*m_snapshot, table.id),
                                         [&](ObjectId stage) { return isBloated(stage); }))
            return;
        catalog::Transaction transaction(m_store, &m_cancellation);
        transaction.lock(table.id, {});
        spdlog::debug("A purge of {} begins", m_catalog.qualifiedName(table));
        // DuckDB keeps the deleted rows of a table that has an index, so that one is written anew.
        const catalog::ObjectPtr latest = transaction.view()->catalog->get(table.id);
        const bool indexed = own && latest && latest->is(catalog::TableForm::Hybrid);
        if (indexed)
            storage::dropIndexes(*m_store.link(), table.id);
        if (own)
            transaction.purge(table.id, oldest);
        if (indexed)
            storage::TableWriter(transaction.link(), latest->stored()).reindex();
        // Only a refresh reads a stage, and it holds the lock that is held here.
        for (const ObjectId stage : stagesOf(*transaction.view(), table.id)) {
            if (isBloated(stage))
                transaction.purge(stage, transaction.state(stage).version);
        }
        transaction.commit();
        spdlog::debug("The purge has ended");
        m_freed = true;
    }

    catalog::Store& m_store;
    const Cancellation& m_cancellation;
    Purging m_purging;
    catalog::SnapshotPtr m_oldest;
    catalog::SnapshotPtr m_snapshot;
    const catalog::Catalog& m_catalog;
    Instant m_now;
    bool m_freed = false;
    // The oldest version that a dynamic table, a stream or an alert is at.
    std::map<ObjectId, storage::Version> m_unread;
};

} // namespace

days keptFor(const catalog::Catalog& catalog, const Object& object)
{
    const bool onVolume = object.iceberg && object.iceberg->volume != catalog::account;
    const bool failSafe =
        !object.transient && !onVolume && object.session == catalog::SessionId{} &&
        !object.is(catalog::TableForm::Hybrid) && object.kind() != catalog::Kind::MaterializedView;
    return days(catalog.retentionDays(object) + (failSafe ? failSafeDays : 0));
}

days extensionOf(const catalog::Catalog& catalog, const Object& object)
{
    const catalog::ObjectPtr parent =
        object.parent == catalog::account ? catalog.accountObject() : catalog.get(object.parent);
    return object.maxExtensionDays || !parent || parent->id == object.id
               ? days(object.maxExtensionDays.value_or(defaultExtensionDays))
               : extensionOf(catalog, *parent);
}

std::optional<Instant> droppedOn(const catalog::Catalog& catalog, const catalog::Object& object)
{
    const catalog::ObjectPtr parent = catalog.get(object.parent);
    return object.droppedOn || !parent ? object.droppedOn : droppedOn(catalog, *parent);
}

void keepHouse(catalog::Store& store, const Cancellation& cancellation, Purging purging)
{
    Housekeeper(store, cancellation, purging).run();
}

} // namespace freshet::refresh
