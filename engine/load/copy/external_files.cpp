#include "engine/load/copy/external_files.h"

#include "engine/storage/duck.h"
#include "engine/storage/row_stream.h"

#include <fmt/core.h>

namespace freshet::load {
namespace {

// Key, etag, partition, size, time modified, time registered. They are in the workspace: only
// append.
std::vector<Type> columnTypes()
{
    return {types::binary, types::text, types::text, types::bigint, types::ltz, types::ltz};
}

} // namespace

Registry readRegistry(storage::Link& link, const catalog::Snapshot& snapshot, ObjectId table)
{
    return readRegistry(link, table, snapshot.table(table).version);
}

Registry readRegistry(storage::Link& link, ObjectId table, storage::Version version)
{
    Registry registry;
    if (version == 0) // It may not have been made yet.
        return registry;
    for (const Row& row : link.query(fmt::format(
             "SELECT c0, c1, c2, c3, c4, c5 FROM {} files WHERE {}", storage::tableSql(table),
             storage::Images::at(version).conditionSql("files")))) {
        const auto text = [&](std::size_t i) { return std::get<std::string>(row[i]); };
        registry[text(0)] = {
            {text(0), asInteger(row[3]), asInstant(row[4]), text(1)}, asInstant(row[5]), text(2)};
    }
    return registry;
}

void writeRegistry(catalog::Transaction& transaction, ObjectId table, const Registry& registry)
{
    storage::Table stored{table};
    for (const Type& type : columnTypes())
        stored.columns.push_back({static_cast<int>(stored.columns.size()), type});
    if (!transaction.view()->tables->contains(table))
        transaction.createTable(stored);
    auto rows = std::make_shared<storage::PackedRows>(storage::PackedRows{stored.columns.size()});
    for (const auto& [key, entry] : registry) {
        for (const Value& value :
             Row{key, entry.file.etag, entry.partition, integerValue(entry.file.size),
                 instantValue(entry.file.modified), instantValue(entry.registeredOn)})
            rows->values.push_back(rows->keep(value));
    }
    const storage::RowStream stream(columnTypes(), storage::Width::Narrow, {rows});
    transaction.overwrite(stored, "FROM " + stream.sql(), storage::Width::Narrow);
}

void registerFiles(Registry& registry, const std::vector<RegisteredFile>& files,
                   Registrations& changes)
{
    for (const RegisteredFile& entry : files) {
        const auto [held, isNew] = registry.try_emplace(entry.file.key, entry);
        if (!isNew && held->second.file.etag == entry.file.etag &&
            held->second.partition == entry.partition)
            continue;
        held->second = entry;
        changes.push_back(
            {entry.file.key, isNew ? Registration::Change::New : Registration::Change::Update});
    }
}

void unregisterFiles(Registry& registry, const std::function<bool(const std::string& key)>& gone,
                     Registrations& changes)
{
    for (auto held = registry.begin(); held != registry.end();) {
        const bool goes = gone(held->first);
        if (goes)
            changes.push_back({held->first, Registration::Change::Removal});
        held = goes ? registry.erase(held) : std::next(held);
    }
}

} // namespace freshet::load
