#include "engine/load/iceberg/iceberg_files.h"

#include "engine/catalog/store.h"
#include "engine/load/iceberg/publication.h"
#include "engine/load/stages/stages.h"
#include "engine/load/stages/vault.h"
#include "engine/load/store/folder_store.h"
#include "engine/load/store/reach.h"
#include "engine/storage/duck.h"

#include <QUuid>
#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <thread>
#include <utility>

namespace freshet::load {
namespace {

using namespace std::chrono_literals;
using iceberg::Inventory;

// However short the retention, a program that is reading a snapshot is given time to end.
constexpr Duration readersGrace = 10min;

std::string idText(ObjectId id)
{
    return std::to_string(static_cast<std::int64_t>(id));
}

std::string uuidOf(const catalog::Object& table)
{
    return QUuid::createUuidV5(QUuid::fromString(QString::fromStdString(table.iceberg->seed)),
                               QString::fromStdString(idText(table.id)))
        .toString(QUuid::WithoutBraces)
        .toStdString();
}

bool isWrittenHere(const catalog::ObjectPtr& object)
{
    return object && object->iceberg && !object->iceberg->source;
}

catalog::StorageLocation locationOf(const catalog::Catalog& catalog, ObjectId volume)
{
    if (volume == catalog::account)
        return {};
    if (!catalog.isLive(volume)) {
        throw SqlError(ErrorCode::StageAccess, "the table's external volume was dropped", {},
                       "Run UNDROP EXTERNAL VOLUME, or copy the table to another volume.");
    }
    return catalog.get(volume)->as<catalog::ExternalVolume>()->locations.front();
}

// A purged table no longer names its volume, so any volume at that URL may give leave.
bool forbidsWrites(const catalog::Catalog& catalog, const std::string& url)
{
    std::set<bool> allowed;
    for (const auto& held : catalog.children(catalog::account, catalog::Kind::ExternalVolume)) {
        const auto& volume = *held->as<catalog::ExternalVolume>();
        if (volume.locations.front().url == url)
            allowed.insert(volume.allowWrites);
    }
    return allowed == std::set{false};
}

// The files in the table's folder that Freshet wrote, with their sizes. Others are never touched.
iceberg::FileSizes ownFiles(const FileStore& store, const Inventory& inventory,
                            const Cancellation& cancellation)
{
    iceberg::FileSizes files;
    for (const StoredFile& file : store.list(inventory.folder, cancellation)) {
        std::string key = file.key.substr(inventory.folder.size());
        if (key.find("-" + inventory.mark() + "-") != std::string::npos)
            files.emplace(std::move(key), file.size);
    }
    return files;
}

} // namespace

struct Mirror {
    std::mutex mutex;
    std::optional<Inventory> inventory;
    // The folder has been compared with the inventory since opening, and since the last failure.
    bool verified = false;
    std::string failure;
    std::optional<Stopwatch> sinceSlowFailure;
};

struct IcebergFiles::Parts {
    // How much a caller wants done.
    enum class Effort : std::uint8_t { Follow, Tidy, Confirm };

    Parts(const std::filesystem::path& workspace, catalog::Store& store, Stages& stages)
        : folder(std::filesystem::absolute(workspace) / "iceberg"), store(store), stages(stages),
          inventories(ownFolderStore(folder))
    {
    }

    [[nodiscard]] std::shared_ptr<FileStore> open(const catalog::Catalog& catalog,
                                                  const catalog::StorageLocation& location) const;
    [[nodiscard]] std::shared_ptr<Mirror> mirrorOf(ObjectId table);
    [[nodiscard]] Inventory load(ObjectId table) const;
    void write(ObjectId id, Mirror& mirror, Effort effort, const Cancellation& cancellation) const;
    // Gives the reason if the files are left behind.
    std::string attempt(ObjectId id, Effort effort, const Cancellation& cancellation);
    void follow(const std::set<ObjectId>& tables, const Cancellation& cancellation);
    void discard(ObjectId table, const Cancellation& cancellation);

    const std::filesystem::path folder;
    catalog::Store& store;
    Stages& stages;
    const std::shared_ptr<FileStore> inventories;
    const Cancellation never;

