// Starting runs, and telling of them. Their course is in task_running.cpp.
#include "engine/schedule/tasks/tasks.h"

#include "engine/schedule/scheduler.h"
#include "engine/schedule/timeline.h"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace freshet::schedule {
namespace {

using history::TaskCause;
using history::TaskRun;

std::int64_t shapeOf(const TaskGraph& graph, ObjectId root)
{
    std::uint64_t shape = 0;
    for (const ObjectId id : graph.withDependents(root)) {
        for (const std::int64_t part : {static_cast<std::int64_t>(id), graph.at(id).task.revision})
            shape = shape * 1'000'003 + static_cast<std::uint64_t>(part);
    }
    return static_cast<std::int64_t>(shape);
}

const TaskGraph::Node& liveRoot(const TaskGraph& graph, ObjectId root)
{
    const TaskGraph::Node* node = graph.find(root);
    if (!node || !node->task.isRoot())
        throw SqlError(ErrorCode::UndefinedObject, "the task was dropped or altered meanwhile");
    return *node;
}

} // namespace

Tasks::Tasks(catalog::Store& store, history::TaskLog& log, Scheduler& scheduler, Runner runner,
             Listener listener)
    : m_store(store), m_log(log), m_scheduler(scheduler), m_runner(std::move(runner)),
      m_listener(std::move(listener)), m_agenda(store.clock().now())
{
}

void Tasks::follow()
{
    m_scheduler.timeline().add([this] { return tick(); });
}

TaskGraphPtr Tasks::graph(const catalog::SnapshotPtr& snapshot)
{
    const std::lock_guard lock(m_graphMutex);
    if (!m_graph || m_graph->catalog() != snapshot->catalog)
        m_graph = std::make_shared<const TaskGraph>(snapshot->catalog);
    return m_graph;
}

Instant Tasks::tick()
{
    const std::lock_guard lock(m_mutex);
    const catalog::Moment now{m_store.clock().now(), m_store.snapshot()};
    const TaskGraphPtr current = graph(now.snapshot);
    const TaskAgenda::Outlook outlook =
        m_agenda.look(*current, now, [&](const TaskGraph::Node& root) { return isBusy(root); });
    for (const TaskAgenda::Due& due : outlook.due)
        start(current, due, current->at(due.root).task.config);
    // A simulated clock asks again after all work. Nothing tells the real one of a commit.
    return outlook.awaitsData && !m_store.clock().isSimulated()
               ? std::min(outlook.next, now.time + std::chrono::seconds(1))
               : outlook.next;
}

bool Tasks::isBusy(const TaskGraph::Node& root) const
{
    using Overlap = catalog::Task::Overlap;
    const ObjectId id = root.object->id;
    const Overlap overlap = root.task.isTriggered() ? Overlap::None : root.task.overlap;
    return overlap != Overlap::All && std::ranges::any_of(m_underWay, [&](const GraphRunPtr& run) {
               return run->attempt().root == id &&
                      (overlap == Overlap::None || run->isExecuting(id));
           });
}

history::GraphAttempt Tasks::firstAttempt(const TaskGraph& graph, const TaskAgenda::Due& due)
{
    const auto [last, added] = m_last.try_emplace(due.root, history::GraphAttempt{.version = 0});
    try {
        if (added) {
            for (const TaskRun& run : m_log.find({.root = due.root, .limit = 1}))
                last->second = run.attempt;
        }
    } catch (const SqlError& error) {
        spdlog::warn("{}", error.message);
    }
    const TaskGraph::Node& root = graph.at(due.root);
    const std::int64_t shape = shapeOf(graph, due.root);
    return {.root = due.root,
            .rootName = root.object->name,
            .cause = due.cause,
            .origin = due.time,
            .next = nextSlot(root.task, std::max(due.time, m_store.clock().now())),
            .version = last->second.version + (last->second.shape == shape ? 0 : 1),
            .shape = shape,
            .config = root.task.config};
}

Tasks::GraphRunPtr Tasks::start(const TaskGraphPtr& graph, const TaskAgenda::Due& due,
                                const std::string& config)
{
    history::GraphAttempt attempt = firstAttempt(*graph, due);
    attempt.group = history::newQueryId();
    attempt.config = config;
    m_last[due.root] = attempt;
    launch(m_underWay.emplace_back(std::make_shared<GraphRun>(graph, std::move(attempt))));
    return m_underWay.back();
}

