#include "engine/load/stages/directory.h"

#include "engine/catalog/transaction.h"
#include "engine/storage/duck.h"
#include "engine/storage/row_feed.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>

namespace freshet::load {
namespace {

using ChangeKind = Directory::Change::Kind;

std::vector<catalog::Column> directoryColumns()
{
    return {{1, "RELATIVE_PATH", types::text}, {2, "SIZE", types::bigint},
            {3, "LAST_MODIFIED", types::ltz},  {4, "MD5", types::text},
            {5, "ETAG", types::text},          {6, "FILE_URL", types::text}};
}

storage::Table tableOf(ObjectId stage)
{
    return catalog::Object{.id = stage, .columns = directoryColumns()}.stored();
}

struct Listed {
    Value position;
    Value rowId;
    std::string etag;
};

std::map<std::string, Listed> listedFiles(catalog::Transaction& transaction, ObjectId stage,
                                          const std::string& prefix)
{
    std::map<std::string, Listed> listed;
    for (Row& row : transaction.link().query(
             fmt::format("SELECT c1, {}, {}, c5 FROM {} t WHERE {} AND starts_with(c1, {})",
                         storage::positionField, storage::rowIdField, storage::tableSql(stage),
                         storage::Images::at(transaction.state(stage).version).conditionSql("t"),
                         storage::stringSql(prefix))))
        listed[std::get<std::string>(row[0])] = {row[1], row[2], std::get<std::string>(row[3])};
    return listed;
}

// `rows` are laid out as storage::ChangeLayout.
void write(catalog::Transaction& transaction, const storage::Table& table, std::vector<Row> rows,
           storage::WriteCounts counts)
{
    ResultSet change{{{"", types::bigint}, {"", types::bigint}, {"", types::boolean}},
                     std::move(rows)};
    for (const storage::StoredColumn& column : table.columns)
        change.columns.push_back({"", column.type});
    std::string fields;
    for (std::size_t i = 0; i < change.columns.size(); ++i)
        fields += fmt::format("{0}c{1} AS o{1}", i == 0 ? "" : ", ", i);
    const storage::RowFeed feed(std::move(change));
    transaction.apply(table, transaction.setAside("SELECT " + fields + " FROM " + feed.sql()),
                      counts, storage::Width::Narrow);
}

} // namespace

Directory::Directory(catalog::Store& store, const Stages& stages, catalog::ObjectPtr stage,
                     const Cancellation& cancellation)
    : m_store(store), m_stages(stages), m_stage(std::move(stage)), m_cancellation(cancellation)
{
}

void Directory::create() const
{
    if (!m_stage->columns.empty())
        return;
    catalog::Transaction transaction(m_store, &m_cancellation);
    transaction.lock(m_stage->id);
    if (!transaction.view()->tables->contains(m_stage->id))
        transaction.createTable(tableOf(m_stage->id));
    transaction.commit([&](catalog::Catalog& catalog) {
        catalog.update(m_stage->id,
                       [](catalog::Object& stage) { stage.columns = directoryColumns(); });
    });
}

std::vector<Directory::Change> Directory::refresh(const std::string& subpath, bool noteTime) const
{
    create();
    catalog::Transaction transaction(m_store, &m_cancellation);
    transaction.lock(m_stage->id);
    const Place place = m_stages.resolve(*transaction.view()->catalog, m_stage, subpath);
    const std::vector<StoredFile> files = place.store->list(place.prefix, m_cancellation);
    std::map<std::string, Listed> gone = listedFiles(transaction, m_stage->id, place.prefix);

    std::vector<Change> changes;
    std::vector<Row> rows;
    storage::WriteCounts counts;
    for (const StoredFile& file : files) {
        const auto known = gone.extract(file.key);
        if (known && known.mapped().etag == file.etag)
            continue;
        std::string digest;
        try {
            digest = place.store->checksum(file, m_cancellation);
        } catch (const SqlError& error) {
            m_cancellation.check();
            changes.push_back({place.label + file.key, ChangeKind::Failed, error.message});
            continue;
        }
        const Listed old = known ? known.mapped() : Listed();
        changes.push_back(
            {place.label + file.key, known ? ChangeKind::Updated : ChangeKind::Added});
        rows.push_back({old.position, old.rowId, true, file.key, integerValue(file.size),
                        instantValue(file.modified), digest, file.etag,
                        place.store->url(file.key)});
        ++counts.inserted;
        counts.retired += known ? 1 : 0;
    }
    const storage::Table table = tableOf(m_stage->id);
    for (const auto& [key, old] : gone) {
        changes.push_back({place.label + key, ChangeKind::Removed});
        rows.push_back({old.position, old.rowId, false});
        rows.back().resize(storage::ChangeLayout::values + table.columns.size());
        ++counts.retired;
    }
    if (rows.empty() && !noteTime)
        return changes;
    if (!rows.empty())
        write(transaction, table, std::move(rows), counts);
    transaction.commit([&](catalog::Catalog& catalog) {
        catalog.update(m_stage->id, [&](catalog::Object& stage) {
            std::get<catalog::Stage>(stage.detail).refreshedOn = m_store.clock().now();
        });
    });
    return changes;
}

void refreshDirectories(catalog::Store& store, const Stages& stages,
                        const Cancellation& cancellation)
{
    for (const catalog::ObjectPtr& stage :
         store.snapshot()->catalog->liveObjects(catalog::Kind::Stage)) {
        const auto& detail = std::get<catalog::Stage>(stage->detail);
        try {
            if (detail.directory && detail.autoRefresh)
                (void)Directory(store, stages, stage, cancellation).refresh("", false);
        } catch (const SqlError& error) {
            cancellation.check();
            spdlog::warn("The directory table of {} is out of date: {}", stage->name,
                         error.message);
        }
    }
}

} // namespace freshet::load
