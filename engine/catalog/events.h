// Logs and events, on their way to the event table that is active for their source.
#pragma once

#include "engine/base/result_set.h"
#include "engine/catalog/catalog.h"

#include <mutex>
#include <span>

namespace freshet::catalog {

class Store;

// SNOWFLAKE.TELEMETRY.EVENTS. It is built in, and yet has stored rows, so its id is in the file.
inline constexpr ObjectId defaultEventTable{std::int64_t{1} << 39U};

// In the order of LogLevel.
[[nodiscard]] std::span<const std::string_view> logLevelNames();
[[nodiscard]] std::optional<LogLevel> logLevelNamed(std::string_view name);
// Gives a table the columns that all event tables have.
void layOutEventTable(Object& table);

// The nearest of `source`, its containers and the account that sets the field. Null if none does.
template <typename T>
[[nodiscard]] ObjectPtr setterOf(const Catalog& catalog, ObjectId source,
                                 std::optional<T> Telemetry::*field)
{
    for (ObjectPtr object = catalog.get(source); object; object = catalog.get(object->parent)) {
        if (object->telemetry.*field)
            return object;
    }
    const ObjectPtr whole = catalog.accountObject();
    return whole && whole->telemetry.*field ? whole : nullptr;
}

struct Event {
    enum class Kind { Log, Event };
    using Attributes = std::map<std::string, std::string>; // Of text.

    ObjectId source = account;
    Kind kind = Kind::Event;
    LogLevel level = LogLevel::Info;
    std::string name;  // Of an event.
    std::string scope; // Of a log.
    std::string value; // Canonical JSON.
    Attributes resource;
    Attributes attributes;
    std::optional<LogLevel> sessionLevel; // It counts if it lets through more than the source's.
};

// Safe on several threads.
class EventLog {
public:
    explicit EventLog(Store& store);

    // Queues the event if its level is asked for. It belongs to no transaction.
    void write(Event event);
    // Stores what is queued, but for tables that a transaction has locked. Never raises.
    void flush();

private:
    void append(ObjectId table);

    Store& m_store;
    std::mutex m_flushing;
    std::mutex m_mutex; // Guards the rest.
    std::map<ObjectId, std::vector<Row>> m_queued;
    bool m_overflowed = false;
};

} // namespace freshet::catalog
