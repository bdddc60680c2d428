// What a workspace's owner and its guests say to each other over a local socket. Both are the same
// version of Freshet on one machine, so the form is no promise.
#pragma once

#include "engine/client/connection.h"

#include <variant>

namespace freshet::client::link {

struct Greeting { // Answered by an empty Reply, or by one that refuses it.
    std::string version;
    std::string key;
    std::string workspace;
    std::string workingFolder;
};
struct Cancel {};
struct Progress {
    double share = 0; // Negative when unknown.
};
using Message = std::variant<Greeting, Request, Cancel, Progress, Reply>;

[[nodiscard]] std::string encoded(Message message);
// Nothing for bytes that are cut short.
[[nodiscard]] std::optional<Message> decoded(std::string_view bytes);

[[nodiscard]] Reply failedReply(const SqlError& error);

} // namespace freshet::client::link