    std::mutex mutex;
    std::map<ObjectId, std::shared_ptr<Mirror>> mirrors;
    std::map<ObjectId, std::pair<std::thread::id, std::string>> warnings;
};

std::shared_ptr<FileStore> IcebergFiles::Parts::open(const catalog::Catalog& catalog,
                                                     const catalog::StorageLocation& location) const
{
    if (location.url.empty())
        return ownFolderStore(folder / "tables");
    const catalog::Stage reached{
        .url = location.url, .endpoint = location.endpoint, .credentials = location.credentials};
    return stages
        .resolve(catalog, std::make_shared<const catalog::Object>(
                              catalog::Object{.name = location.name, .detail = reached}))
        .store;
}

std::shared_ptr<Mirror> IcebergFiles::Parts::mirrorOf(ObjectId table)
{
    const std::lock_guard lock(mutex);
    std::shared_ptr<Mirror>& mirror = mirrors[table];
    return mirror ? mirror : mirror = std::make_shared<Mirror>();
}

Inventory IcebergFiles::Parts::load(ObjectId table) const
{
    const std::string key = idText(table);
    return inventories->find(key, never)
               ? iceberg::parseInventory(readAll(*inventories->open(key, never)))
               : Inventory();
}

void IcebergFiles::Parts::write(ObjectId id, Mirror& mirror, Effort effort,
                                const Cancellation& cancellation) const
{
    const catalog::SnapshotPtr snapshot = store.snapshot();
    const catalog::Catalog& catalog = *snapshot->catalog;
    const catalog::TableState state = snapshot->table(id);
    if (!mirror.inventory) {
        mirror.inventory = load(id);
        // As in a backup. It must not last until the table has other versions of those numbers.
        if (mirror.inventory->version > state.version) {
            iceberg::startOver(*mirror.inventory);
            inventories->remove(idText(id), never);
        }
    }
    if (!catalog.isLive(id))
        return;
    const catalog::ObjectPtr table = catalog.get(id);
    bool current = iceberg::isCurrent(*mirror.inventory, *table, state);
    if (current && effort == Effort::Follow)
        return;

    Inventory next = *mirror.inventory;
    next.location = locationOf(catalog, table->iceberg->volume);
    if (const catalog::ObjectPtr held = catalog.get(table->iceberg->volume);
        table->iceberg->volume != catalog::account &&
        !held->as<catalog::ExternalVolume>()->allowWrites) {
        throw SqlError(ErrorCode::StageAccess,
                       "the table's external volume has ALLOW_WRITES = FALSE");
    }
    next.folder = icebergFolder(*table);
    next.uuid = uuidOf(*table);
    const std::shared_ptr<FileStore> volume = open(catalog, next.location);
    const bool moved =
        std::exchange(next.url, volume->url(next.folder)) != volume->url(next.folder);
    std::set<std::string> unused;
    if (moved || !std::exchange(mirror.verified, false) || effort == Effort::Confirm) {
        const iceberg::FileSizes found = ownFiles(*volume, next, cancellation);
        if (moved || !next.isWholeIn(found))
            iceberg::startOver(next);
        for (const auto& [key, size] : found) {
            if (!next.retired.contains(key))
                unused.insert(key);
        }
        for (const std::string& key : next.keys())
            unused.erase(key);
        // After a crash, the hint may name a metadata file that the inventory does not know.
        const std::string newer = fmt::format("metadata/{:05}-", next.number + 1);
        current =
            current && !next.metadataFile.empty() &&
            volume->find(next.folder + iceberg::versionHint, cancellation) &&
            std::ranges::none_of(unused, [&](const auto& key) { return key.starts_with(newer); });
    }
    const Instant now = store.clock().now();
    const Instant horizon =
        now - std::max<Duration>(std::chrono::days(catalog.retentionDays(*table)), readersGrace);
    if (!current || iceberg::hasExpired(next, horizon)) {
        const catalog::Lease link = store.link(&cancellation);
        link->reportProgress(false);
        for (std::string& key : iceberg::publish(
                 {*table, state.version, *link, *volume, cancellation, next}, state, now, horizon))
            unused.insert(std::move(key));
        const auto saved = inventories->create(idText(id), never);
        saved->write(iceberg::inventoryText(next));
        saved->commit();
        mirror.inventory = next;
    }
    try {
        for (const std::string& key : unused)
            volume->remove(next.folder + key, cancellation);
        mirror.verified = true;
    } catch (const SqlError& error) {
        spdlog::warn("an expired Iceberg file stays for now: {}", error.message);
    }
}

std::string IcebergFiles::Parts::attempt(ObjectId id, Effort effort,
                                         const Cancellation& cancellation)
{
    const std::shared_ptr<Mirror> mirror = mirrorOf(id);
    const std::lock_guard lock(mirror->mutex);
    // A volume that takes seconds to fail must not hold up every commit.
    if (effort == Effort::Follow && mirror->sinceSlowFailure &&
        mirror->sinceSlowFailure->elapsed() < 1min)
        return mirror->failure;
    const Reach wherever; // The table's creator chose the place, not the client that wrote a row.
    const Stopwatch stopwatch;
    mirror->sinceSlowFailure.reset();
    try {
        write(id, *mirror, effort, cancellation);
        mirror->failure.clear();
    } catch (const std::exception& error) {
        const auto* ours = dynamic_cast<const SqlError*>(&error);
        if (ours && ours->code == ErrorCode::MissingRow)
            iceberg::startOver(mirror->inventory.value());
        mirror->verified = false;
        if (std::exchange(mirror->failure, error.what()) != error.what())
            spdlog::warn("the Iceberg files of table {} are behind: {}", idText(id), error.what());
        if (stopwatch.elapsed() > 1s && !cancellation.requested())
            mirror->sinceSlowFailure.emplace();
    }
    return mirror->failure;
}

void IcebergFiles::Parts::follow(const std::set<ObjectId>& tables, const Cancellation& cancellation)
{
    const auto catalog = store.snapshot()->catalog;
    for (const ObjectId id : tables) {
        if (!isWrittenHere(catalog->get(id)) || !catalog->isLive(id))
            continue;
        const std::string failure = attempt(id, Effort::Follow, cancellation);
        const std::lock_guard lock(mutex);
        warnings.erase(id);
        if (!failure.empty()) {
            warnings[id] = {std::this_thread::get_id(),
                            fmt::format("The change is committed, but the Iceberg files of {} do "
                                        "not show it yet, and Freshet keeps trying: {}",
                                        catalog->qualifiedName(*catalog->get(id)), failure)};
        }
    }
}

void IcebergFiles::Parts::discard(ObjectId table, const Cancellation& cancellation)
{
    if (const Inventory inventory = load(table); !inventory.uuid.empty()) {
        const auto catalog = store.snapshot()->catalog;
        if (forbidsWrites(*catalog, inventory.location.url))
            return;
        const auto volume = open(*catalog, inventory.location);
        volume->remove(inventory.folder + iceberg::versionHint, cancellation);
        for (const auto& [key, size] : ownFiles(*volume, inventory, cancellation))
            volume->remove(inventory.folder + key, cancellation);
        for (const char* part : {"data", "metadata", ""}) {
            std::error_code notEmpty;
            if (const auto path = volume->localPath(inventory.folder + part))
                std::filesystem::remove(*path, notEmpty);
        }
    }
    inventories->remove(idText(table), cancellation);
    const std::lock_guard lock(mutex);
    mirrors.erase(table);
}

IcebergFiles::IcebergFiles(const std::filesystem::path& workspace, catalog::Store& store,
                           Stages& stages)
    : m_parts(std::make_unique<Parts>(workspace, store, stages))
{
    store.onTableCommit([this](const std::set<ObjectId>& tables, const Cancellation* cancellation) {
        m_parts->follow(tables, cancellation ? *cancellation : m_parts->never);
    });
    const auto catalog = store.snapshot()->catalog;
    for (const auto& [id, object] : catalog->objects()) {
        if (!isWrittenHere(object))
            continue;
        // The workspace's own volume moves with a copy of it, and its files name their folder.
        const bool managed = object->iceberg->volume == catalog::account;
        m_parts->attempt(id, managed ? Parts::Effort::Tidy : Parts::Effort::Follow, m_parts->never);
    }
}

IcebergFiles::~IcebergFiles()
{
    m_parts->store.onTableCommit({});
}

void IcebergFiles::catchUp(const Cancellation& cancellation)
{
    // Listed first, so that the catalog read next knows the table of each.
    const auto saved = entriesById(m_parts->folder);
    const auto catalog = m_parts->store.snapshot()->catalog;
    for (const auto& [id, object] : catalog->objects()) {
        if (isWrittenHere(object) && !cancellation.requested())
            m_parts->attempt(id, Parts::Effort::Tidy, cancellation);
    }
    for (const auto& [id, path] : saved) {
        try {
            if (!catalog->get(id))
                m_parts->discard(id, cancellation);
        } catch (const SqlError& error) {
            spdlog::debug("the files of a purged Iceberg table stay for now: {}", error.message);
        }
    }
}

std::string IcebergFiles::metadataLocation(ObjectId table, const Cancellation& cancellation)
{
    const std::string failure = m_parts->attempt(table, Parts::Effort::Confirm, cancellation);
    cancellation.check();
    const std::shared_ptr<Mirror> mirror = m_parts->mirrorOf(table);
    const std::lock_guard lock(mirror->mutex);
    if (!failure.empty() || !mirror->inventory) {
        throw SqlError(
            ErrorCode::StageAccess, "the table's files cannot be written: " + failure, {},
            "Its rows are safe in the workspace, and are written once the volume works.");
    }
    return mirror->inventory->url + mirror->inventory->metadataFile;
}

std::vector<std::string> IcebergFiles::takeWarnings()
{
    const std::lock_guard lock(m_parts->mutex);
    std::vector<std::string> taken;
    std::erase_if(m_parts->warnings, [&](const auto& warning) {
        const bool own = warning.second.first == std::this_thread::get_id();
        if (own)
            taken.push_back(warning.second.second);
        return own;
    });
    return taken;
}

std::shared_ptr<FileStore> IcebergFiles::storeOf(const catalog::Catalog& catalog,
                                                 ObjectId volume) const
{
    return m_parts->open(catalog, locationOf(catalog, volume));
}

void IcebergFiles::requireWritable(const catalog::Catalog& catalog, ObjectId volume,
                                   const Cancellation& cancellation) const
{
    const std::shared_ptr<FileStore> store = storeOf(catalog, volume);
    const std::string key = "verify_" + QUuid::createUuid().toString(QUuid::Id128).toStdString();
    store->create(key, cancellation)->commit();
    store->remove(key, cancellation);
}

std::string icebergFolder(const catalog::Object& table)
{
    return table.iceberg->folderStem + Inventory{.uuid = uuidOf(table)}.mark() + "/";
}

} // namespace freshet::load
