// What the catalog knows of each object.
#pragma once

#include "engine/base/clock.h"
#include "engine/base/settings.h"
#include "engine/catalog/apart.h"
#include "engine/catalog/loading.h"
#include "engine/catalog/secondary_roles.h"
#include "engine/sql/object_kind.h"
#include "engine/storage/table.h"

#include <map>
#include <memory>
#include <optional>
#include <variant>

namespace freshet::catalog {

inline constexpr ObjectId account{0};
// Which SQL session a temporary object belongs to. 0 is none.
enum class SessionId : std::int64_t {};

// The values of the enums here, and the order of Object::Detail, are in the file: only append.
using Kind = sql::ObjectKind;
using sql::kindName;

struct Sequence {
    std::int64_t start = 1;
    std::int64_t increment = 1;
};

enum class IcebergType : std::uint8_t; // In iceberg.h.

// A policy that is set on a table or a column.
struct PolicyUse {
    ObjectId policy{};
    std::vector<std::string> columns; // Its arguments, but for the column that it masks.
};

using Tags = std::map<ObjectId, std::string>; // The value of each.

struct Column {
    int id = 0; // Never reused within its table.
    std::string name;
    Type type;
    bool notNull = false;
    std::string comment;
    std::string defaultValue; // An expression, whose names resolve in the table's schema.
    std::optional<Sequence> identity;
    ObjectId identityCounter{};
    std::string expression; // Of a virtual column.
    std::optional<PolicyUse> masking;
    Tags tags;
    IcebergType icebergType{};
    ObjectId sequence{};     // If the default is its NEXTVAL, whatever it is named by now.
    int formerPrecision = 0; // The highest that a NUMBER had before one was lowered.
};

struct Constraint {
    enum class Kind { PrimaryKey, Unique, ForeignKey, Check };
    Kind kind = Kind::PrimaryKey;
    std::string name;
    std::vector<int> columns;
    std::string body; // The CHECK condition, or what follows REFERENCES.
    bool rely = false;
    // What a hybrid table's foreign key refers to, whatever it is named by now.
    ObjectId target{};
    std::vector<int> targetColumns;
};

// A hybrid table's secondary index. Its keys have indexes of their own accord.
struct Index {
    std::string name;
    std::vector<int> columns;
    std::vector<int> included;
    Instant createdOn;
};

// A table or view that a definition reads. Definitions hold names, so a replacement takes over.
struct Input {
    std::string database;
    std::string schema;
    std::string name;
    bool refreshBoundary = false;
    bool operator==(const Input&) const = default;
};

enum class LogLevel { Trace, Debug, Info, Warn, Error, Fatal, Off };

// What an object says of events. What it leaves unset comes from its containers, then the account.
struct Telemetry {
    std::optional<LogLevel> logLevel;
    std::optional<LogLevel> logEventLevel;
    std::optional<Input> eventTable; // Of a database or the account.
};

struct Grant {
    std::string privilege; // USAGE on a role makes the grantee hold that role.
    ObjectId grantee{};
    bool withGrantOption = false;
    std::string grantedBy;
    Instant grantedOn;
    std::string futureKind; // For a grant on future objects of a container, their kind.
};

struct Database {};
struct Schema {};
struct User {};
struct DatabaseRole {};

// The account's parameters. The object is made when the first of them is set.
struct Account {
    std::map<std::string, std::string> bucketFolders; // By URL, the local folders that stand in.
    int minRetentionDays = 0;
};

struct Role {
    // Its privileges on what is never stored: the account and built-in objects.
    std::map<ObjectId, std::vector<Grant>> grantsOn;
};

// The word before TABLE.
enum class TableForm { Standard, Hybrid, Event };

struct Table {
    std::vector<Constraint> constraints;
    std::string generator; // For sample data: the DuckDB table function that gives its rows.
    StageDefaults stage;
    TableForm form = TableForm::Standard;
    std::vector<Index> indexes;
};

struct View {
    std::string query;
    std::string statement; // The whole CREATE VIEW.
    bool secure = false;
    std::vector<Input> inputs;
    std::vector<std::string> queryNames; // What the query called the columns, if it has a list.
};

enum class RefreshMode { Auto, Full, Incremental, Adaptive };

struct Suspension {
    enum class Cause { User, Errors, Cloned };
    Cause cause = Cause::User;
    bool inherited = false; // From an upstream table, which had that cause.
    Instant since;
};

struct DynamicTable {
    // What the definition's column list says of one column.
    struct Declared {
        std::string name;
        std::optional<Type> type;
        bool notNull = false;
        std::string queryName; // What the query called it.
    };

    std::string query;
    std::vector<Declared> declared; // Empty when the query names the columns.
    Settings settings;
    std::vector<Input> inputs;
    int revision = 0; // Grows when a change to the definition calls for reinitializing.

