#include "engine/catalog/events.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/catalog/transaction.h"
#include "engine/storage/row_feed.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace freshet::catalog {
namespace {

constexpr std::size_t mostQueuedEvents = 1'000'000;

constexpr std::string_view levelNames[] = {"TRACE", "DEBUG", "INFO", "WARN",
                                           "ERROR", "FATAL", "OFF"};

constexpr std::pair<const char*, Type> eventColumns[] = {{"TIMESTAMP", types::ntz},
                                                         {"START_TIMESTAMP", types::ntz},
                                                         {"OBSERVED_TIMESTAMP", types::ntz},
                                                         {"TRACE", types::object},
                                                         {"RESOURCE", types::object},
                                                         {"RESOURCE_ATTRIBUTES", types::object},
                                                         {"SCOPE", types::object},
                                                         {"SCOPE_ATTRIBUTES", types::object},
                                                         {"RECORD_TYPE", types::text},
                                                         {"RECORD", types::object},
                                                         {"RECORD_ATTRIBUTES", types::object},
                                                         {"VALUE", types::variant},
                                                         {"EXEMPLARS", types::array}};

// Events went by LOG_LEVEL before Snowflake had LOG_EVENT_LEVEL, and scripts still set either.
LogLevel thresholdFor(const Catalog& catalog, const Event& event)
{
    const auto inherited = [&](std::optional<LogLevel> Telemetry::*field) {
        const ObjectPtr holder = setterOf(catalog, event.source, field);
        return holder ? holder->telemetry.*field : std::nullopt;
    };
    std::optional<LogLevel> level;
    if (event.kind == Event::Kind::Event)
        level = inherited(&Telemetry::logEventLevel);
    if (!level)
        level = inherited(&Telemetry::logLevel);
    return std::min(level.value_or(LogLevel::Off), event.sessionLevel.value_or(LogLevel::Off));
}

// A setting whose table has gone is passed over, so that nothing is lost.
std::optional<ObjectId> activeEventTable(const Catalog& catalog, ObjectId source)
{
    for (const ObjectId start : {source, account}) {
        const ObjectPtr holder = setterOf(catalog, start, &Telemetry::eventTable);
        if (!holder)
            break;
        const Input name = holder->telemetry.eventTable.value_or(Input());
        if (name == Input())
            return {};
        if (const ObjectPtr table = catalog.find(name); table && table->is(TableForm::Event))
            return table->id;
    }
    return defaultEventTable;
}

Value attributesValue(Event::Attributes attributes)
{
    std::erase_if(attributes, [](const auto& entry) { return entry.second.empty(); });
    for (auto& [key, text] : attributes)
        text = json::fromText(text);
    return attributes.empty() ? Value() : json::fromFields(attributes);
}

void addSource(const Catalog& catalog, const Object& source, Event::Attributes& resource)
{
    std::vector<std::string> path = catalog.path(source);
    path.resize(2);
    resource.insert({{"snow.database.name", path[0]}, {"snow.schema.name", path[1]}});
    if (source.kind() == Kind::Pipe) {
        resource.emplace("snow.pipe.name", source.name);
        return;
    }
    std::string type = upper(kindName(source.kind()));
    std::ranges::replace(type, ' ', '_');
    resource.insert({{"snow.executable.name", source.name},
                     {"snow.executable.type", type},
                     {"snow.owner.name", source.owner},
                     {"snow.owner.type", "ROLE"}});
}

Row eventRow(Event event, Instant now)
{
    const bool isLog = event.kind == Event::Kind::Log;
    const Value time = instantValue(now);
    const std::string severity(levelNames[static_cast<int>(event.level)]);
    return {time,
            {},
            isLog ? time : Value(),
            {},
            {},
            attributesValue(std::move(event.resource)),
            attributesValue({{"name", event.scope}}),
            {},
            std::string(isLog ? "LOG" : "EVENT"),
            attributesValue({{"name", event.name}, {"severity_text", severity}}),
            attributesValue(std::move(event.attributes)),
            event.value.empty() ? Value() : Value(std::move(event.value)),
            {}};
}

} // namespace

std::span<const std::string_view> logLevelNames()
{
    return levelNames;
}

std::optional<LogLevel> logLevelNamed(std::string_view name)
{
    for (const std::string_view& level : levelNames) {
        if (equalsIgnoringCase(level, name))
            return static_cast<LogLevel>(&level - levelNames);
    }
    return {};
}

void layOutEventTable(Object& table)
{
    std::get<Table>(table.detail).form = TableForm::Event;
    for (const auto& [name, type] : eventColumns)
        table.columns.push_back({++table.lastColumnId, name, type});
}

EventLog::EventLog(Store& store) : m_store(store)
{
    const SnapshotPtr snapshot = store.snapshot();
    if (snapshot->tables->contains(defaultEventTable))
        return;
    Transaction transaction(store);
    transaction.createTable(snapshot->catalog->get(defaultEventTable)->stored());
    transaction.commit();
}

void EventLog::write(Event event)
{
    const std::shared_ptr<const Catalog> catalog = m_store.snapshot()->catalog;
    if (event.level == LogLevel::Off || event.level < thresholdFor(*catalog, event))
        return;
    const std::optional<ObjectId> table = activeEventTable(*catalog, event.source);
    if (!table)
        return;
    if (const ObjectPtr source = catalog->get(event.source))
        addSource(*catalog, *source, event.resource);
    Row row = eventRow(std::move(event), m_store.clock().now());

    const std::lock_guard lock(m_mutex);
    std::vector<Row>& queue = m_queued[*table];
    if (queue.size() < mostQueuedEvents)
        queue.push_back(std::move(row));
    else if (!std::exchange(m_overflowed, true))
        spdlog::error("Events are being lost: a transaction keeps their event table locked");
}

void EventLog::append(ObjectId table)
try {
    Transaction transaction(m_store);
    transaction.lock(table, {});
    ResultSet given;
    {
        const std::lock_guard lock(m_mutex);
        given.rows = std::move(m_queued.extract(table).mapped());
    }
    const ObjectPtr object = transaction.view()->catalog->get(table);
    if (!object)
        return;
    std::vector<std::string> fields;
    for (const Column& column : object->columns) {
        fields.push_back(fmt::format("c{0} AS o{0}", fields.size()));
        given.columns.push_back({column.name, column.type});
    }
    const storage::RowFeed feed(std::move(given));
    transaction.append(object->stored(), "SELECT " + join(fields, ", ") + " FROM " + feed.sql(),
                       storage::Width::Narrow);
    transaction.commit();
} catch (const SqlError& error) {
    if (error.code != ErrorCode::LockTimeout)
        spdlog::error("Events could not be stored: {}", error.message);
}

void EventLog::flush()
{
    // Taken even if nothing is queued: another thread may be storing this one's events.
    const std::lock_guard alone(m_flushing);
    std::vector<ObjectId> tables;
    {
        const std::lock_guard lock(m_mutex);
        for (const auto& [table, rows] : m_queued)
            tables.push_back(table);
    }
    for (const ObjectId table : tables)
        append(table);
}

} // namespace freshet::catalog
