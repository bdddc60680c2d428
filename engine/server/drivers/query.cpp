#include "engine/server/drivers/query.h"

#include "engine/history/query_record.h"

namespace freshet::server::drivers {

Query::Query(std::int64_t session, std::string requestId, bool asynchronous)
    : id(history::newQueryId()), session(session), requestId(std::move(requestId)),
      asynchronous(asynchronous)
{
}

void Query::cancel()
{
    const std::lock_guard lock(m_mutex);
    m_cancelled = true;
    if (m_running)
        m_running->cancel();
}

void Query::runUnder(Cancellation* cancellation)
{
    const std::lock_guard lock(m_mutex);
    m_running = cancellation;
    if (m_running && m_cancelled)
        m_running->cancel();
}

const Outcome* Query::outcome(std::chrono::milliseconds patience) const
{
    const std::shared_future<Outcome> own = m_outcome; // Each thread must wait on its own copy.
    return own.wait_for(patience) == std::future_status::ready ? &own.get() : nullptr;
}

std::pair<QueryPtr, bool> Queries::open(std::int64_t session, const std::string& requestId,
                                        bool asynchronous)
{
    auto query = std::make_shared<Query>(session, requestId, asynchronous);
    const std::lock_guard lock(m_mutex);
    if (!requestId.empty()) {
        if (const auto [held, fresh] = m_byRequest.emplace(std::pair(session, requestId), query);
            !fresh)
            return {held->second, false};
    }
    m_byId.emplace(query->id, query);
    return {query, true};
}

void Queries::finish(const QueryPtr& query, Outcome outcome)
{
    constexpr std::size_t bytesOfAColumn = 1000;
    std::size_t bytes = memberOf(outcome.data, "rowtype").size() * bytesOfAColumn;
    for (const Chunk& chunk : outcome.chunks)
        bytes += chunk.text.size();
    if (outcome.rows)
        bytes += bytes + outcome.rows->rows.size() * outcome.rows->columns.size() * sizeof(Value);

    const std::lock_guard lock(m_mutex);
    query->finish(std::move(outcome));
    m_byId.emplace(query->id, query);
    while (!m_finished.empty() &&
           (m_finished.size() >= m_limits.keptQueries || m_bytes + bytes > m_limits.keptBytes)) {
        const auto& [oldest, size] = m_finished.front();
        m_bytes -= size;
        m_byId.erase(oldest->id);
        m_byRequest.erase({oldest->session, oldest->requestId});
        m_finished.pop_front();
    }
    m_finished.emplace_back(query, bytes);
    m_bytes += bytes;
}

QueryPtr Queries::find(const std::string& id) const
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_byId.find(id);
    return found == m_byId.end() ? nullptr : found->second;
}

QueryPtr Queries::findRequest(std::int64_t session, const std::string& requestId) const
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_byRequest.find({session, requestId});
    return found == m_byRequest.end() ? nullptr : found->second;
}

} // namespace freshet::server::drivers
