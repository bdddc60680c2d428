#include "engine/client/link/wire.h"

#include <QDeadlineTimer>
#include <QLocalSocket>

namespace freshet::client::link {

void Wire::send(Message message)
{
    constexpr int patienceMs = 60'000; // For a reader that has been stopped.
    const std::string text = encoded(std::move(message));
    const std::uint64_t length = text.size();
    if (isOpen()) {
        m_socket.write(reinterpret_cast<const char*>(&length), sizeof length);
        m_socket.write(text.data(), std::ssize(text));
    }
    while (isOpen() && m_socket.bytesToWrite() > 0) {
        if (!m_socket.waitForBytesWritten(patienceMs) && m_socket.bytesToWrite() > 0)
            m_socket.abort();
    }
}

std::optional<Message> Wire::receive(std::chrono::milliseconds patience, std::uint64_t limit)
{
    const QDeadlineTimer deadline(patience);
    const auto has = [&](std::uint64_t count) {
        while (static_cast<std::uint64_t>(m_socket.bytesAvailable()) < count) {
            if (!isOpen() || !m_socket.waitForReadyRead(static_cast<int>(deadline.remainingTime())))
                return static_cast<std::uint64_t>(m_socket.bytesAvailable()) >= count;
        }
        return true;
    };
    std::uint64_t length = 0;
    if (!has(sizeof length))
        return {};
    m_socket.peek(reinterpret_cast<char*>(&length), sizeof length);
    std::optional<Message> message;
    if (length <= std::min<std::uint64_t>(limit, INT64_MAX)) {
        if (!has(sizeof length + length))
            return {};
        m_socket.skip(sizeof length);
        const QByteArray bytes = m_socket.read(static_cast<qint64>(length));
        message = decoded({bytes.data(), static_cast<std::size_t>(bytes.size())});
    }
    if (!message)
        m_socket.abort();
    return message;
}

bool Wire::isOpen() const
{
    return m_socket.state() == QLocalSocket::ConnectedState;
}

} // namespace freshet::client::link