    std::optional<std::chrono::seconds> targetLag; // Nothing for DOWNSTREAM.
    bool scheduled = true;                         // False for SCHEDULER = DISABLE.
    std::string warehouse;
    std::string initializationWarehouse;
    RefreshMode configuredMode = RefreshMode::Auto;
    RefreshMode mode = RefreshMode::Incremental; // Resolved: never Auto.
    std::string modeReason;
    bool initializeOnCreate = true;
    std::string frozenWhere;
    std::string backfillFrom;
    bool cloned = false;
    std::string executeAsUser; // Empty for SYSTEM.
    SecondaryRoles secondaryRoles;

    Instant configuredOn; // The last change of lag or definition, from which lag metrics count.
    std::optional<Suspension> suspension;
    std::optional<Instant> resumedOn;
    int consecutiveFailures = 0;
};

struct Warehouse {
    int size = 0;                          // X-Small is 0, and each step doubles the credits.
    std::chrono::seconds autoSuspend{600}; // 0 is never.
    bool autoResume = true;
    bool initiallySuspended = false;
    std::chrono::seconds statementTimeout{172'800};
};

struct Function {
    struct Parameter {
        std::string name;
        Type type;
        std::string defaultValue;
    };

    std::vector<Parameter> parameters;
    std::optional<Type> returns; // Nothing for a table function, whose columns are the object's.
    std::string body;            // An expression or a query.

    // Its parameters with their defaults, and its type, to tell whether they have changed.
    [[nodiscard]] std::string heading() const;
};

struct Alert;
struct ExternalVolume;
struct IcebergTable;
struct MaskingPolicy;
struct MaterializedView;
struct Procedure;
struct RowAccessPolicy;
struct Secret;
struct Stream;
struct Tag;
struct Task;

// Where an object was before it was renamed, moved or undropped.
struct FormerPlace {
    ObjectId parent{};
    std::string name;
    std::optional<Instant> droppedOn;
    std::int64_t droppedIn = 0;
    Instant leftOn;
    std::int64_t leftIn = 0;
};

struct Object {
    using Detail =
        std::variant<Database, Schema, Table, DynamicTable, View, Warehouse, Sequence, Function,
                     Role, User, Account, Integration, Stage, FileFormat, Pipe, ExternalTable,
                     Apart<MaterializedView>, Apart<ExternalVolume>, Apart<MaskingPolicy>,
                     Apart<RowAccessPolicy>, Apart<Tag>, Apart<Stream>, Apart<Task>,
                     Apart<Procedure>, Apart<Alert>, Apart<Secret>, DatabaseRole>;

    ObjectId id{};
    ObjectId parent = account;
    std::string name;
    Detail detail;

    std::string owner;
    std::string comment;
    Instant createdOn;
    std::optional<Instant> droppedOn; // A dropped object stays until its retention has passed.
    // The commits that did so, or 0. They tell apart what shares one simulated time.
    std::int64_t createdIn = 0;
    std::int64_t droppedIn = 0;
    bool transient = false;
    SessionId session{};
    // Defined or changed by remote SQL, so that what it runs is held to the allowed folders.
    bool remote = false;
    bool builtIn = false; // Supplied by Freshet, read-only and never stored.
    std::optional<int> retentionDays;
    std::optional<int> maxExtensionDays;
    std::optional<PipePause> pipePause;
    std::vector<Grant> grants;
    Tags tags;
    // Options that are recorded and shown but that no code acts on, by name.
    std::map<std::string, std::string> properties;

    // Of tables, dynamic tables, views and table functions.
    std::vector<Column> columns;
    int lastColumnId = 0;
    std::string clusterBy;
    std::optional<PolicyUse> rowAccess;
    std::shared_ptr<const IcebergTable> iceberg; // Null unless it is an Iceberg table.

    Telemetry telemetry;
    std::optional<Instant> alteredOn; // The last ALTER, and the user who ran it.
    std::string alteredBy;
    std::optional<int> retentionAtDrop;    // In days. It counts only while the object is dropped.
    std::vector<FormerPlace> formerPlaces; // Oldest first, as far back as a clone can reach.

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(detail.index()); }
    template <typename T>
    [[nodiscard]] const T* as() const
    {
        return heldIn<T>(detail);
    }
    [[nodiscard]] bool is(TableForm form) const { return as<Table>() && as<Table>()->form == form; }
    // What a function and a procedure have in common. Null for other kinds.
    [[nodiscard]] const Function* routine() const;
    [[nodiscard]] const Column* column(std::string_view columnName) const;
    [[nodiscard]] storage::Table stored() const;
    // With types that also hold the rows of its past.
    [[nodiscard]] storage::Table everStored() const;
};

using ObjectPtr = std::shared_ptr<const Object>;

[[nodiscard]] Object::Detail emptyDetail(Kind kind);
[[nodiscard]] std::string_view modeName(RefreshMode mode);
// "2 minutes, 30 seconds" or "DOWNSTREAM".
[[nodiscard]] std::string lagText(std::optional<std::chrono::seconds> lag);

} // namespace freshet::catalog
