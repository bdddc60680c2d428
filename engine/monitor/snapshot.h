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
    ExternalTable,
    View,
    MaterializedView,
    Stream,
    Task,
    Alert,
    Stage,
    Pipe,
    FileFormat,
    Sequence,
    Function,
    Procedure,
    MaskingPolicy,
    RowAccessPolicy,
    Tag,
    Secret,
    Integration, // This and those after it belong to no database.
    ExternalVolume,
    Warehouse,
};

// What sort of table, or of database or schema.
enum class Variety { Permanent, Transient, Temporary, Hybrid, Event, Iceberg };

// As statements name it: MATERIALIZED VIEW.
[[nodiscard]] std::string sqlWords(Kind kind);
// From those words, joined by underscores. Nothing for a kind that the panes do not show.
[[nodiscard]] std::optional<Kind> kindOfCode(std::string_view code);

// Worst first, which is how lists sort.
enum class Status {
    Failed,
    Stale, // A stream that has lost its changes.
    UpstreamFailed,
    Triggered, // An alert whose condition held when it was last checked.
    Behind,
    Unfilled,
    Suspended,
    Paused,
    Unscheduled, // Nothing asks for its rows, so it has no lag to keep.
    Unknown,     // A history from elsewhere does not give its target lag.
    Refreshing,
    Executing,  // A task or an alert, during a run.
    Unconsumed, // A stream with changes.
    Started,    // A task or an alert, between runs.
    Running,
    Consumed,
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
struct RoutineState;
struct StreamState;

// The state of any other object that works by itself.
struct Activity {
    Status status = Status::Running;
    std::string error;
    std::optional<Instant> lastActive;
    std::optional<std::int64_t> backlog; // What waits for it: files, for a pipe.
    bool executing = false;
    std::vector<Run> recentRuns; // Newest first.
    // One of these is set.
    std::shared_ptr<const PipeState> pipe;
    std::shared_ptr<const RoutineState> routine; // Of a task or an alert.
    std::shared_ptr<const StreamState> stream;
};

struct Object {
    ObjectId id = 0;
    Kind kind = Kind::Table;
    std::string database; // Empty for a database, and for what belongs to none.
    std::string schema;   // Empty for those and for a schema.
    std::string name;
    std::optional<std::int64_t> rowCount;
    std::optional<Instant> createdOn;
    std::string owner;
    std::string comment;
    std::string definition;
    std::optional<Freshness> freshness;
    std::optional<Activity> activity;
    Variety variety = Variety::Permanent;
    std::optional<std::int64_t> retentionDays; // Of what Time Travel covers.
    std::string signature;                     // Of a function or procedure: (NUMBER, VARCHAR).
    std::string category;                      // Of an integration: NOTIFICATION or STORAGE.
    bool builtIn = false;                      // Supplied by Freshet, like the sample data.

    // Whether the window can read it, which rules out another session's temporary table.
    [[nodiscard]] bool hasRows() const;
    [[nodiscard]] bool hasPast() const; // Whether it can be read AT a moment.
    [[nodiscard]] const std::vector<Run>& recentRuns() const;
    [[nodiscard]] bool failing() const; // Still true once its failures have got it suspended.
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

    // Whether the graph shows it: a dynamic table, a task, or anything with an edge.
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
