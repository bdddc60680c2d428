#include "engine/load/pipes/failure_notice.h"

#include "engine/base/json.h"
#include "engine/history/notification_log.h"
#include "engine/history/queue_message.h"

namespace freshet::load {

void notifyOfFailures(history::NotificationLog& log, const Route& route,
                      const std::vector<FileLoad>& loads, Instant now)
{
    const catalog::ObjectPtr integration = route.catalog->find(
        catalog::account, catalog::Kind::Integration, route.detail().errorIntegration);
    std::vector<std::string> failures;
    for (const FileLoad& load : loads) {
        if (integration && load.status == LoadStatus::Failed && !load.errors.empty()) {
            failures.push_back(
                json::fromFields({{"fileName", json::fromText(load.key)},
                                  {"firstError", json::fromText(load.errors.front().message)}}));
        }
    }
    if (failures.empty())
        return;
    const std::string pipe = json::fromText(route.catalog->qualifiedName(*route.pipe));
    const std::string text = history::queueMessage(
        "INGEST_FAILED_FILE", now,
        {{"pipeName", pipe},
         {"tableName", json::fromText(route.catalog->qualifiedName(*route.table))},
         {"stageLocation", json::fromText(route.place.value().location)},
         {"messages", json::fromElements({failures.begin(), failures.end()})}});
    log.post(*integration,
             {history::MessageSource::Snowpipe, json::fromFields({{"pipe_name", pipe}}), text});
}

} // namespace freshet::load
