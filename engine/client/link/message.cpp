#include "engine/client/link/message.h"

#include <cstring>
#include <stdexcept>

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
    std::string text;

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

std::string encoded(Message message)
{
    Parts<Written> parts;
    parts.all(message);
    return std::move(parts.bytes.text);
}

std::optional<Message> decoded(std::string_view bytes)
try {
    Parts<Unread> parts{{bytes}};
    Message message;
    parts.all(message);
    return message;
} catch (const std::length_error&) {
    return {};
}

Reply failedReply(const SqlError& error)
{
    return {Failure{error, withHint(error)}};
}

} // namespace freshet::client::link
