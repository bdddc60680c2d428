#include "engine/history/queue_message.h"

#include "engine/base/date_format.h"
#include "engine/base/json.h"
#include "engine/history/query_record.h"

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

std::string isoTime(Instant time)
{
    static const DateFormat format(R"(YYYY-MM-DD"T"HH24:MI:SS.FF3"Z")");
    return format.print({time.time_since_epoch().count()});
}

std::string timeAsJson(Instant time)
{
    return json::fromText(isoTime(time));
}

} // namespace freshet::history
