// SHOW ICEBERG TABLES and SYSTEM$GET_ICEBERG_TABLE_INFORMATION.
#include "engine/load/iceberg/iceberg_files.h"
#include "engine/load/iceberg/partitioning.h"
#include "engine/session/iceberg/tables.h"
#include "engine/session/iceberg/volumes.h"
#include "engine/session/views/arguments.h"

namespace freshet::session::iceberg {
namespace {

definitions::Record tableRecord(const catalog::Catalog& catalog, const catalog::Object& table,
                                bool terse)
{
    using definitions::orNull;
    const definitions::Place place(catalog, table);
    definitions::Record record{{"created_on", table.createdOn},
                               {"name", table.name},
                               {"database_name", place.database},
                               {"schema_name", place.schema}};
    if (terse) {
        record.insert(record.begin() + 2, {"kind", "ICEBERG TABLE"});
        return record;
    }
    const catalog::IcebergTable& iceberg = *table.iceberg;
    const auto& source = iceberg.source;
    const auto nameOf = [&](ObjectId id, const char* own) {
        return id == catalog::account ? own : catalog.get(id) ? catalog.get(id)->name : "";
    };
    record.insert(
        record.end(),
        {{"owner", table.owner},
         {"external_volume_name", nameOf(iceberg.volume, ownVolume)},
         {"catalog_name", nameOf(source ? source->integration : catalog::account, ownCatalog)},
         {"iceberg_table_type", source ? "UNMANAGED" : "MANAGED"},
         orNull("catalog_table_name"),
         orNull("catalog_namespace"),
         orNull("base_location",
                source ? iceberg.baseLocation.value_or("") : load::icebergFolder(table)),
         definitions::yesNo("can_write_metadata", !source),
         {"comment", table.comment},
         orNull("name_mapping"),
         {"owner_role_type", "ROLE"},
         orNull("catalog_sync_name"),
         orNull("auto_refresh_status"),
         {"partition_specs",
          source ? source->partitionSpecs
                 : R"([{"spec-id":0,"fields":)" + load::iceberg::Partitioning(table).json() + "}]"},
         {"current_partition_spec_id", std::int64_t{source ? source->specId : 0}}});
    return record;
}

} // namespace

ResultSet showTables(const Context& context, const sql::Show& show)
{
    std::vector<definitions::Record> records;
    for (const catalog::ObjectPtr& table : definitions::objectsInScope(
             context, show, {catalog::Kind::Table, catalog::Kind::DynamicTable})) {
        if (table->iceberg && definitions::matchesName(show, table->name))
            records.push_back(tableRecord(context.catalog(), *table, show.terse));
    }
    catalog::Object blank;
    blank.iceberg = std::make_shared<const catalog::IcebergTable>();
    return definitions::tabulate(tableRecord(context.catalog(), blank, show.terse),
                                 definitions::limited(show, std::move(records)));
}

plan::Constant tableInformation(Context& context, const sql::Name& function,
                                const std::vector<plan::Constant>& given)
{
    const views::Arguments arguments(context, function, {"TABLE_NAME"}, given);
    const auto name = arguments.name("TABLE_NAME");
    const catalog::ObjectPtr table =
        name ? context.resolver().require(*name, catalog::Kind::Table, "SELECT") : nullptr;
    if (!table || !table->iceberg)
        throw arguments.error("TABLE_NAME", "must name an Iceberg table");
    load::IcebergFiles& files = context.workspace.icebergFiles();
    const std::string location =
        table->iceberg->source
            ? files.storeOf(context.catalog(), table->iceberg->volume)->url(metadataKey(*table))
            : files.metadataLocation(table->id, context.cancellation);
    return {views::object({{"metadataLocation", location}, {"status", "success"}}).value,
            types::text};
}

} // namespace freshet::session::iceberg
