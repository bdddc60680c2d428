#include "engine/schedule/tasks/task_graph.h"

#include "engine/catalog/names.h"
#include "engine/sql/parser.h"

namespace freshet::schedule {
namespace {

using catalog::Task;

Task settledTask(const catalog::Catalog& catalog, const catalog::Object& object)
{
    Task task = *object.as<Task>();
    const bool wasChild = !task.predecessors.empty();
    const bool wasRoot = task.isRoot();
    std::erase_if(task.predecessors, [&](ObjectId id) { return !catalog.isLive(id); });
    if (!catalog.isLive(task.finalizes))
        task.finalizes = {};
    if (task.isRoot() && !wasRoot)
        task.suspend(wasChild ? Task::Halt::ChildBecameRoot : Task::Halt::FinalizerBecameRoot, {});
    if (task.runsAs != object.owner) // Its role was dropped. GRANT OWNERSHIP suspends it at once.
        task.suspend(Task::Halt::NewOwner, {});
    return task;
}

std::vector<catalog::ObjectPtr> streamsAskedBy(const catalog::Catalog& catalog,
                                               const catalog::Object& task)
{
    const std::vector<std::string> path = catalog.path(task);
    const catalog::Resolver names{catalog, path.at(0), path.at(1)};
    std::vector<catalog::ObjectPtr> streams;
    for (const std::string& name : task.as<Task>()->streams) {
        const catalog::ObjectPtr found =
            names.find(sql::parseName(name, {}), catalog::Kind::Stream);
        if (found && found->kind() == catalog::Kind::Stream)
            streams.push_back(found);
    }
    return streams;
}

} // namespace

TaskGraph::TaskGraph(std::shared_ptr<const catalog::Catalog> catalog)
    : m_catalog(std::move(catalog))
{
    for (const catalog::ObjectPtr& object : m_catalog->liveObjects(catalog::Kind::Task)) {
        m_nodes[object->id] = {.object = object,
                               .task = settledTask(*m_catalog, *object),
                               .root = object->id,
                               .streams = streamsAskedBy(*m_catalog, *object)};
    }
    for (const auto& [id, node] : m_nodes) {
        for (const ObjectId predecessor : node.task.predecessors)
            m_nodes.at(predecessor).children.push_back(id);
        if (node.task.finalizes != ObjectId{})
            m_nodes.at(node.task.finalizes).finalizer = id;
    }
    for (const auto& [id, node] : m_nodes) {
        if (!node.task.isRoot())
            continue;
        for (const ObjectId member : withDependents(id))
            m_nodes.at(member).root = id;
    }
}

const TaskGraph::Node* TaskGraph::find(ObjectId task) const
{
    const auto found = m_nodes.find(task);
    return found == m_nodes.end() ? nullptr : &found->second;
}

std::vector<ObjectId> TaskGraph::withDependents(ObjectId task) const
{
    std::vector<ObjectId> found{task};
    std::set<ObjectId> seen{task};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const ObjectId child : at(found[i]).children) {
            if (seen.insert(child).second)
                found.push_back(child);
        }
    }
    if (at(task).finalizer != ObjectId{})
        found.push_back(at(task).finalizer);
    return found;
}

} // namespace freshet::schedule
