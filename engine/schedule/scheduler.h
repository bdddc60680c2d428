// Decides when each dynamic table refreshes, runs the refreshes and puts them on record.
#pragma once

#include "engine/base/result_set.h"
#include "engine/refresh/refresher.h"

namespace freshet::catalog {
class Graph;
}
namespace freshet::history {
class History;
}

namespace freshet::schedule {

class Timeline;
class UsageWatch;
class Warehouses;

using Publish = decltype(refresh::Job::publish);

// Safe on several threads. It takes Store::onCatalogChange for as long as it lives, so a statement
// that changes a lag or drops a table only has to commit.
class Scheduler {
public:
    // Unless `enabled`, nothing refreshes or runs of its own accord.
    Scheduler(catalog::Store& store, refresh::Refresher& refresher, history::History& history,
              Clock& clock, bool enabled);
    ~Scheduler(); // Cancels the refreshes under way, and waits for them.

    // ALTER DYNAMIC TABLE ... REFRESH: these and all upstream of them, at one data timestamp.
    // Returns the statement's result. Raises the first error, once every run is on record.
    [[nodiscard]] ResultSet refresh(const std::vector<ObjectId>& tables,
                                    const Cancellation& cancellation);
    // The first fill of a table that is not in the catalog yet, after its upstream tables.
    // If it raises, `publish` has not been committed. INITIALIZE = ON_SCHEDULE needs no call.
    void fill(const catalog::Object& table, const Publish& publish,
              const Cancellation& cancellation);

    // Each commits, with its cascade downstream. Doing it twice changes nothing.
    void suspend(ObjectId table);
    // Returns a notice if the table stays suspended, because a table upstream is.
    std::optional<std::string> resume(ObjectId table);
    // Stops the refresh that has this query id. False when none is running.
    bool cancel(const std::string& queryId);

    // SYSTEM$WAIT. Moves a simulated clock through all that falls due, in order; else sleeps.
    void wait(Duration duration, const Cancellation& cancellation);

    // Runs `chore` once in each period of either clock. What it raises is logged.
    using Chore = std::function<void(const Cancellation&)>;
    void every(Duration period, std::string name, Chore chore);

    [[nodiscard]] Timeline& timeline() const;
    [[nodiscard]] Warehouses& warehouses() const;
    [[nodiscard]] UsageWatch& usage() const;

    [[nodiscard]] bool isEnabled() const;
    // The query id of each refresh under way.
    [[nodiscard]] std::map<ObjectId, std::string> running() const;
    // Shared with the scheduler, so it costs nothing while the catalog stays the same.
    [[nodiscard]] std::shared_ptr<const catalog::Graph>
    graph(const catalog::SnapshotPtr& snapshot) const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace freshet::schedule
