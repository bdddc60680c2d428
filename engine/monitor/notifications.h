// Reads the workspace's webhooks and their messages. Every function blocks, and raises SqlError.
#pragma once

#include "engine/client/connection.h"
#include "engine/monitor/snapshot.h"

namespace freshet::monitor {

struct Webhook {
    ObjectId id = 0;
    std::string name;
    bool enabled = true;
    std::string url; // Without its secret.
    bool onFailure = false;
    bool onLag = false;
};

struct Message {
    enum class Delivery { Failed, Retrying, Queued, OnlyRecorded, Delivered };

    std::int64_t id = 0;
    Delivery delivery = Delivery::Queued;
    Instant created;
    std::optional<Instant> processed;
    std::int64_t attempts = 0;
    std::string text;
    std::string error;
};

inline constexpr std::size_t mostMessages = 1000;

[[nodiscard]] std::optional<Webhook> readWebhook(client::Connection& connection,
                                                 const std::string& name);
// Whether messages leave this workspace at all.
[[nodiscard]] bool readSending(client::Connection& connection);
// Newest first.
[[nodiscard]] std::vector<Message> readMessages(client::Connection& connection,
                                                ObjectId integration,
                                                std::size_t limit = mostMessages);

} // namespace freshet::monitor
