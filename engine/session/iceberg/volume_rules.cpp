// CREATE, ALTER, SHOW and DESCRIBE of external volumes.
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/catalog/iceberg.h"
#include "engine/load/stages/stages.h"
#include "engine/load/stages/url.h"
#include "engine/session/iceberg/volumes.h"
#include "engine/sql/option_text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::iceberg {
namespace {

using catalog::ExternalVolume;
using catalog::StorageLocation;
using definitions::Change;
using definitions::OptionReader;
using Form = sql::Option::Form;

// No message here shows a list's value, which may hold credentials.
void requireList(const sql::Option& option)
{
    if (option.form != Form::List || option.items.empty()) {
        throw SqlError(ErrorCode::InvalidValue, "invalid storage location", option.valueSpan,
                       "Write STORAGE_LOCATIONS = ((NAME = 'a' STORAGE_PROVIDER = 'S3' "
                       "STORAGE_BASE_URL = 's3://lake/')).");
    }
}

StorageLocation storageLocation(Context& context, const sql::Option& list)
{
    requireList(list);
    OptionReader reader(context, list.items, "STORAGE_LOCATION");
    const auto required = [&](const char* name) -> const sql::Option& {
        if (const sql::Option* option = reader.take(name))
            return *option;
        throw SqlError(ErrorCode::InvalidProperty, fmt::format("Missing option(s): {}", name),
                       list.valueSpan);
    };
    const sql::Option& base = required("STORAGE_BASE_URL");
    const load::Url url = load::reachableUrl(base.value, base.valueSpan).asFolder();
    StorageLocation location{definitions::textOf(required("NAME")), url.text(),
                             reader.text("STORAGE_ENDPOINT").value_or("")};
    if (url.scheme == "s3compat")
        required("STORAGE_ENDPOINT");
    sql::Options kept;
    // A folder needs no provider, and takes any.
    if (reader.take("STORAGE_PROVIDER") || !url.isLocal()) {
        const sql::Option& provider = required("STORAGE_PROVIDER");
        if (!url.isLocal() && !equalsIgnoringCase(provider.value, url.scheme))
            definitions::refuseValue(provider, "For this URL it is '" + upper(url.scheme) + "'.");
        kept.push_back({provider.name, Form::Text, upper(definitions::textOf(provider))});
    }
    std::ranges::move(
        reader.inert({"STORAGE_AWS_ROLE_ARN", "STORAGE_AWS_EXTERNAL_ID", "AZURE_TENANT_ID",
                      "STORAGE_AWS_ACCESS_POINT_ARN", "USE_PRIVATELINK_ENDPOINT"},
                     "Freshet reaches a bucket with this machine's own keys"),
        std::back_inserter(kept));
    std::ranges::move(reader.inert({"ENCRYPTION"}, "Freshet does not encrypt files"),
                      std::back_inserter(kept));
    const sql::Option* credentials = reader.take("CREDENTIALS");
    reader.finish();
    if (credentials)
        location.credentials = context.workspace.stages().keepCredentials(*credentials);
    location.options = sql::optionsText(kept);
    return location;
}

Change editingVolume(std::function<void(ExternalVolume&)> edit)
{
    return [edit = std::move(edit)](catalog::Object& object) {
        ExternalVolume volume = *object.as<ExternalVolume>();
        edit(volume);
        object.detail = catalog::Apart<ExternalVolume>(std::move(volume));
    };
}

Change addingLocation(Context& context, const sql::Option& list)
{
    return editingVolume(
        [added = storageLocation(context, list), span = list.valueSpan](ExternalVolume& volume) {
            if (std::ranges::count(volume.locations, added.name, &StorageLocation::name) > 0) {
                throw SqlError(ErrorCode::AlreadyExists,
                               "storage location '" + added.name + "' already exists", span);
            }
            volume.locations.push_back(added);
        });
}

std::vector<StorageLocation>::iterator locationNamed(ExternalVolume& volume,
                                                     const sql::Option& name)
{
    const auto found = std::ranges::find(volume.locations, name.value, &StorageLocation::name);
    if (found == volume.locations.end()) {
        throw SqlError(ErrorCode::UndefinedObject, "the volume has no such storage location",
                       name.valueSpan, "DESCRIBE EXTERNAL VOLUME lists them.");
    }
    return found;
}

// Raises at `span` if a table is in the way. One that is only read does not mind the writes.
void requireNoTable(const Context& context, ObjectId volume, bool written, Span span)
{
    for (const auto& [id, table] : context.catalog().objects()) {
        if (table->iceberg && table->iceberg->volume == volume && context.catalog().isLive(id) &&
            !(written && table->iceberg->source)) {
            throw SqlError(ErrorCode::Compilation,
                           fmt::format("Iceberg table '{}' {} this location",
                                       context.catalog().qualifiedName(*table),
                                       written ? "is written to" : "lies in"),
                           span, "Drop the volume's tables first.");
        }
    }
}

void takeLocationChanges(Context& context, OptionReader& reader, std::vector<Change>& changes)
{
    if (const sql::Option* added = reader.take("ADD STORAGE_LOCATION"))
        changes.push_back(addingLocation(context, *added));
    if (const sql::Option* name = reader.take("REMOVE STORAGE_LOCATION")) {
        changes.emplace_back([&context, name](catalog::Object& object) {
            editingVolume([&](ExternalVolume& volume) {
                const auto removed = locationNamed(volume, *name);
                if (volume.locations.size() == 1)
                    definitions::refuseValue(*name, "A volume needs one location at least.");
                if (removed == volume.locations.begin())
                    requireNoTable(context, object.id, false, name->valueSpan);
                volume.locations.erase(removed);
            })(object);
        });
    }
    if (const sql::Option* name = reader.take("UPDATE STORAGE_LOCATION")) {
        const sql::Option* credentials = reader.take("CREDENTIALS");
        if (!credentials)
            throw SqlError(ErrorCode::InvalidProperty, "Missing option(s): CREDENTIALS",
                           name->span);
        const ObjectId key = context.workspace.stages().keepCredentials(*credentials);
        changes.push_back(editingVolume([name, key](ExternalVolume& volume) {
            locationNamed(volume, *name)->credentials = key;
        }));
    }
}

Change volumeOptions(Context& context, OptionReader& reader, definitions::Occasion occasion)
{
    std::vector<Change> changes;
    if (occasion == definitions::Occasion::Alter) {
        takeLocationChanges(context, reader, changes);
    } else if (const sql::Option* locations = reader.take("STORAGE_LOCATIONS")) {
        requireList(*locations);
        for (const sql::Option& location : locations->items)
            changes.push_back(addingLocation(context, location));
    } else {
        throw SqlError(ErrorCode::InvalidProperty, "Missing option(s): STORAGE_LOCATIONS");
    }
    if (const sql::Option* writes = reader.take("ALLOW_WRITES")) {
        const bool allowed = writes->form == Form::None || definitions::booleanOf(*writes);
        changes.emplace_back([&context, allowed, span = writes->span](catalog::Object& object) {
            if (!allowed)
                requireNoTable(context, object.id, true, span);
            editingVolume([&](ExternalVolume& volume) { volume.allowWrites = allowed; })(object);
        });
    }
    return definitions::inTurn(std::move(changes));
}

// All but its credentials.
sql::Options optionsOf(const StorageLocation& location)
{
    sql::Options options{{"NAME", Form::Text, location.name},
                         {"STORAGE_BASE_URL", Form::Text, location.url}};
    if (!location.endpoint.empty())
        options.push_back({"STORAGE_ENDPOINT", Form::Text, location.endpoint});
    return sql::overlaid(std::move(options), sql::parseOptions(location.options));
}

definitions::Record volumeRecord(const Context&, const catalog::Object& object)
{
    return {{"name", object.name},
            definitions::trueFalse("allow_writes", object.as<ExternalVolume>()->allowWrites),
            definitions::orNull("comment", object.comment)};
}

ResultSet describeVolume(Context&, const catalog::Object& object)
{
    const auto& volume = *object.as<ExternalVolume>();
    std::vector<definitions::Record> records;
    const auto add = [&](const char* parent, const std::string& name, const char* type,
                         const std::string& value, const char* initial = "") {
        records.push_back({{"parent_property", parent},
                           {"property", name},
                           {"property_type", type},
                           {"property_value", value},
                           {"property_default", initial}});
    };
    add("", "ALLOW_WRITES", "Boolean", volume.allowWrites ? "true" : "false", "true");
    for (const StorageLocation& location : volume.locations) {
        std::map<std::string, std::string> fields;
        for (const sql::Option& option : optionsOf(location))
            fields[option.name] = json::fromText(option.value);
        add("STORAGE_LOCATIONS", fmt::format("STORAGE_LOCATION_{}", records.size()), "String",
            json::fromFields(fields));
    }
    add("STORAGE_LOCATIONS", "ACTIVE", "String", volume.locations.front().name);
    if (!object.comment.empty())
        add("", "COMMENT", "String", object.comment);
    return definitions::tabulate(records.front(), records);
}

std::string volumeDdl(const catalog::Catalog&, const catalog::Object& object,
                      const std::string& common)
{
    const auto& volume = *object.as<ExternalVolume>();
    std::vector<std::string> locations;
    locations.reserve(volume.locations.size());
    for (const StorageLocation& location : volume.locations) {
        locations.push_back(fmt::format(
            "({}{})", sql::optionsText(optionsOf(location)),
            location.credentials == ObjectId{} ? "" : " /* its credentials are not shown */"));
    }
    return fmt::format(" STORAGE_LOCATIONS = (\n\t{}\n) ALLOW_WRITES = {}{}",
                       join(locations, ",\n\t"), volume.allowWrites ? "TRUE" : "FALSE", common);
}

} // namespace

const definitions::KindRules volumeRules{
    volumeOptions, volumeRecord, describeVolume, volumeDdl, {"USAGE"}};

} // namespace freshet::session::iceberg
