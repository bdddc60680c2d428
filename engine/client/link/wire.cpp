#include "engine/client/link/wire.h"

#include <QDeadlineTimer>
#include <QLocalSocket>

#include <cstring>

namespace freshet::client::link {
namespace {

using Length = std::uint64_t;

// Lists each type's parts once, for writing and for reading.
template <typename Bytes>
class Parts {
public:
    Bytes bytes;

    template <typename... Ts>
    void all(Ts&... values)
    {
        (one(values), ...);
    }

private:
    template <typename T>
    void one(T& value) requires std::is_trivially_copyable_v<T>
    {
        bytes.copy(&value, sizeof value);
    }
    template <typename Container>
    void sized(Container& values)
    {
        Length size = values.size();
        one(size);
        values.resize(bytes.checked(size));
    }
    void one(std::string& text)
    {
        sized(text);
        bytes.copy(text.data(), text.size());
    }
    template <typename T>
    void one(std::vector<T>& values)
    {
        sized(values);
        for (T& value : values)
            one(value);
    }
    template <typename... Ts>
    void one(std::variant<Ts...>& value)
    {
        auto index = static_cast<std::uint8_t>(value.index());
        one(index);
        std::size_t at = 0;
        ((at++ == index && index != value.index() ? void(value.template emplace<Ts>()) : void()),
         ...);
        std::visit([this](auto& held) { this->one(held); }, value);
    }
    void one(std::optional<Failure>& failure)
    {
        std::uint8_t present = failure ? 1 : 0;
        one(present);
        if (present == 0)
            return;
        if (!failure)
            failure = Failure{{ErrorCode::Internal, {}}};
        SqlError& error = failure->error;
        all(error.code, error.message, error.span, error.hint, failure->description);
    }
    void one(Settings& s)
    {
        all(s.timeZone, s.weekStart, s.weekOfYearPolicy, s.twoDigitCenturyStart, s.dateInputFormat,
            s.timeInputFormat, s.timestampInputFormat, s.dateOutputFormat, s.timeOutputFormat,
            s.timestampNtzOutputFormat, s.timestampLtzOutputFormat, s.timestampTzOutputFormat);
    }
    void one(Cancel&) {}
    void one(ResultColumn& column) { all(column.name, column.type); }
    void one(Greeting& g) { all(g.version, g.key, g.workspace, g.workingFolder); }
    void one(Request& request) { all(request.sql, request.origin, request.logged); }
    void one(Reply& reply)
    {
        all(reply.failure, reply.result.columns, reply.result.rows, reply.result.settings,
            reply.notices, reply.queryId, reply.elapsed);
    }
};

struct Written {
    std::string text = std::string(sizeof(Length), '\0');

    void copy(const void* from, std::size_t size)
    {
        text.append(static_cast<const char*>(from), size);
    }
    [[nodiscard]] static Length checked(Length count) { return count; }
};

struct Unread {
    std::string_view text;

    void copy(void* to, std::size_t size)
    {
        std::memcpy(to, text.data(), checked(size));
        text.remove_prefix(size);
    }
    // Each element takes a byte at least.
    [[nodiscard]] Length checked(Length count) const
    {
        if (count > text.size())
            throw std::length_error("a message is cut short");
        return count;
    }
};

} // namespace

void Wire::send(Message message)
{
    constexpr int patienceMs = 60'000; // For a reader that has been stopped.
    Parts<Written> parts;
    parts.all(message);
    std::string& text = parts.bytes.text;
    const Length length = text.size() - sizeof(Length);
    std::memcpy(text.data(), &length, sizeof length);
    if (isOpen())
        m_socket.write(text.data(), std::ssize(text));
    while (isOpen() && m_socket.bytesToWrite() > 0) {
        if (!m_socket.waitForBytesWritten(patienceMs) && m_socket.bytesToWrite() > 0)
            m_socket.abort();
    }
}

std::optional<Message> Wire::receive(std::chrono::milliseconds patience, std::uint64_t limit)
{
    const QDeadlineTimer deadline(patience);
    const auto has = [&](Length count) {
        while (static_cast<Length>(m_socket.bytesAvailable()) < count) {
            if (!isOpen() || !m_socket.waitForReadyRead(static_cast<int>(deadline.remainingTime())))
                return static_cast<Length>(m_socket.bytesAvailable()) >= count;
        }
        return true;
    };
    Length length = 0;
    if (!has(sizeof length))
        return {};
    m_socket.peek(reinterpret_cast<char*>(&length), sizeof length);
    try {
        if (length > std::min<Length>(limit, INT64_MAX))
            throw std::length_error("a message is too long");
        if (!has(sizeof length + length))
            return {};
        m_socket.skip(sizeof length);
        const QByteArray bytes = m_socket.read(static_cast<qint64>(length));
        Parts<Unread> parts{{{bytes.data(), static_cast<std::size_t>(bytes.size())}}};
        Message message;
        parts.all(message);
        return message;
    } catch (const std::length_error&) {
        m_socket.abort();
        return {};
    }
}

bool Wire::isOpen() const
{
    return m_socket.state() == QLocalSocket::ConnectedState;
}

Reply failedReply(const SqlError& error)
{
    return {Failure{error, error.message + (error.hint.empty() ? "" : "\nHint: " + error.hint)}};
}

} // namespace freshet::client::link
