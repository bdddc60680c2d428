// One message as an HTTP request.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/catalog/loading.h"

namespace freshet::schedule {

inline constexpr std::string_view secretPlaceholder = "SNOWFLAKE_WEBHOOK_SECRET";
inline constexpr std::string_view messagePlaceholder = "SNOWFLAKE_WEBHOOK_MESSAGE";

// What is wrong with a webhook's address, without repeating it. Empty if nothing is.
[[nodiscard]] std::string faultOfUrl(const std::string& url);
// In lower case. Empty without such a header.
[[nodiscard]] std::string contentTypeOf(const catalog::Webhook& webhook);

struct WebhookAnswer {
    std::string error; // Empty if the message was taken. It never holds the secret.
    bool mayPass = false;
    Duration retryAfter{};
};

// POSTs once. Placeholders are filled in one pass, so those inside `message` stay text.
[[nodiscard]] WebhookAnswer callWebhook(const catalog::Webhook& webhook, const std::string& secret,
                                        const std::string& message,
                                        const Cancellation& cancellation);

} // namespace freshet::schedule
