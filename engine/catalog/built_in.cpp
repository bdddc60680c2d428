#include "engine/catalog/built_in.h"

#include "engine/catalog/events.h"
#include "engine/sample_data/tpch.h"

namespace freshet::catalog {

void addBuiltIns(Catalog& catalog, TableStates& tables)
{
    std::int64_t lastId = -100;
    const auto make = [&](ObjectId parent, std::string name, Object::Detail detail) {
        return Object{.id = ObjectId{--lastId},
                      .parent = parent,
                      .name = std::move(name),
                      .detail = std::move(detail),
                      .builtIn = true};
    };
    const Object database = make(account, std::string(sample_data::databaseName), Database{});
    catalog.put(database);
    for (const sample_data::SampleTable& sample : sample_data::sampleTables()) {
        if (!catalog.find(database.id, Kind::Schema, sample.schema))
            catalog.put(make(database.id, sample.schema, Schema{}));
        const ObjectId schema = catalog.find(database.id, Kind::Schema, sample.schema)->id;
        Object table = make(schema, sample.name, Table{.generator = sample.source});
        for (const ResultColumn& column : sample.columns)
            table.columns.push_back(
                {static_cast<int>(table.columns.size()), column.name, column.type});
        tables[table.id].rows = sample.rows;
        catalog.put(std::move(table));
    }

    const Object system = make(account, "SNOWFLAKE", Database{});
    const Object telemetry = make(system.id, "TELEMETRY", Schema{});
    Object events = make(telemetry.id, "EVENTS", Table{});
    events.id = defaultEventTable;
    layOutEventTable(events);
    const std::string query = "SELECT * FROM SNOWFLAKE.TELEMETRY.EVENTS";
    Object view = make(telemetry.id, "EVENTS_VIEW",
                       View{.query = query,
                            .statement = "CREATE VIEW EVENTS_VIEW AS " + query,
                            .inputs = {{system.name, telemetry.name, events.name}}});
    view.columns = events.columns;
    for (const Object& object :
         {system, make(system.id, "ACCOUNT_USAGE", Schema{}), telemetry, events, view})
        catalog.put(object);
}

} // namespace freshet::catalog
