#include "engine/monitor/objects.h"

#include "engine/monitor/records.h"

#include <algorithm>
#include <map>

namespace freshet::monitor {
namespace {

// Nothing for a kind of object that the panes do not show.
std::optional<Object> parseObject(const Record& record)
{
    const std::optional<Kind> kind = kindOfCode(record.text("KIND"));
    if (!kind)
        return {};
    return Object{.id = record.integer("ID").value(),
                  .kind = *kind,
                  .database = record.text("DATABASE_NAME"),
                  .schema = record.text("SCHEMA_NAME"),
                  .name = record.text("NAME"),
                  .rowCount = record.integer("ROW_COUNT"),
                  .createdOn = record.instant("CREATED_ON"),
                  .owner = record.text("OWNER"),
                  .comment = record.text("COMMENT"),
                  .definition = record.text("DEFINITION"),
                  .variety = record
                                 .choice<Variety>("VARIETY", {{"TRANSIENT", Variety::Transient},
                                                              {"TEMPORARY", Variety::Temporary},
                                                              {"HYBRID", Variety::Hybrid},
                                                              {"EVENT", Variety::Event},
                                                              {"ICEBERG", Variety::Iceberg}})
                                 .value_or(Variety::Permanent),
                  .retentionDays = record.integer("RETENTION_DAYS"),
                  .signature = record.text("SIGNATURE"),
                  .category = record.text("CATEGORY"),
                  .builtIn = record.flag("BUILT_IN")};
}

Dropped parseDropped(const Record& record)
{
    using Obstacle = Dropped::Obstacle;
    return {parseObject(record).value(), record.instant("DROPPED_ON").value(),
            record.instant("RETAINED_UNTIL").value(), record.instant("KEPT_UNTIL").value(),
            record.choice<Obstacle>("OBSTACLE", {{"CONTAINER_DROPPED", Obstacle::ContainerDropped},
                                                 {"PAST_RETENTION", Obstacle::PastRetention},
                                                 {"NAME_REUSED", Obstacle::NameReused}})};
}

} // namespace

std::vector<Object> readObjects(client::Connection& connection)
{
    std::vector<Object> objects;
    for (auto& object : readView(connection, "FRESHET_OBJECTS()", parseObject)) {
        if (object)
            objects.push_back(std::move(*object));
    }
    return objects;
}

void attachActivities(std::vector<Object>& objects, Kind kind,
                      const std::vector<std::pair<ObjectId, Activity>>& activities)
{
    std::map<ObjectId, Activity> byId(activities.begin(), activities.end());
    for (Object& object : objects) {
        if (const auto found = byId.find(object.id); found != byId.end())
            object.activity = std::move(found->second);
    }
    std::erase_if(objects, [kind](const Object& o) { return o.kind == kind && !o.activity; });
}

std::vector<Dropped> readDropped(client::Connection& connection)
{
    std::vector<Dropped> found = readView(connection, "FRESHET_DROPPED()", parseDropped);
    std::ranges::sort(found, {}, [](const Dropped& one) {
        return std::tuple(-one.time.time_since_epoch(), one.object.kind, -one.object.id);
    });
    return found;
}

} // namespace freshet::monitor
