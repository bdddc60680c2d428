// What a workspace's owner and its guests say to each other over a local socket. Both are the same
// version of Freshet on one machine, so the form is no promise.
#pragma once

#include "engine/client/connection.h"

#include <chrono>

class QLocalSocket;

namespace freshet::client::link {

// In the workspace's private folder: the key, a line end and the socket's name.
inline constexpr const char* addressFile = "link";
// How soon each side notices a cancellation, or that the other has gone.
inline constexpr std::chrono::milliseconds glance(25);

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

// For one thread.
class Wire {
public:
    explicit Wire(QLocalSocket& socket) : m_socket(socket) {}

    void send(Message message);
    // Nothing if none has come whole by then. One of more than `limit` bytes closes the wire.
    [[nodiscard]] std::optional<Message> receive(std::chrono::milliseconds patience,
                                                 std::uint64_t limit = UINT64_MAX);
    [[nodiscard]] bool isOpen() const;

private:
    QLocalSocket& m_socket;
};

[[nodiscard]] Reply failedReply(const SqlError& error);

} // namespace freshet::client::link
