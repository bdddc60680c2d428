#include "engine/session/tasks/task_edits.h"

#include "engine/catalog/access.h"
#include "engine/catalog/stream.h"
#include "engine/schedule/tasks/tasks.h"
#include "engine/session/tasks/tasks.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::tasks {
namespace {

using catalog::Task;
using schedule::TaskGraph;
using Node = TaskGraph::Node;

constexpr std::size_t mostLinks = 100;
constexpr std::size_t mostMembers = 1000;

TaskGraph graphIn(const catalog::Catalog& catalog)
{
    return TaskGraph(std::make_shared<const catalog::Catalog>(catalog));
}

const Node& liveNode(const TaskGraph& graph, ObjectId task, Span span)
{
    const Node* node = graph.find(task);
    if (!node)
        throw SqlError(ErrorCode::UndefinedObject, "the task was dropped meanwhile", span);
    return *node;
}

std::string nameIn(const TaskGraph& graph, ObjectId task)
{
    return graph.catalog()->qualifiedName(*graph.at(task).object);
}

void putTask(catalog::Catalog& catalog, ObjectId id, const Task& task)
{
    catalog.update(id, [&](catalog::Object& object) { object.detail = task; });
}

void requireSuspendedRoot(const TaskGraph& graph, const Node& node, Span span)
{
    if (!graph.at(node.root).task.resumedOn)
        return;
    const std::string root = nameIn(graph, node.root);
    throw SqlError(ErrorCode::TaskRefused,
                   fmt::format("Unable to update graph with root task {} since that root task is "
                               "not suspended",
                               root),
                   span, fmt::format("Run ALTER TASK {} SUSPEND first, and resume it last.", root));
}

void requireOneRoot(const TaskGraph& graph, ObjectId task, Span span)
{
    const std::vector<ObjectId> members = graph.withDependents(graph.at(task).root);
    for (const ObjectId member : members) {
        for (const ObjectId parent : graph.at(member).task.predecessors) {
            if (std::ranges::count(members, parent) > 0)
                continue;
            throw SqlError(ErrorCode::TaskRefused,
                           fmt::format("Task {} would have two roots, {} and {}",
                                       nameIn(graph, member), nameIn(graph, members.front()),
                                       nameIn(graph, graph.at(parent).root)),
                           span, "Put both after one root task.");
        }
    }
    if (members.size() > mostMembers)
        throw SqlError(ErrorCode::TaskRefused, "a graph has at most 1000 tasks", span);
}

// `before` is the graph without the change.
void checkLinks(const TaskGraph& before, const Node& node, const Task& task, Span span)
{
    const auto refuseIf = [&](bool broken, const std::string& message, const char* hint = "") {
        if (broken)
            throw SqlError(ErrorCode::TaskRefused, message, span, hint);
    };
    const bool finalizes = task.finalizes != ObjectId{};
    refuseIf(!task.isRoot() && !task.schedule.empty(),
             "A task cannot have both a schedule and a predecessor, or be a finalizer with one",
             "Only the root of a graph has a SCHEDULE.");
    refuseIf(finalizes && !(task.predecessors.empty() && node.children.empty()),
             "a finalizer has neither predecessors nor children");
    refuseIf(!task.isRoot() && node.finalizer != ObjectId{},
             "a task that has a finalizer must stay a root", "UNSET FINALIZE on the finalizer.");
    refuseIf(task.predecessors.size() > mostLinks, "a task has at most 100 predecessors");

    const ObjectId id = node.object->id;
    const std::vector<ObjectId> below = before.withDependents(id);
    for (const ObjectId linked : finalizes ? std::vector{task.finalizes} : task.predecessors) {
        const Node& parent = liveNode(before, linked, span);
        const std::string name = nameIn(before, linked);
        refuseIf(parent.object->parent != node.object->parent,
                 "Task " + name + " is in another schema", "A graph lies in one schema.");
        refuseIf(parent.object->owner != node.object->owner, "Task " + name + " has another owner",
                 "One role owns all tasks of a graph.");
        refuseIf(std::ranges::count(below, linked) > 0,
                 "Running after " + name + " would make a cycle");
        refuseIf(parent.task.finalizes != ObjectId{}, "nothing runs after the finalizer " + name);
        refuseIf(finalizes && !parent.task.isRoot(), "Task " + name + " is not a root task");
        refuseIf(finalizes && parent.finalizer != ObjectId{} && parent.finalizer != id,
                 "Task " + name + " has a finalizer already");
        refuseIf(!finalizes && parent.children.size() >= mostLinks &&
                     std::ranges::count(parent.children, id) == 0,
                 "a task has at most 100 children");
        requireSuspendedRoot(before, parent, span);
    }
}

void noteRootOptions(Context& context, const Task& task, Span span)
{
    const Task plain;
    for (const auto& [name, set] :
         {std::pair("OVERLAP_POLICY", task.overlap != plain.overlap),
          {"CONFIG", !task.config.empty()},
          {"SUSPEND_TASK_AFTER_NUM_FAILURES", task.failuresToSuspend != plain.failuresToSuspend},
          {"TASK_AUTO_RETRY_ATTEMPTS", task.retries != plain.retries},
          {"ERROR_INTEGRATION", !task.errorIntegration.empty()},
          {"SUCCESS_INTEGRATION", !task.successIntegration.empty()}}) {
        if (set && !task.isRoot())
            context.notice(span, fmt::format("{} has no effect but on a root task", name));
    }
}

void checkStartsItself(Context& context, const Node& root, Span span)
{
    const Task& task = root.task;
    if (task.schedule.empty() && task.streams.empty()) {
        throw SqlError(ErrorCode::TaskRefused,
                       "Task should have a SCHEDULE, AFTER, FINALIZE or WHEN to be resumed", span,
                       "Without a schedule, WHEN must ask SYSTEM$STREAM_HAS_DATA. EXECUTE TASK "
                       "runs a task that is suspended.");
    }
    if (!task.isTriggered())
        return;
    for (const catalog::ObjectPtr& stream : root.streams) {
        if (stream->as<catalog::Stream>()->sourceKind == catalog::Kind::ExternalTable) {
            throw SqlError(ErrorCode::TaskRefused,
                           "a stream on an external table cannot trigger a task", span,
                           "Give the task a SCHEDULE.");
        }
    }
    if (task.warehouse.empty() && !root.object->properties.contains("TARGET_COMPLETION_INTERVAL")) {
        context.notice(span, "In Snowflake, a serverless triggered task needs a "
                             "TARGET_COMPLETION_INTERVAL");
    }
}

void checkOwnersRights(const TaskGraph& graph, const Node& node, Span span)
{
    const catalog::Access owner(graph.catalog(), node.object->owner);
    owner.requireOnAccount("EXECUTE TASK", span);
    if (node.task.warehouse.empty())
        owner.requireOnAccount("EXECUTE MANAGED TASK", span);
}

} // namespace

