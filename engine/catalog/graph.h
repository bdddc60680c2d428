// Which dynamic tables read which, in one catalog.
#pragma once

#include "engine/base/error.h"
#include "engine/catalog/catalog.h"

namespace freshet::catalog {

// An edge runs through any views, but not through a refresh boundary. Definitions hold names, so a
// change upstream can close a cycle; every walk here ends all the same.
class Graph {
public:
    struct Node {
        ObjectPtr object;
        std::vector<ObjectId> upstream; // The dynamic tables that it reads, each once.
        std::vector<ObjectId> downstream;
        bool cyclic = false; // It reads itself, directly or not.
        // From 1, and above that of all it reads (but for the members of a cycle).
        std::size_t level = 0;
        // Its own target lag or, for DOWNSTREAM, the shortest among its consumers.
        // Nothing when it is never scheduled.
        std::optional<std::chrono::seconds> effectiveLag;

        [[nodiscard]] const DynamicTable& table() const
        {
            return std::get<DynamicTable>(object->detail);
        }
    };

    using NodePtr = std::shared_ptr<const Node>;

    explicit Graph(const Catalog& catalog);
    // The same, given the graph of an earlier catalog. If objects were only added since, the two
    // share their nodes, so that a script of many tables does not resolve all of them each time.
    Graph(const Catalog& catalog, const Graph& earlier, const Catalog& earlierCatalog);

    // Null for anything but a live dynamic table.
    [[nodiscard]] const Node* find(ObjectId id) const;
    [[nodiscard]] const Node& at(ObjectId id) const;
    [[nodiscard]] const IdMap<NodePtr>& nodes() const { return m_nodes; }
    // Every table, by level and then by id.
    [[nodiscard]] std::vector<ObjectId> order() const;
    [[nodiscard]] bool hasSuspended() const { return m_hasSuspended; }

    // `tables` and all whose refresh goes with theirs, upstream first. Such a refresh stops at a
    // table with SCHEDULER = DISABLE, in both directions.
    [[nodiscard]] std::vector<ObjectId> withUpstream(const std::vector<ObjectId>& tables) const;
    [[nodiscard]] std::vector<ObjectId> withDownstream(ObjectId table) const;
    // All that are joined to `table` by edges in either direction, itself included.
    [[nodiscard]] std::vector<ObjectId> connected(ObjectId table) const;
    // The upstream tables that refresh together with `table`.
    [[nodiscard]] std::vector<ObjectId> pipelined(ObjectId table) const;
    [[nodiscard]] std::vector<ObjectId> scheduledAmong(const std::vector<ObjectId>& tables) const;
    [[nodiscard]] std::vector<ObjectId> inOrder(const std::set<ObjectId>& tables) const;

private:
    // Replaces the node, which another graph may share, by a copy to be changed.
    [[nodiscard]] Node& edit(ObjectId id);
    // `tables` have higher ids than those here, which read none of them.
    void add(const Catalog& catalog, const std::vector<ObjectPtr>& tables);
    // Gives a level to each of them whose sources all have one, and then to their readers.
    void level(std::set<ObjectId> candidates);
    void markCycles(const std::vector<ObjectId>& added);
    void deriveLags(const std::vector<ObjectId>& added);
    [[nodiscard]] std::optional<std::chrono::seconds> askedLag(const Node& node) const;

    IdMap<NodePtr> m_nodes;
    std::optional<ObjectId> m_lastId;
    bool m_resolved = true; // Every name in the definitions, and in their views, means something.
    bool m_hasCycle = false;
    bool m_hasSuspended = false;
};

// What a dynamic table or a view names in its definition. Empty for any other object.
[[nodiscard]] const std::vector<Input>& inputsOf(const Object& object);
// The dynamic tables that a definition reads, through views and outside refresh boundaries.
[[nodiscard]] std::vector<ObjectId> upstreamOf(const Catalog& catalog,
                                               const std::vector<Input>& inputs);

// From a table or view to one that reads it.
using Edge = std::pair<ObjectId, ObjectId>;
// The edges into `readers` and into the views that they read, refresh boundaries included.
[[nodiscard]] std::set<Edge> edgesInto(const Catalog& catalog, std::vector<ObjectPtr> readers);

// For a dynamic table that is new, changed, or about to replace whatever holds its name: raises at
// `span` if it would read itself, or if its lag is shorter than that of a table upstream.
void checkProposed(const Catalog& catalog, const Object& table, Span span);

} // namespace freshet::catalog
