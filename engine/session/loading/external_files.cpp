// Which files an external table reads: ALTER EXTERNAL TABLE, and AUTO_REFRESH.
#include "engine/base/json.h"
#include "engine/load/copy/file_choice.h"
#include "engine/load/formats/encoding.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/loading/copy.h"
#include "engine/sql/parser.h"

#include <algorithm>

namespace freshet::session::loading {
namespace {

using catalog::ExternalTable;
using catalog::Object;
using load::Registrations;
using load::Registry;
using Action = sql::AlterExternalTable::Action;

constexpr std::chrono::minutes autoRefreshPeriod{1};

std::vector<load::RegisteredFile> entriesOf(const std::vector<load::StoredFile>& files, Instant now,
                                            const std::string& partition = {})
{
    std::vector<load::RegisteredFile> entries;
    entries.reserve(files.size());
    for (const load::StoredFile& file : files)
        entries.push_back({file, now, partition});
    return entries;
}

std::vector<load::StoredFile> matchingFiles(const Context& context, const Object& table,
                                            const load::Place& place)
{
    const sql::Option pattern{"PATTERN", sql::Option::Form::Text,
                              table.as<ExternalTable>()->pattern};
    return load::listFiles(place, &pattern, context.cancellation);
}

// Returns the changes that `edit` made. With none, only an `explicit` refresh is recorded.
Registrations editRegistry(const Context& context, const Object& table, bool isExplicit,
                           const std::function<void(Registry&, Registrations&)>& edit)
{
    catalog::Transaction transaction(context.store(), &context.cancellation);
    transaction.lock(table.id, context.session.lockTimeout);
    Registry registry = load::readRegistry(*context.store().link(&context.cancellation),
                                           *transaction.view(), table.id);
    Registrations changes;
    edit(registry, changes);
    if (!changes.empty())
        load::writeRegistry(transaction, table.id, registry);
    if (isExplicit || !changes.empty()) {
        transaction.commit([&](catalog::Catalog& catalog) {
            definitions::requireLive(catalog, table, {});
            catalog.update(table.id, [&](Object& latest) {
                std::get<ExternalTable>(latest.detail).refreshedOn = context.now;
            });
        });
    }
    return changes;
}

std::string partitionOf(const Object& table, const sql::Options& values, Span span)
{
    const std::vector<int>& partitioning = table.as<ExternalTable>()->partitionColumns;
    std::map<std::string, std::string> fields;
    for (const sql::Option& value : values) {
        const catalog::Column* column = table.column(sql::parseName(value.name, value.span).last());
        if (!column || std::ranges::count(partitioning, column->id) == 0) {
            throw SqlError(ErrorCode::UndefinedColumn, value.name + " is not a partition column",
                           value.span, "Name the columns of PARTITION BY.");
        }
        fields[column->name] = json::fromText(value.value);
    }
    if (fields.size() != partitioning.size()) {
        throw SqlError(ErrorCode::Compilation, "the partition lacks a value", span,
                       "Give one for each column of PARTITION BY.");
    }
    return json::fromFields(fields);
}

// A path given in ALTER, as a folder.
load::Place folderOf(const Context& context, const Object& table, const std::string& path)
{
    return placeOfExternal(context, table, path.empty() || path.ends_with('/') ? path : path + "/");
}

void alter(const Context& context, const Object& table, const sql::AlterExternalTable& statement,
           Registry& registry, Registrations& changes)
{
    const std::string first = statement.paths.empty() ? "" : statement.paths[0].text;
    switch (statement.action) {
    case Action::Refresh:
        return refreshRegistry(context, table, first, registry, changes);
    case Action::AddPartition:
        return load::registerFiles(
            registry,
            entriesOf(matchingFiles(context, table, folderOf(context, table, first)), context.now,
                      partitionOf(table, statement.partition, statement.target.name.span)),
            changes);
    case Action::DropPartition:
        return load::unregisterFiles(
            registry,
            [prefix = folderOf(context, table, first).prefix](const std::string& key) {
                return key.starts_with(prefix);
            },
            changes);
    default:
        for (const sql::Fragment& path : statement.paths) {
            const load::Place place = placeOfExternal(context, table, path.text);
            const bool adds = statement.action == Action::AddFiles;
            const auto file =
                adds ? place.store->find(place.prefix, context.cancellation) : std::nullopt;
            if (adds ? !file : !registry.contains(place.prefix)) {
                throw SqlError(ErrorCode::FileMissing,
                               "'" + place.label + place.prefix +
                                   (adds ? "' was not found" : "' is not registered"),
                               path.span, "Give its path from the table's LOCATION.");
            }
            if (file)
                load::registerFiles(registry, entriesOf({*file}, context.now), changes);
            else
                load::unregisterFiles(
                    registry, [&](const std::string& key) { return key == place.prefix; }, changes);
        }
    }
}

} // namespace

load::Place placeOfExternal(const Context& context, const Object& table, const std::string& subPath)
{
    const ExternalTable& external = *table.as<ExternalTable>();
    const catalog::Catalog& catalog = context.catalog();
    if (!catalog.isLive(external.stage)) {
        throw SqlError(ErrorCode::StageAccess,
                       "the stage of external table " + table.name + " was dropped or replaced", {},
                       "Create the table again.");
    }
    std::string path = external.path;
    if (!subPath.empty() && !path.empty() && !path.ends_with('/'))
        path += '/';
    return context.workspace.stages().resolve(catalog, catalog.get(external.stage),
                                              path +
                                                  subPath.substr(subPath.starts_with('/') ? 1 : 0));
}

void refreshRegistry(const Context& context, const Object& table, const std::string& subPath,
                     Registry& registry, Registrations& changes)
{
    const load::Place place = placeOfExternal(context, table, subPath);
    const std::vector<load::StoredFile> files = matchingFiles(context, table, place);
    load::registerFiles(registry, entriesOf(files, context.now), changes);
    load::unregisterFiles(
        registry,
        [&](const std::string& key) {
            return key.starts_with(place.prefix) &&
                   !std::ranges::binary_search(files, key, {}, &load::StoredFile::key);
        },
        changes);
}

// Nothing watches the stage: a query refreshes the table first, which comes to the same.
Registry filesOfExternal(const Context& context, const Object& table)
{
    const ExternalTable& external = *table.as<ExternalTable>();
    if (external.autoRefresh && !external.userPartitions &&
        context.now >= external.refreshedOn.value_or(table.createdOn) + autoRefreshPeriod) {
        editRegistry(context, table, false, [&](Registry& registry, Registrations& changes) {
            refreshRegistry(context, table, {}, registry, changes);
        });
    }
    return load::readRegistry(*context.store().link(&context.cancellation),
                              *context.store().snapshot(), table.id);
}

ResultSet run(Context& context, const sql::AlterExternalTable& statement)
{
    context.beginDefinition();
    const catalog::ObjectPtr table = definitions::lookUp(context, statement.target, "OWNERSHIP");
    if (!table)
        return status();
    if (table->kind() != catalog::Kind::ExternalTable)
        definitions::refuseKind(*table, statement.target);
    context.require("OWNERSHIP", *table, statement.target.name.span);
    const bool byPartition =
        statement.action == Action::AddPartition || statement.action == Action::DropPartition;
    if (byPartition != table->as<ExternalTable>()->userPartitions) {
        throw SqlError(
            ErrorCode::Compilation,
            byPartition ? "partitions are added by hand only with PARTITION_TYPE = USER_SPECIFIED"
                        : "this table's files are those of the partitions that you add",
            statement.target.name.span, byPartition ? "Use REFRESH." : "Use ADD PARTITION.");
    }
    const Registrations changed =
        editRegistry(context, *table, true, [&](Registry& registry, Registrations& changes) {
            alter(context, *table, statement, registry, changes);
        });
    const std::string root = placeOfExternal(context, *table).pathInBucket;
    return views::tabulate(changed, [&](const load::Registration& registration) {
        constexpr const char* codes[] = {"REGISTERED_NEW", "REGISTERED_UPDATE", "UNREGISTERED"};
        const bool removed = registration.change == load::Registration::Change::Removal;
        return views::Fields{{"file", load::withBytesShown(root + registration.key)},
                             {"status", codes[static_cast<int>(registration.change)]},
                             {"description", removed ? "File unregistered successfully."
                                                     : "File registered successfully."}};
    });
}

ResultSet externalTableFiles(Context& context, const views::Arguments& arguments)
{
    const auto name = arguments.name("TABLE_NAME");
    const catalog::ObjectPtr table =
        name ? context.resolver().require(*name, catalog::Kind::Table) : nullptr;
    if (!table || table->kind() != catalog::Kind::ExternalTable)
        throw arguments.error("TABLE_NAME", "must name an external table");
    const std::string root = placeOfExternal(context, *table).pathInBucket;
    std::vector<load::RegisteredFile> files;
    for (const auto& [key, entry] : filesOfExternal(context, *table))
        files.push_back(entry);
    return views::tabulate(files, [&](const load::RegisteredFile& entry) {
        return views::Fields{{"FILE_NAME", load::withBytesShown(root + entry.file.key)},
                             {"REGISTERED_ON", entry.registeredOn},
                             {"FILE_SIZE", entry.file.size},
                             {"LAST_MODIFIED", entry.file.modified},
                             {"ETAG", entry.file.etag},
                             {"MD5", views::nullOf(types::text)}};
    });
}

} // namespace freshet::session::loading
