// Runs single refreshes: on their warehouse, within its timeout, and on record.
#pragma once

#include "engine/history/run.h"
#include "engine/refresh/refresher.h"

namespace freshet::history {
class RunLog;
}

namespace freshet::schedule {

class Warehouses;

// A refresh from its job to its record.
struct Attempt {
    refresh::Job job;
    history::Run run;
    storage::Version version = 0; // The table's for the job's moment, after a success.
    std::optional<SqlError> error;

    Attempt(refresh::Job job, history::Trigger trigger, std::optional<std::chrono::seconds> lag);
    [[nodiscard]] bool succeeded() const { return run.state == history::State::Succeeded; }
};

// Safe on several threads. The caller holds the claim on each table that it passes in.
class Runner {
public:
    Runner(catalog::Store& store, refresh::Refresher& refresher, history::RunLog& log,
           Warehouses& warehouses);

    // Whether the attempt succeeds with NO_DATA. Those that do are then committed together.
    [[nodiscard]] bool findsNothingNew(Attempt& attempt);
    void commitUnchanged(const std::vector<Attempt*>& attempts);

    // A failure is left in the attempt. A first fill goes on record only if it succeeds, since
    // otherwise its table never existed.
    void run(Attempt& attempt, const Cancellation& caller);
    // Ends an attempt that cannot run.
    void reject(Attempt& attempt, history::State state, const SqlError& error);
    // Puts attempts on record as SCHEDULED, and takes those off again that never started.
    void announce(const std::vector<Attempt*>& attempts);
    void withdraw(const std::vector<const Attempt*>& attempts);
    void skip(const std::vector<Attempt>& attempts);

    bool cancel(const std::string& queryId);
    // The query id of each refresh under way.
    [[nodiscard]] std::map<ObjectId, std::string> running() const;

private:
    struct Active {
        std::string queryId;
        Cancellation* cancellation = nullptr;
    };

    [[nodiscard]] refresh::Outcome execute(Attempt& attempt, const Cancellation& caller);
    void succeed(Attempt& attempt, const refresh::Outcome& outcome);
    void fail(Attempt& attempt, history::State state, const SqlError& error);
    void count(const Attempt& attempt);

    catalog::Store& m_store;
    refresh::Refresher& m_refresher;
    history::RunLog& m_log;
    Warehouses& m_warehouses;

    mutable std::mutex m_mutex;
    std::map<ObjectId, Active> m_active;
};

} // namespace freshet::schedule
