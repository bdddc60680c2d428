// The tasks of one catalog, and which runs after which.
#pragma once

#include "engine/catalog/catalog.h"
#include "engine/catalog/task.h"

namespace freshet::schedule {

class TaskGraph {
public:
    struct Node {
        catalog::ObjectPtr object;
        // Without links to what has been dropped, and suspended if that left it a root or if it
        // has a new owner.
        catalog::Task task;
        ObjectId root{};
        std::vector<ObjectId> children;
        ObjectId finalizer{};
        std::vector<catalog::ObjectPtr> streams; // Those of its condition that exist.
    };

    explicit TaskGraph(std::shared_ptr<const catalog::Catalog> catalog);

    [[nodiscard]] const std::shared_ptr<const catalog::Catalog>& catalog() const
    {
        return m_catalog;
    }
    [[nodiscard]] const std::map<ObjectId, Node>& nodes() const { return m_nodes; }
    [[nodiscard]] const Node* find(ObjectId task) const;
    [[nodiscard]] const Node& at(ObjectId task) const { return m_nodes.at(task); }
    // The task, all that run after it from the nearest on, and its finalizer.
    [[nodiscard]] std::vector<ObjectId> withDependents(ObjectId task) const;

private:
    std::shared_ptr<const catalog::Catalog> m_catalog;
    std::map<ObjectId, Node> m_nodes;
};

using TaskGraphPtr = std::shared_ptr<const TaskGraph>;

} // namespace freshet::schedule