void revise(Context& context, catalog::Catalog& catalog, ObjectId task, Span span,
            const TaskEdit& edit)
{
    const TaskGraph before = graphIn(catalog);
    const Node& node = liveNode(before, task, span);
    requireSuspendedRoot(before, node, span);
    Task revised = node.task;
    edit(revised);
    ++revised.revision;
    checkLinks(before, node, revised, span);
    if (revised.isRoot()) {
        revised.suspend(node.task.predecessors.empty() ? Task::Halt::FinalizerBecameRoot
                                                       : Task::Halt::ChildBecameRoot,
                        context.now);
    }
    putTask(catalog, task, revised);
    if (revised.predecessors.size() > node.task.predecessors.size())
        requireOneRoot(graphIn(catalog), task, span);
    noteRootOptions(context, revised, span);
}

void resume(Context& context, catalog::Catalog& catalog, const std::vector<ObjectId>& tasks,
            Span span)
{
    const TaskGraph graph = graphIn(catalog);
    for (const ObjectId id : tasks) {
        const Node& node = liveNode(graph, id, span);
        context.require("OPERATE", *node.object, span);
        if (node.task.resumedOn)
            continue;
        requireSuspendedRoot(graph, node, span);
        checkOwnersRights(graph, node, span);
        if (node.task.isRoot()) {
            checkStartsItself(context, node, span);
            requireOneRoot(graph, id, span);
        }
        Task task = node.task;
        task.resumedOn = context.now;
        task.runsAs = node.object->owner;
        task.consecutiveFailures = 0;
        putTask(catalog, id, task);
    }
}

void suspend(const Context& context, catalog::Catalog& catalog, ObjectId task, Span span)
{
    const TaskGraph graph = graphIn(catalog);
    const Node& node = liveNode(graph, task, span);
    context.require("OPERATE", *node.object, span);
    Task suspended = node.task;
    suspended.suspend(Task::Halt::User, context.now);
    putTask(catalog, task, suspended);
}

void checkRunnable(const TaskGraph& graph, ObjectId root, Span span)
{
    const Node& node = liveNode(graph, root, span);
    if (!node.task.isRoot()) {
        throw SqlError(ErrorCode::TaskRefused,
                       "EXECUTE TASK cannot be called on non-root task " + nameIn(graph, root),
                       span, "Execute its root, " + nameIn(graph, node.root) + ".");
    }
    checkOwnersRights(graph, node, span);
    requireOneRoot(graph, root, span);
}

Task unstarted(Task task)
{
    task.resumedOn.reset();
    task.suspendedOn.reset();
    task.suspendedFor.reset();
    task.consecutiveFailures = 0;
    return task;
}

void relinkClone(catalog::Object& clone, const std::map<ObjectId, ObjectId>& clones)
{
    Task task = unstarted(*clone.as<Task>());
    std::erase_if(task.predecessors, [&](ObjectId id) { return !clones.contains(id); });
    for (ObjectId& id : task.predecessors)
        id = clones.at(id);
    task.finalizes = clones.contains(task.finalizes) ? clones.at(task.finalizes) : ObjectId{};
    clone.detail = std::move(task);
}

} // namespace freshet::session::tasks
