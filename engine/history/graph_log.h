// Every version that each dynamic table's place in the graph has had.
#pragma once

#include "engine/catalog/graph.h"
#include "engine/history/run.h"

#include <bitset>

namespace freshet::history {

class File;
struct Limits;

// Why a version began. The values are in the file: only append.
enum class Change { Create, TargetLag, Suspend, Resume, Warehouse };

struct GraphInput {
    std::string name;
    std::optional<catalog::Kind> kind; // Nothing while no object has the name.
    bool operator==(const GraphInput&) const = default;
};

struct GraphVersion {
    ObjectId table{};
    TableName name;
    std::vector<GraphInput> inputs;
    bool downstream = false;
    std::optional<std::chrono::seconds> targetLag; // The effective one.
    std::string query;
    std::string warehouse;
    std::optional<catalog::Suspension> suspension;
    std::optional<Instant> resumedOn;
    Instant validFrom;
    std::optional<Instant> validTo;
    std::bitset<8> changes; // By Change. None for any other, such as a rename.
};

class GraphLog {
public:
    explicit GraphLog(File& file) : m_file(file) {}

    // Starts a version of each table that differs from its last, and ends those of dropped tables.
    // One thread at a time.
    void record(const std::shared_ptr<const catalog::Catalog>& catalog, const catalog::Graph& graph,
                Instant now);
    // The versions that were valid at some time from `from` to `to`, oldest first.
    [[nodiscard]] std::vector<GraphVersion> find(Instant from, Instant to) const;

    void trim(const Limits& limits);

private:
    // What may need a new version, or the end of one: since the last record, or with none to go by.
    [[nodiscard]] std::vector<ObjectId> changedIn(const catalog::Catalog& catalog,
                                                  const catalog::Graph& graph) const;
    [[nodiscard]] std::vector<ObjectId> allIn(const catalog::Graph& graph) const;

    File& m_file;
    std::shared_ptr<const catalog::Catalog> m_recorded; // Null when m_current must be read again.
    catalog::IdMap<catalog::Graph::NodePtr> m_nodes;    // The graph of that catalog.
    std::map<ObjectId, GraphVersion> m_current;
};

} // namespace freshet::history
