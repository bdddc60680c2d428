#include "engine/schedule/tasks/graph_run.h"

#include "engine/base/secrets.h"

#include <algorithm>

namespace freshet::schedule {

using history::TaskRun;
using history::TaskState;

TaskRun plannedRun(const TaskGraph& graph, ObjectId task, const history::GraphAttempt& attempt,
                   Instant scheduled)
{
    const TaskGraph::Node& node = graph.at(task);
    const std::vector<std::string> path = graph.catalog()->path(*node.object);
    return {.task = task,
            .database = path.at(0),
            .schema = path.at(1),
            .name = path.at(2),
            .definition = redacted(node.task.definition),
            .condition = node.task.condition,
            .attempt = attempt,
            .state = TaskState::Scheduled,
            .scheduled = scheduled};
}

const TaskRun* firstFailure(const std::vector<const TaskRun*>& runs)
{
    const auto rank = [](const TaskRun* run) {
        return std::tuple(run->state == TaskState::Cancelled, run->end, run->id);
    };
    const TaskRun* first = nullptr;
    for (const TaskRun* run : runs) {
        if (isFailure(run->state) && (!first || rank(run) < rank(first)))
            first = run;
    }
    return first;
}

GraphRun::GraphRun(TaskGraphPtr graph, history::GraphAttempt attempt)
    : m_graph(std::move(graph)), m_attempt(std::move(attempt)),
      m_members(m_graph->withDependents(m_attempt.root))
{
}

// A suspended task is passed over: a child waits for those of its parents that run, and needs one.
bool GraphRun::isReady(const TaskGraph::Node& node) const
{
    if (node.object->id == m_attempt.root)
        return true;
    bool follows = false;
    for (const ObjectId parent : node.task.predecessors) {
        if (parent != m_attempt.root && !m_graph->at(parent).task.resumedOn)
            continue;
        const auto run = m_runs.find(parent);
        if (run == m_runs.end() || run->second.state != TaskState::Succeeded)
            return false;
        follows = true;
    }
    return follows && node.task.resumedOn;
}

TaskCall GraphRun::call(ObjectId task, Instant now)
{
    const bool first = task == m_attempt.root && m_attempt.number == 1;
    TaskCall result{m_graph, plannedRun(*m_graph, task, m_attempt, first ? m_attempt.origin : now)};
    result.run.state = TaskState::Executing;
    for (const ObjectId parent : m_graph->at(task).task.predecessors) {
        if (const auto run = m_runs.find(parent); run != m_runs.end())
            result.predecessors[run->second.name] = run->second.returnValue;
    }
    m_runs[task] = result.run;
    return result;
}

std::vector<TaskCall> GraphRun::advance(Instant now)
{
    std::vector<TaskCall> calls;
    for (const ObjectId id : m_members) {
        if (!m_runs.contains(id) && isReady(m_graph->at(id)))
            calls.push_back(call(id, now));
    }
    const TaskGraph::Node* finalizer = m_graph->find(root().finalizer);
    if (finalizer && finalizer->task.resumedOn && !m_runs.contains(root().finalizer) &&
        !isExecuting() && m_runs.at(m_attempt.root).state != TaskState::Skipped)
        calls.push_back(call(root().finalizer, now));
    return calls;
}

bool GraphRun::isExecuting() const
{
    return std::ranges::any_of(m_members, [&](ObjectId id) { return isExecuting(id); });
}

bool GraphRun::isExecuting(ObjectId task) const
{
    const auto run = m_runs.find(task);
    return run != m_runs.end() && run->second.state == TaskState::Executing;
}

const TaskRun& GraphRun::verdict() const
{
    std::vector<const TaskRun*> runs;
    runs.reserve(m_runs.size());
    for (const auto& [id, run] : m_runs)
        runs.push_back(&run);
    const TaskRun* failed = firstFailure(runs);
    return failed ? *failed : m_runs.at(m_attempt.root);
}

void GraphRun::retry(history::TaskCause cause)
{
    m_runs.erase(root().finalizer);
    std::erase_if(m_runs, [](const auto& entry) { return isFailure(entry.second.state); });
    ++m_attempt.number;
    m_attempt.cause = cause;
}

} // namespace freshet::schedule
