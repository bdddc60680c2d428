// A statement that a driver has sent, and the record from which it fetches the result.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/base/error.h"
#include "engine/base/result_set.h"
#include "engine/server/document.h"

#include <deque>
#include <future>

namespace freshet::server::drivers {

// Rows in JSON, with commas between them and no brackets around.
struct Chunk {
    std::size_t rows = 0;
    std::string text;
};

struct Outcome {
    std::optional<SqlError> error;         // Its message has the position and the hint.
    Json data;                             // All that the driver is told but the rows.
    std::vector<Chunk> chunks;             // The first goes with the answer.
    std::shared_ptr<const ResultSet> rows; // Of an asynchronous query, for RESULT_SCAN.
};

// Safe on several threads.
class Query {
public:
    Query(std::int64_t session, std::string requestId, bool asynchronous);

    const std::string id;
    const std::int64_t session;
    const std::string requestId;
    const bool asynchronous;

    // It takes effect whether or not the query has started.
    void cancel();
    // While a statement of the query runs, and null afterwards.
    void runUnder(Cancellation* cancellation);
    void finish(Outcome outcome) { m_promise.set_value(std::move(outcome)); }

    // Null if it has not finished by then.
    [[nodiscard]] const Outcome* outcome(std::chrono::milliseconds patience = {}) const;

private:
    std::mutex m_mutex;
    bool m_cancelled = false;
    Cancellation* m_running = nullptr;
    std::promise<Outcome> m_promise;
    std::shared_future<Outcome> m_outcome = m_promise.get_future();
};

using QueryPtr = std::shared_ptr<Query>;

// Those under way, and the latest that have finished. Safe on several threads.
class Queries {
public:
    explicit Queries(const Limits& limits) : m_limits(limits) {}

    // A driver that misses an answer sends its request again, which must not run twice. So this
    // gives the query that the session has under that request id, and whether it is new.
    [[nodiscard]] std::pair<QueryPtr, bool> open(std::int64_t session, const std::string& requestId,
                                                 bool asynchronous);
    // Also for one that was not opened here.
    void finish(const QueryPtr& query, Outcome outcome);

    [[nodiscard]] QueryPtr find(const std::string& id) const;
    [[nodiscard]] QueryPtr findRequest(std::int64_t session, const std::string& requestId) const;

private:
    const Limits m_limits;
    mutable std::mutex m_mutex;
    std::map<std::string, QueryPtr> m_byId;
    std::map<std::pair<std::int64_t, std::string>, QueryPtr> m_byRequest;
    std::deque<std::pair<QueryPtr, std::size_t>> m_finished; // With their bytes, oldest first.
    std::size_t m_bytes = 0;
};

} // namespace freshet::server::drivers
