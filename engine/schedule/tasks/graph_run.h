// One run of a graph of tasks, through all its attempts: what has run, and what may run next.
#pragma once

#include "engine/history/task_log.h"
#include "engine/schedule/tasks/task_graph.h"

namespace freshet::schedule {

// What one task's session knows of its run.
struct TaskCall {
    TaskGraphPtr graph;
    history::TaskRun run;
    // The return value of each task that it runs after, by name.
    std::map<std::string, std::optional<std::string>> predecessors;

    [[nodiscard]] const TaskGraph::Node& node() const { return graph->at(run.task); }
};

// A run of `task` that has yet to begin.
[[nodiscard]] history::TaskRun plannedRun(const TaskGraph& graph, ObjectId task,
                                          const history::GraphAttempt& attempt, Instant scheduled);

// For one thread at a time. It keeps to the graph as it was at the start.
class GraphRun {
public:
    GraphRun(TaskGraphPtr graph, history::GraphAttempt attempt);

    [[nodiscard]] const history::GraphAttempt& attempt() const { return m_attempt; }
    [[nodiscard]] const TaskGraph::Node& root() const { return m_graph->at(m_attempt.root); }

    // The tasks that can start, which from now count as executing. With none of either, the
    // attempt is over.
    [[nodiscard]] std::vector<TaskCall> advance(Instant now);
    void note(const history::TaskRun& ended) { m_runs[ended.task] = ended; }
    [[nodiscard]] bool isExecuting() const;
    [[nodiscard]] bool isExecuting(ObjectId task) const;

    // The run that decides the attempt: the first to fail, or else the root's.
    [[nodiscard]] const history::TaskRun& verdict() const;
    // Begins the next attempt, at the tasks that failed. The finalizer runs again too.
    void retry(history::TaskCause cause);

    std::optional<history::TaskRun> outcome; // The last verdict, once no attempt will follow.

private:
    [[nodiscard]] bool isReady(const TaskGraph::Node& node) const;
    [[nodiscard]] TaskCall call(ObjectId task, Instant now);

    TaskGraphPtr m_graph;
    history::GraphAttempt m_attempt;
    std::vector<ObjectId> m_members;
    std::map<ObjectId, history::TaskRun> m_runs;
};

// Of the runs of one attempt, the first to fail, or null. A failure goes before a cancellation.
[[nodiscard]] const history::TaskRun*
firstFailure(const std::vector<const history::TaskRun*>& runs);

} // namespace freshet::schedule
