#include "engine/history/queue_message.h"

#include "engine/base/json.h"
#include "engine/history/query_record.h"

#include <QDateTime>

namespace freshet::history {

std::string queueMessage(std::string_view type, Instant now,
                         std::map<std::string, std::string> fields)
{
    fields.insert({{"version", json::fromText("1.0")},
                   {"messageId", json::fromText(newQueryId())},
                   {"messageType", json::fromText(type)},
                   {"timestamp", timeAsJson(now)},
                   {"accountName", json::fromText("FRESHET")}});
    return json::fromFields(fields);
}

std::string timeAsJson(Instant time)
{
    const QDateTime utc =
        QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count() / 1000).toUTC();
    return json::fromText(utc.toString(Qt::ISODateWithMs).toStdString());
}

} // namespace freshet::history
