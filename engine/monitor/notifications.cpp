#include "engine/monitor/notifications.h"

#include "engine/monitor/records.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::monitor {
namespace {

Webhook parseWebhook(const Record& record)
{
    return {record.integer("ID").value(),
            record.text("NAME"),
            record.flag("ENABLED"),
            record.text("URL"),
            record.flag("ON_REFRESH_FAILURE"),
            record.flag("ON_LAG")};
}

Message parseMessage(const Record& record)
{
    using Delivery = Message::Delivery;
    return {.id = record.integer("ID").value(),
            .delivery = record
                            .choice<Delivery>("STATUS", {{"SUCCESS", Delivery::Delivered},
                                                         {"FAILURE", Delivery::Failed},
                                                         {"RETRIABLE_FAILURE", Delivery::Retrying},
                                                         {"NOT_SENT", Delivery::OnlyRecorded}})
                            .value_or(Delivery::Queued),
            .created = record.instant("CREATED").value(),
            .processed = record.instant("PROCESSED"),
            .attempts = record.integer("ATTEMPTS").value_or(0),
            .text = record.text("MESSAGE"),
            .error = record.text("ERROR")};
}

} // namespace

std::optional<Webhook> readWebhook(client::Connection& connection, const std::string& name)
{
    const std::vector<Webhook> all = readView(connection, "FRESHET_WEBHOOKS()", parseWebhook);
    const auto found = std::ranges::find(all, name, &Webhook::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

bool readSending(client::Connection& connection)
{
    const auto turnsItOn = [](const Record& setting) {
        return setting.text("NAME") == "SEND_NOTIFICATIONS" && setting.real("VALUE") > 0;
    };
    const std::vector<bool> settings = readView(connection, "FRESHET_SETTINGS()", turnsItOn);
    return std::find(settings.begin(), settings.end(), true) != settings.end();
}

std::vector<Message> readMessages(client::Connection& connection, ObjectId integration,
                                  std::size_t limit)
{
    return readView(connection,
                    fmt::format("FRESHET_NOTIFICATIONS(INTEGRATION_ID => {}, RESULT_LIMIT => {})",
                                integration, limit),
                    parseMessage);
}

} // namespace freshet::monitor
