#include "engine/schedule/wave.h"

#include "engine/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::schedule {

using history::State;

Wave::Wave(Runner& runner, const Clock& clock, GraphPtr graph, catalog::Moment moment,
           history::Trigger trigger, ClaimSet claims)
    : m_runner(runner), m_clock(clock), m_graph(std::move(graph)), m_moment(std::move(moment))
{
    std::set<ObjectId> tables;
    for (const auto& [id, claim] : claims)
        tables.insert(id);
    m_order = m_graph->inOrder(tables);
    for (const ObjectId id : m_order) {
        const catalog::Graph::Node& node = m_graph->at(id);
        Step step{.attempt = Attempt({node.object, m_moment}, trigger, node.effectiveLag),
                  .claim = std::move(claims.at(id)),
                  .after = node.cyclic ? std::vector<ObjectId>() : m_graph->pipelined(id),
                  .readyOn = m_moment.time};
        step.waiting = step.after.size();
        for (const ObjectId source : step.after)
            m_steps.at(source).before.push_back(id);
        m_steps.emplace(id, std::move(step));
    }
}

Wave::~Wave()
{
    std::vector<const Attempt*> attempts;
    attempts.reserve(m_steps.size());
    for (const auto& [id, step] : m_steps)
        attempts.push_back(&step.attempt);
    m_runner.withdraw(attempts);
}

std::map<ObjectId, storage::Version> Wave::versions(const std::vector<ObjectId>& tables,
                                                    const std::vector<ObjectId>& pipelined) const
{
    std::map<ObjectId, storage::Version> result;
    for (const ObjectId id : tables) {
        // One that does not refresh along is read as it stands, if it has been filled.
        if (m_moment.snapshot->progress(id))
            result[id] = m_moment.snapshot->table(id).version;
    }
    for (const ObjectId id : pipelined)
        result[id] = attempt(id).version;
    return result;
}

std::vector<ObjectId> Wave::begin()
{
    std::vector<Attempt*> unchanged;
    std::vector<ObjectId> ready;
    for (const ObjectId id : m_order) {
        Step& step = m_steps.at(id);
        if (step.waiting > 0)
            continue;
        const catalog::Graph::Node& node = m_graph->at(id);
        step.attempt.job.upstream = versions(node.upstream, step.after);
        if (node.cyclic || !m_runner.findsNothingNew(step.attempt)) {
            ready.push_back(id);
            continue;
        }
        unchanged.push_back(&step.attempt);
        std::vector<ObjectId> laterInOrder;
        finish(id, laterInOrder);
    }
    m_runner.commitUnchanged(unchanged);
    for (const Attempt* done : unchanged)
        m_steps.at(done->run.table).claim.reset();

    // On a simulated clock no time passes in which they could be seen to wait.
    std::vector<Attempt*> waiting;
    for (const ObjectId id : m_order) {
        if (Step& step = m_steps.at(id); step.claim && !m_clock.isSimulated())
            waiting.push_back(&step.attempt);
    }
    if (waiting.size() > 1)
        m_runner.announce(waiting);
    return ready;
}

std::vector<ObjectId> Wave::run(ObjectId table, const Cancellation& caller)
{
    Step& step = m_steps.at(table);
    const catalog::Graph::Node& node = m_graph->at(table);
    std::vector<std::string> failed;
    for (const ObjectId source : step.after) {
        if (!attempt(source).succeeded())
            failed.push_back(displayName(m_graph->at(source).object->name));
    }

    if (node.cyclic) {
        m_runner.reject(step.attempt, State::Failed,
                        SqlError(ErrorCode::Compilation,
                                 "the table reads itself through a cycle of dynamic tables", {},
                                 "Undo the change upstream that closed the cycle."));
    } else if (!failed.empty()) {
        m_runner.reject(
            step.attempt, State::UpstreamFailed,
            SqlError(ErrorCode::UpstreamFailed,
                     fmt::format("Some inputs failed to refresh: [{}].", join(failed, ", "))));
    } else {
        step.attempt.job.upstream = versions(node.upstream, step.after);
        step.attempt.run.queued = std::max(m_clock.now() - step.readyOn, Duration());
        m_runner.run(step.attempt, caller);
    }
    step.claim.reset();
    std::vector<ObjectId> ready;
    finish(table, ready);
    return ready;
}

void Wave::finish(ObjectId table, std::vector<ObjectId>& ready)
{
    const std::lock_guard lock(m_mutex);
    for (const ObjectId reader : m_steps.at(table).before) {
        Step& step = m_steps.at(reader);
        if (--step.waiting > 0)
            continue;
        step.attempt.run.lastDependency = nameOf(table);
        step.readyOn = m_clock.now();
        ready.push_back(reader);
    }
}

void Wave::runAll(const Cancellation& caller)
{
    std::vector<ObjectId> queue = begin();
    for (std::size_t next = 0; next < queue.size(); ++next) {
        caller.check();
        const std::vector<ObjectId> ready = run(queue[next], caller);
        queue.insert(queue.end(), ready.begin(), ready.end());
    }
}

void Wave::raiseFirstError() const
{
    for (const ObjectId id : m_order) {
        // Without its span, which lies in the table's definition and not in the statement.
        if (const std::optional<SqlError>& error = attempt(id).error) {
            throw SqlError(error->code,
                           fmt::format("the refresh of {} failed: {}", nameOf(id), error->message),
                           {}, error->hint);
        }
    }
}

std::string Wave::nameOf(ObjectId table) const
{
    return m_moment.snapshot->catalog->qualifiedName(*m_graph->at(table).object);
}

} // namespace freshet::schedule
