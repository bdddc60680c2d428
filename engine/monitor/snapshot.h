// Every object of a workspace as one poll saw it. A snapshot never changes, so threads share it.
#pragma once

#include "engine/monitor/run.h"

#include <memory>
#include <set>
#include <vector>

namespace freshet::monitor {

// In the order that the object tree lists them.
enum class Kind {
    Database,
    Schema,
    DynamicTable,
    Table,
    View,
    Stage,
    Pipe,
    FileFormat,
    Sequence,
    Function,
    Warehouse,
};

// Worst first, which is how lists sort.
enum class Status {
    Failed,
    UpstreamFailed,
    Behind,
    Unfilled,
    Suspended,
    Paused,
    Unscheduled, // Nothing asks for its rows, so it has no lag to keep.
    Refreshing,
    Running,
    Fresh,
};

// What only a dynamic table has.
struct Freshness {
    std::string targetLagText;
    std::optional<Duration> targetLag;    // None for DOWNSTREAM.
    std::optional<Duration> effectiveLag; // Its consumers' for DOWNSTREAM.
    std::string warehouse;
    std::string configuredMode; // As SQL spells it, AUTO included.
    bool incremental = true;
    std::string modeReason;
    bool suspended = false;
    std::string suspendedReason;
    bool refreshing = false;
    std::string runningQueryId;
    std::optional<Instant> dataTimestamp;
    std::optional<RunState> lastState;
    std::string lastError;
    std::optional<ObjectId> rootCause; // The upstream table that holds this one back.
    std::vector<Run> recentRuns;       // Newest first.

    // Still true once its failures have got it suspended.
    [[nodiscard]] bool failing() const
    {
        return lastState == RunState::Failed || lastState == RunState::UpstreamFailed;
    }
    [[nodiscard]] std::optional<Duration> lag(Instant now) const;
    // Never Refreshing, so that counts and sort orders hold still while refreshes come and go.
    [[nodiscard]] Status health(Instant now) const;
    [[nodiscard]] Status status(Instant now) const;
};

struct PipeState;

// The state of any other object that works by itself.
struct Activity {
    Status status = Status::Running;
    std::string error;
    std::optional<Instant> lastActive;
    std::optional<std::int64_t> backlog; // What waits for it: files, for a pipe.
    std::shared_ptr<const PipeState> pipe;
};

struct Object {
    ObjectId id = 0;
    Kind kind = Kind::Table;
    std::string database; // Empty for a database or a warehouse.
    std::string schema;   // Empty for those and for a schema.
    std::string name;
    std::optional<std::int64_t> rowCount;
    std::optional<Instant> createdOn;
    std::string owner;
    std::string comment;
    std::string definition;
    std::optional<Freshness> freshness;
    std::optional<Activity> activity;

    [[nodiscard]] bool hasRows() const;
    [[nodiscard]] std::optional<Status> health(Instant now) const; // Of either kind of state.
    [[nodiscard]] std::string container() const; // DATABASE.SCHEMA, for a person to read.
    [[nodiscard]] std::string path() const;      // The same, followed by the name.
    [[nodiscard]] std::string sqlName() const;   // Quoted, for a statement.
};

struct Edge {
    ObjectId source = 0;
    ObjectId target = 0;

    auto operator<=>(const Edge&) const = default;
};

enum class Direction { Upstream, Downstream };

class Snapshot {
public:
    Snapshot() = default;
    // Leaves out the edges of absent objects: the two lists are read a moment apart.
    Snapshot(std::vector<Object> objects, std::vector<Edge> edges);

    [[nodiscard]] const std::vector<Object>& objects() const { return m_objects; } // By id.
    [[nodiscard]] const std::vector<Edge>& edges() const { return m_edges; }
    [[nodiscard]] const Object* find(ObjectId id) const;
    [[nodiscard]] const Object* rootCauseOf(const Object& table) const;

    // Whether the graph shows it: a dynamic table, or anything with an edge.
    [[nodiscard]] bool isInPipeline(const Object& object) const;
    [[nodiscard]] std::vector<ObjectId> neighbours(ObjectId id, Direction direction) const;
    // `ids` and everything that they reach.
    [[nodiscard]] std::set<ObjectId> lineage(std::vector<ObjectId> ids, Direction direction) const;

private:
    std::vector<Object> m_objects;
    std::vector<Edge> m_edges;
    std::vector<Edge> m_reversed;
};

} // namespace freshet::monitor
