// Runs graphs of tasks when they fall due or are asked for, and puts each run on record.
#pragma once

#include "engine/catalog/store.h"
#include "engine/schedule/tasks/graph_run.h"
#include "engine/schedule/tasks/task_agenda.h"

namespace freshet::schedule {

class Scheduler;

// Safe on several threads. The scheduler's timeline must stop before this ends.
class Tasks {
public:
    // Runs one task in a session. It calls `begin` before the body, or returns without if the
    // condition is false. Failures raise.
    using Runner =
        std::function<void(TaskCall&, const Cancellation&, const std::function<void()>& begin)>;
    // Told of each run of a task, and with `whole` of the verdict on each run of a graph. It must
    // not raise.
    using Listener =
        std::function<void(const TaskGraph::Node& root, const history::TaskRun&, bool whole)>;

    Tasks(catalog::Store& store, history::TaskLog& log, Scheduler& scheduler, Runner runner,
          Listener listener);

    // From now tasks start when they fall due, so all that the runner uses must be ready.
    void follow();

    // Starts the graph, or else will once its overlap policy allows: false then. `config` takes
    // the place of the root's own.
    bool execute(ObjectId root, const std::string& config);
    // Raises if it cannot start at once. Cancelling ends only the wait.
    [[nodiscard]] history::TaskRun executeAndWait(ObjectId root, const std::string& config,
                                                  const Cancellation& cancellation);
    // Goes on from the failed tasks of that run, or of the last.
    void retry(ObjectId root, const std::optional<std::string>& group);

    // These two return whether anything was running.
    bool cancel(const std::string& queryId);
    bool cancel(ObjectId task);

    // The query id of each task under way.
    [[nodiscard]] std::multimap<ObjectId, std::string> running() const;
    [[nodiscard]] bool isUnderWay(const history::GraphAttempt& attempt) const;
    // The next run of a root by its schedule, if the scheduler will start one.
    [[nodiscard]] std::optional<history::TaskRun> nextRun(const TaskGraph& graph, ObjectId root);
    // Costs nothing while the catalog stays the same.
    [[nodiscard]] TaskGraphPtr graph(const catalog::SnapshotPtr& snapshot);

private:
    using GraphRunPtr = std::shared_ptr<GraphRun>;
    struct Running {
        ObjectId task{};
        Cancellation* cancellation = nullptr;
    };

    Instant tick();
    void perform(const GraphRunPtr& graphRun, TaskCall call, Cancellation& cancellation);
    void conclude(const GraphRunPtr& graphRun);
    // True if it suspended the root.
    bool countOutcome(ObjectId root, const history::TaskRun& verdict);

    // The caller of these holds m_mutex.
    [[nodiscard]] bool isBusy(const TaskGraph::Node& root) const;
    [[nodiscard]] history::GraphAttempt firstAttempt(const TaskGraph& graph,
                                                     const TaskAgenda::Due& due);
    GraphRunPtr start(const TaskGraphPtr& graph, const TaskAgenda::Due& due,
                      const std::string& config);
    void launch(const GraphRunPtr& graphRun);
    GraphRunPtr startByHand(ObjectId root, const std::string& config);

    catalog::Store& m_store;
    history::TaskLog& m_log;
    Scheduler& m_scheduler;
    const Runner m_runner;
    const Listener m_listener;

    std::mutex m_graphMutex;
    TaskGraphPtr m_graph;

    mutable std::mutex m_mutex; // Guards the rest, and is never held while SQL runs or commits.
    TaskAgenda m_agenda;
    std::vector<GraphRunPtr> m_underWay;
    std::map<std::string, Running> m_running;  // By query id.
    std::map<ObjectId, std::string> m_waiting; // The config of each root's next run by hand.
    std::map<ObjectId, history::GraphAttempt> m_last;
};

} // namespace freshet::schedule