Tasks::GraphRunPtr Tasks::startByHand(ObjectId root, const std::string& config)
{
    const TaskGraphPtr current = graph(m_store.snapshot());
    if (isBusy(liveRoot(*current, root)))
        return nullptr;
    return start(current, {root, TaskCause::Execute, m_store.clock().now()}, config);
}

bool Tasks::execute(ObjectId root, const std::string& config)
{
    const std::lock_guard lock(m_mutex);
    if (startByHand(root, config))
        return true;
    m_waiting[root] = config;
    return false;
}

TaskRun Tasks::executeAndWait(ObjectId root, const std::string& config,
                              const Cancellation& cancellation)
{
    using namespace std::chrono_literals;
    std::unique_lock lock(m_mutex);
    const GraphRunPtr run = startByHand(root, config);
    if (!run) {
        throw SqlError(ErrorCode::TaskRefused, "the task is running already", {},
                       "Without AWAIT, the run is queued behind that one.");
    }
    const Duration step = m_store.clock().isSimulated() ? 1s : 5ms;
    for (Duration pause{}; !run->outcome; pause = step) {
        lock.unlock();
        m_scheduler.wait(pause, cancellation);
        lock.lock();
    }
    return *run->outcome;
}

void Tasks::retry(ObjectId root, const std::optional<std::string>& group)
{
    const auto refuse = [](const std::string& why) {
        throw SqlError(ErrorCode::TaskRefused, "Cannot retry: " + why, {},
                       "EXECUTE TASK without RETRY runs the graph from its root.");
    };
    const std::lock_guard lock(m_mutex);
    const TaskGraphPtr current = graph(m_store.snapshot());
    const TaskGraph::Node& node = liveRoot(*current, root);
    const std::vector<TaskRun> last = m_log.find({.root = root, .group = group, .limit = 1});
    if (last.empty())
        refuse("the task has no such run");
    const history::GraphAttempt& attempt = last.front().attempt;
    if (isBusy(node) || std::ranges::any_of(m_underWay, [&](const GraphRunPtr& run) {
            return run->attempt().group == attempt.group;
        }))
        refuse("the task is running");
    if (attempt.shape != shapeOf(*current, root))
        refuse("the graph has been changed since that run");
    if (m_store.clock().now() - attempt.origin > std::chrono::days(14))
        refuse("that run is over 14 days old");

    const auto run = std::make_shared<GraphRun>(current, attempt);
    const std::vector<TaskRun> earlier = m_log.find({.group = attempt.group});
    std::for_each(earlier.rbegin(), earlier.rend(), [&](const TaskRun& each) { run->note(each); });
    if (!isFailure(run->verdict().state))
        refuse("no task of that run failed");
    run->retry(TaskCause::ManualRetry);
    launch(m_underWay.emplace_back(run));
}

bool Tasks::cancel(const std::string& queryId)
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_running.find(queryId);
    if (found != m_running.end())
        found->second.cancellation->cancel();
    return found != m_running.end();
}

bool Tasks::cancel(ObjectId task)
{
    bool any = false;
    for (const auto& [id, queryId] : running())
        any = (id == task && cancel(queryId)) || any;
    return any;
}

std::multimap<ObjectId, std::string> Tasks::running() const
{
    const std::lock_guard lock(m_mutex);
    std::multimap<ObjectId, std::string> found;
    for (const auto& [queryId, running] : m_running)
        found.emplace(running.task, queryId);
    return found;
}

bool Tasks::isUnderWay(const history::GraphAttempt& attempt) const
{
    const std::lock_guard lock(m_mutex);
    return std::ranges::any_of(m_underWay, [&](const GraphRunPtr& run) {
        return run->attempt().group == attempt.group && run->attempt().number == attempt.number;
    });
}

std::optional<TaskRun> Tasks::nextRun(const TaskGraph& graph, ObjectId root)
{
    const std::optional<Instant> slot = nextSlot(graph.at(root).task, m_store.clock().now());
    if (!slot || !m_scheduler.isEnabled())
        return {};
    const std::lock_guard lock(m_mutex);
    return plannedRun(graph, root, firstAttempt(graph, {root, TaskCause::Schedule, *slot}), *slot);
}

} // namespace freshet::schedule
