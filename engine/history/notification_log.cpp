#include "engine/history/notification_log.h"

#include "engine/history/conditions.h"
#include "engine/history/file.h"
#include "engine/history/limits.h"
#include "engine/history/query_record.h"
#include "engine/history/setting.h"

namespace freshet::history {
namespace {

constexpr const char* notificationColumns =
    "SELECT id, uuid, integration, integration_name, source, source_info, message, created, due, "
    "attempt, status, processed, error FROM ";

std::vector<Notification> readNotifications(Cursor rows)
{
    std::vector<Notification> found;
    while (rows.next()) {
        Notification& n = found.emplace_back();
        rows.read(n.id, n.uuid, n.integration, n.integrationName, n.message.source,
                  n.message.sourceInfo, n.message.text, n.created, n.due, n.attempt, n.status,
                  n.processed, n.error);
    }
    return found;
}

std::string obstacleIn(Sqlite& sqlite, const catalog::Object& object)
{
    const auto& integration = std::get<catalog::Integration>(object.detail);
    if (integration.type != "WEBHOOK")
        return "Freshet sends to webhooks only, not to an integration of type " + integration.type;
    if (!integration.enabled)
        return "the integration is not enabled";
    const auto sends = sqlite.value<double>("SELECT value FROM facts WHERE name = ?",
                                            std::string(settings::sendNotifications.name));
    return sends > 0 ? "" : "sending is off in this workspace";
}

} // namespace

std::string_view sourceName(MessageSource source)
{
    constexpr std::string_view names[] = {"STORED_PROCEDURE", "TASK", "SNOWPIPE", "DYNAMIC_TABLE"};
    return names[static_cast<int>(source)];
}

std::string_view deliveryName(Delivery delivery)
{
    constexpr std::string_view names[] = {"QUEUED", "SUCCESS", "RETRIABLE_FAILURE", "FAILURE",
                                          "NOT_SENT"};
    return names[static_cast<int>(delivery)];
}

std::string NotificationLog::obstacle(const catalog::Object& integration) const
{
    std::string found;
    m_file.read([&](Sqlite& sqlite) { found = obstacleIn(sqlite, integration); });
    return found;
}

bool NotificationLog::post(const catalog::Object& integration, const Message& message)
{
    return add(integration, message, [](Sqlite&) {});
}

bool NotificationLog::post(const catalog::Object& integration, const Message& message,
                           const Incident& incident, bool begins)
{
    return add(integration, message, [&](Sqlite& sqlite) {
        sqlite.run(begins ? "REPLACE INTO incidents VALUES (?, ?, ?)"
                          : "DELETE FROM incidents WHERE integration = ? AND kind = ? AND name = ?",
                   incident.integration, incident.kind, incident.table);
    });
}

bool NotificationLog::add(const catalog::Object& integration, const Message& message,
                          const std::function<void(Sqlite&)>& alongside)
{
    const Instant now = m_clock.now();
    std::optional<Instant> due;
    const bool written = m_file.write([&](Sqlite& sqlite) {
        const std::string why = obstacleIn(sqlite, integration);
        due = why.empty() ? std::optional(now) : std::nullopt;
        sqlite.run("INSERT INTO notifications VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, NULL, ?)",
                   newQueryId(), integration.id, integration.name, message.source,
                   message.sourceInfo, message.text, now, due,
                   due ? Delivery::Queued : Delivery::NotSent, why);
        alongside(sqlite);
    });
    ++m_cursor;
    if (const std::lock_guard lock(m_listening); written && due && m_listener)
        m_listener();
    return written;
}

void NotificationLog::onQueued(std::function<void()> listener)
{
    const std::lock_guard lock(m_listening);
    m_listener = std::move(listener);
}

std::vector<Notification> NotificationLog::waiting() const
{
    std::vector<Notification> found;
    m_file.read([&](Sqlite& sqlite) {
        found = readNotifications(
            sqlite.query(std::string(notificationColumns) +
                         "notifications WHERE id IN (SELECT min(id) FROM notifications WHERE due "
                         "IS NOT NULL GROUP BY integration)"));
    });
    return found;
}

bool NotificationLog::settle(const Notification& n)
{
    const bool written = m_file.write([&](Sqlite& sqlite) {
        sqlite.run("UPDATE notifications SET due = ?, attempt = ?, status = ?, processed = ?, "
                   "error = ? WHERE id = ?",
                   n.due, n.attempt, n.status, n.processed, n.error, n.id);
        if (n.due) {
            sqlite.run("INSERT INTO failed_attempts VALUES (?, ?, ?, ?)", n.id, n.attempt,
                       n.processed, n.error);
        }
    });
    ++m_cursor;
    return written;
}

std::vector<Notification> NotificationLog::find(const NotificationFilter& filter) const
{
    // A message's own row stands for its last attempt, or for the next if it waits.
    constexpr const char* attempts =
        "(SELECT id, uuid, integration, integration_name, source, source_info, message, created, "
        "due, attempt + (due IS NOT NULL) AS attempt, iif(due IS NULL, status, 0) AS status, "
        "iif(due IS NULL, processed, NULL) AS processed, iif(due IS NULL, error, '') AS error "
        "FROM notifications UNION ALL "
        "SELECT id, uuid, integration, integration_name, source, source_info, message, created, "
        "due, a.attempt, 2, a.processed, a.error "
        "FROM notifications JOIN failed_attempts a ON notification = id)";
    Conditions where;
    where.add("integration = ?", filter.integration);
    where.add("integration_name = ? COLLATE NOCASE", filter.integrationName);
    where.add("created >= ?", filter.from);
    where.add("created <= ?", filter.to);
    std::vector<Notification> found;
    m_file.read([&](Sqlite& sqlite) {
        found = readNotifications(where.query(sqlite,
                                              std::string(notificationColumns) +
                                                  (filter.eachAttempt ? attempts : "notifications"),
                                              "id DESC, attempt DESC", filter.limit));
    });
    return found;
}

std::set<Incident> NotificationLog::incidents() const
{
    std::set<Incident> found;
    m_file.read([&](Sqlite& sqlite) {
        for (Cursor rows = sqlite.query("SELECT * FROM incidents"); rows.next();) {
            Incident incident;
            rows.read(incident.integration, incident.kind, incident.table);
            found.insert(std::move(incident));
        }
    });
    return found;
}

void NotificationLog::trim(const Limits& limits)
{
    trimOldest(m_file, limits, {"notifications", "created", limits.queries, "due IS NULL"});
}

} // namespace freshet::history
