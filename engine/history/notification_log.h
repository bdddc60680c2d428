// Messages for notification integrations: those that wait to be sent, and what came of the others.
#pragma once

#include "engine/catalog/object.h"

#include <atomic>
#include <functional>
#include <mutex>
#include <set>

namespace freshet::history {

class File;
class Sqlite;
struct Limits;

// The values of these three are in the file: only append.
enum class MessageSource : std::uint8_t { StoredProcedure, Task, Snowpipe, DynamicTable };
enum class Delivery : std::uint8_t { Queued, Success, RetriableFailure, Failure, NotSent };
enum class IncidentKind : std::uint8_t { RefreshFailure, Lag };

// As NOTIFICATION_HISTORY spells them.
[[nodiscard]] std::string_view sourceName(MessageSource source);
[[nodiscard]] std::string_view deliveryName(Delivery delivery);

struct Message {
    MessageSource source = MessageSource::StoredProcedure;
    std::string sourceInfo; // A canonical JSON object.
    std::string text;
};

struct Notification {
    std::int64_t id = 0;
    std::string uuid;
    ObjectId integration{};
    std::string integrationName;
    Message message;
    Instant created;
    std::optional<Instant> due; // Of the next attempt, if there is to be one.
    // Of the last attempt.
    std::int64_t attempt = 0;
    Delivery status = Delivery::Queued;
    std::optional<Instant> processed;
    std::string error;
};

// A trouble that an integration has been told of, and whose end it has not.
struct Incident {
    ObjectId integration{};
    IncidentKind kind = IncidentKind::RefreshFailure;
    std::string table; // By name, so that a replacement can end it.
    bool operator<(const Incident& other) const
    {
        return std::tie(integration, kind, table) <
               std::tie(other.integration, other.kind, other.table);
    }
};

struct NotificationFilter {
    std::optional<ObjectId> integration;
    std::optional<std::string> integrationName; // In any case.
    std::optional<Instant> from;                // Of its creation, both included.
    std::optional<Instant> to;
    std::optional<std::int64_t> limit;
    bool eachAttempt = false; // With one more for an attempt that is yet to come.
};

class NotificationLog {
public:
    NotificationLog(File& file, const Clock& clock) : m_file(file), m_clock(clock) {}

    // Why a message for `integration` would only be recorded. Empty if it would be sent.
    [[nodiscard]] std::string obstacle(const catalog::Object& integration) const;
    // Queues the message or, if there is an obstacle, records it for good. False if the file fails.
    bool post(const catalog::Object& integration, const Message& message);
    // The same, and in one write with it the incident begins or ends.
    bool post(const catalog::Object& integration, const Message& message, const Incident& incident,
              bool begins);
    // Called after a message has been queued, on the thread that queued it.
    void onQueued(std::function<void()> listener);

    // For each integration, the oldest message that waits.
    [[nodiscard]] std::vector<Notification> waiting() const;
    // Records its last attempt, and when the next is due. False if the file fails.
    bool settle(const Notification& notification);

    // Newest first.
    [[nodiscard]] std::vector<Notification> find(const NotificationFilter& filter) const;
    [[nodiscard]] std::set<Incident> incidents() const;
    // Grows with every record.
    [[nodiscard]] std::int64_t cursor() const { return m_cursor; }

    // Keeps what waits.
    void trim(const Limits& limits);

private:
    bool add(const catalog::Object& integration, const Message& message,
             const std::function<void(Sqlite&)>& alongside);

    File& m_file;
    const Clock& m_clock;
    std::atomic<std::int64_t> m_cursor = 0;
    std::mutex m_listening;
    std::function<void()> m_listener;
};

} // namespace freshet::history
