// The refreshes of several tables for one moment, each after the tables that it reads.
#pragma once

#include "engine/catalog/graph.h"
#include "engine/schedule/claims.h"
#include "engine/schedule/runner.h"

namespace freshet::schedule {

using GraphPtr = std::shared_ptr<const catalog::Graph>;
using ClaimSet = std::map<ObjectId, Claims::Claim>;

class Wave {
public:
    // `claims` has every table that is pipelined with one of its own, and was taken before
    // `moment`, whose graph is `graph`. Each claim is given up as soon as its table is done.
    Wave(Runner& runner, const Clock& clock, GraphPtr graph, catalog::Moment moment,
         history::Trigger trigger, ClaimSet claims);
    Wave(const Wave&) = delete;
    Wave& operator=(const Wave&) = delete;
    ~Wave();

    // Commits, all at once, the tables that have nothing new. Returns those that can run next.
    [[nodiscard]] std::vector<ObjectId> begin();
    // Safe on several threads. Returns the tables that waited only for this one.
    [[nodiscard]] std::vector<ObjectId> run(ObjectId table, const Cancellation& caller);
    // The whole wave, on this thread. Raises only if `caller` stops it.
    void runAll(const Cancellation& caller);

    // These are for a wave that has ended.
    [[nodiscard]] const catalog::Graph& graph() const { return *m_graph; }
    [[nodiscard]] const catalog::Moment& moment() const { return m_moment; }
    [[nodiscard]] const Attempt& attempt(ObjectId table) const { return m_steps.at(table).attempt; }
    void raiseFirstError() const;
    // The version of each of `tables` for this moment.
    [[nodiscard]] std::map<ObjectId, storage::Version>
    versions(const std::vector<ObjectId>& tables, const std::vector<ObjectId>& pipelined) const;

private:
    struct Step {
        Attempt attempt;
        Claims::Claim claim;
        std::vector<ObjectId> after;
        std::vector<ObjectId> before;
        std::size_t waiting = 0;
        Instant readyOn;
    };

    void finish(ObjectId table, std::vector<ObjectId>& ready);
    [[nodiscard]] std::string nameOf(ObjectId table) const;

    Runner& m_runner;
    const Clock& m_clock;
    GraphPtr m_graph;
    catalog::Moment m_moment;
    std::vector<ObjectId> m_order;
    std::map<ObjectId, Step> m_steps;
    std::mutex m_mutex; // Guards what finish() changes in the steps that wait.
};

} // namespace freshet::schedule
