// Carries messages between a workspace's owner and a guest, each after its length.
#pragma once

#include "engine/client/link/message.h"

#include <chrono>

class QLocalSocket;

namespace freshet::client::link {

// In the workspace's private folder: the key, a line end and the socket's name.
inline constexpr const char* addressFile = "link";
// How soon each side notices a cancellation, or that the other has gone.
inline constexpr std::chrono::milliseconds glance(25);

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

} // namespace freshet::client::link
