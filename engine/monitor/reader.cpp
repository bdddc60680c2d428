#include "engine/monitor/reader.h"

#include "engine/base/text.h"
#include "engine/monitor/loading.h"
#include "engine/monitor/objects.h"
#include "engine/monitor/records.h"
#include "engine/monitor/routines.h"
#include "engine/monitor/streams.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::monitor {
namespace {

using namespace std::chrono_literals;

std::pair<ObjectId, Freshness> parseFreshness(const Record& record)
{
    return {record.integer("ID").value(),
            {.targetLagText = record.text("TARGET_LAG"),
             .targetLag = record.duration("TARGET_LAG_SEC", 1s),
             .effectiveLag = record.duration("EFFECTIVE_LAG_SEC", 1s),
             .warehouse = record.text("WAREHOUSE"),
             .configuredMode = record.text("CONFIGURED_REFRESH_MODE"),
             .incremental = record.text("REFRESH_MODE") != "FULL",
             .modeReason = record.text("REFRESH_MODE_REASON"),
             .suspended = record.flag("SUSPENDED"),
             .suspendedReason = record.text("SUSPENDED_REASON"),
             .refreshing = record.flag("REFRESHING"),
             .runningQueryId = record.text("RUNNING_QUERY_ID"),
             .dataTimestamp = record.instant("DATA_TIMESTAMP"),
             .lastState = runState(record, "LAST_STATE"),
             .lastError = record.text("LAST_ERROR"),
             .rootCause = record.integer("ROOT_CAUSE_ID")}};
}

Edge parseEdge(const Record& record)
{
    return {record.integer("SOURCE_ID").value(), record.integer("TARGET_ID").value()};
}

Pulse parsePulse(const Record& record)
{
    return {.cursor = record.integer("CHANGE_CURSOR").value(),
            .now = record.instant("NOW").value(),
            .simulated = record.flag("SIMULATED"),
            .schedulerRunning = record.flag("SCHEDULER_RUNNING"),
            .warning = record.text("WARNING")};
}

} // namespace

Pulse readPulse(client::Connection& connection)
{
    return readView(connection, "FRESHET_ENGINE()", parsePulse).at(0);
}

Snapshot SnapshotReader::read(client::Connection& connection, Detail detail)
{
    constexpr std::size_t manyTables = 100;

    std::map<ObjectId, Freshness> tables;
    for (auto& table : readView(connection, "FRESHET_DYNAMIC_TABLES()", parseFreshness))
        tables.insert(std::move(table));
    if (detail == Detail::Whole || tables.size() < manyTables) {
        catchUp(connection, tables);
        for (auto& [id, table] : tables)
            table.recentRuns = m_recent[id];
    }

    std::vector<Object> objects = readObjects(connection);
    for (Object& object : objects) {
        if (const auto table = tables.find(object.id); table != tables.end())
            object.freshness = std::move(table->second);
    }
    // A dynamic table made between two of these reads waits for the next poll.
    std::erase_if(objects,
                  [](const Object& o) { return o.kind == Kind::DynamicTable && !o.freshness; });
    std::vector<Edge> edges = readView(connection, "FRESHET_EDGES()", parseEdge);
    addPipes(connection, objects, edges);
    addStreams(connection, objects);
    addRoutines(connection, objects, edges);
    return {std::move(objects), std::move(edges)};
}

// A run changes only until it ends. So what is new is the runs with higher ids, and those of the
// tables that are new or had one under way. A read that is cut short leaves that true.
void SnapshotReader::catchUp(client::Connection& connection,
                             const std::map<ObjectId, Freshness>& tables)
{
    constexpr std::size_t mostSingly = 50;

    std::erase_if(m_recent, [&](const auto& entry) {
        return !tables.contains(entry.first) || std::ranges::any_of(entry.second, &Run::pending);
    });
    if (!m_lastRun || tables.size() - m_recent.size() > mostSingly)
        return startOver(connection, tables);

    const std::size_t most = (tables.size() + 1) * recentRunCount;
    std::vector<Run> added = readRuns(
        connection, fmt::format("AFTER_RUN_ID => {}, RESULT_LIMIT => {}", *m_lastRun, most));
    if (added.size() == most)
        return startOver(connection, tables);
    for (Run& run : added) {
        m_lastRun = std::max(*m_lastRun, run.id);
        if (const auto known = m_recent.find(run.table); known != m_recent.end()) {
            putRun(known->second, std::move(run));
            known->second.resize(std::min<std::size_t>(known->second.size(), recentRunCount));
        }
    }
    for (const auto& [id, table] : tables) {
        if (m_recent.contains(id))
            continue;
        m_recent.emplace(id, readRuns(connection, fmt::format("TABLE_ID => {}, RESULT_LIMIT => {}",
                                                              id, recentRunCount)));
    }
}

void SnapshotReader::startOver(client::Connection& connection,
                               const std::map<ObjectId, Freshness>& tables)
{
    // Read first, so that a run recorded meanwhile is seen twice rather than never.
    const std::vector<Run> last = readRuns(connection, "AFTER_RUN_ID => 0, RESULT_LIMIT => 1");
    std::vector<Run> runs =
        readRuns(connection, fmt::format("LAST_PER_TABLE => {}", recentRunCount));
    m_lastRun = last.empty() ? 0 : last.front().id;
    m_recent.clear();
    for (const auto& [id, table] : tables)
        m_recent[id].reserve(recentRunCount);
    for (Run& run : runs)
        m_recent[run.table].push_back(std::move(run));
}

Snapshot readSnapshot(client::Connection& connection)
{
    return SnapshotReader().read(connection);
}

std::vector<ObjectId> readCascade(client::Connection& connection, std::string_view action,
                                  const std::vector<ObjectId>& tables)
{
    std::vector<std::string> ids(tables.size());
    std::ranges::transform(tables, ids.begin(), [](ObjectId id) { return std::to_string(id); });
    return readView(connection,
                    fmt::format("FRESHET_CASCADE(ACTION => {}, TABLE_IDS => '{}')",
                                quoteText(action), join(ids, ",")),
                    [](const Record& record) { return record.integer("TABLE_ID").value(); });
}

} // namespace freshet::monitor
