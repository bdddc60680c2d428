// The syntax tree of statements that define, describe or choose objects.
#pragma once

#include "engine/sql/clauses.h"
#include "engine/sql/object_kind.h"

namespace freshet::sql {

struct ObjectName {
    ObjectKind kind = ObjectKind::Table;
    Name name;
    bool ifExists = false;
    std::optional<std::vector<Type>> signature; // Picks one of a function's overloads.
    std::string category;                       // The word before INTEGRATION or TABLE, if any.
};

// CREATE.

// An object that is all options: a database, a warehouse, a stage and many more.
struct CreateObject {
    ObjectKind kind = ObjectKind::Database;
    CreateHeader header;
    Options options;
    std::string category; // As in ObjectName.
    std::optional<CloneSource> clone;
};

// INDEX name (columns) [INCLUDE (columns)], in CREATE HYBRID TABLE or as CREATE INDEX.
struct AddIndex {
    Identifier name;
    std::vector<Identifier> columns;
    std::vector<Identifier> included;
    CreateHeader::OnConflict onConflict = CreateHeader::OnConflict::Fail;
};

struct CreateTable {
    CreateHeader header;
    std::vector<ColumnDefinition> columns;
    std::vector<Constraint> constraints;
    Options options;
    std::optional<Fragment> clusterBy;
    QueryPtr query;
    std::optional<Name> model; // After LIKE or CLONE.
    bool clone = false;
    std::optional<TimeTravel> past; // Of a clone.
    QueryPtr usingTemplate;
    std::string category; // As in ObjectName.
    std::vector<AddIndex> indexes;
};

struct CreateView {
    CreateHeader header;
    bool secure = false;
    std::vector<ColumnDefinition> columns;
    Options options;
    QueryPtr query;
    std::string queryText;
    bool materialized = false;
    std::optional<Fragment> clusterBy;
};

struct CreateFunction {
    CreateHeader header;
    std::vector<ColumnDefinition> parameters;
    std::optional<Type> returns;
    std::vector<ColumnDefinition> columns;  // Of RETURNS TABLE.
    Options options;                        // SECURE, IMMUTABLE and the like are among them.
    Fragment body;                          // The span is the whole string literal's.
    ObjectKind kind = ObjectKind::Function; // Or Procedure.
};

// A masking or row access policy is written as a function of a row's columns.
struct CreatePolicy {
    ObjectKind kind = ObjectKind::MaskingPolicy;
    CreateFunction function;
};

// ALTER, and COMMENT ON.

struct Rename {
    Name to;
};

struct Swap {
    Name with;
};

struct SetOptions {
    Options options; // After UNSET, they have no values.
};

struct ClusterBy {
    std::optional<Fragment> keys; // Nothing drops them.
};

struct AddColumn {
    ColumnDefinition column;
    bool ifNotExists = false;
};

struct DropColumn {
    Identifier column;
    bool ifExists = false;
};

struct RenameColumn {
    Identifier column;
    Identifier to;
};

struct AlterColumn {
    Identifier column;
    std::optional<Type> type;
    std::optional<bool> notNull;
    std::optional<Fragment> defaultValue; // Without text for DROP DEFAULT.
    std::optional<std::string> comment;
    Options options;
    Fragment typeText; // As in ColumnDefinition.
};

struct DropConstraint {
    Constraint match; // By name if it has one, or else by kind and columns.
};

struct RenameConstraint {
    Identifier constraint;
    Identifier to;
};

struct DropIndex {
    Identifier name;
    bool ifExists = false;
};

// A Constraint by itself is one to add.
using TableAction = std::variant<AddColumn, DropColumn, RenameColumn, AlterColumn, Constraint,
                                 DropConstraint, RenameConstraint, AddIndex, DropIndex>;
using TableActions = std::vector<TableAction>;

// Valid in Snowflake and harmless to skip, so it gives a notice. A statement, or an ALTER's action.
struct NoEffect {
    std::string notice;
    Span span;
};

enum class WarehouseControl { Suspend, Resume, ResumeIfSuspended };

struct Alter {
    using Action =
        std::variant<Rename, Swap, SetOptions, ClusterBy, TableActions, WarehouseControl, NoEffect>;
    ObjectName target; // A name without parts is the account, or the current warehouse.
    Action action;
};

struct Drop {
    ObjectName target;
    bool restricted = false;
    bool cascades = false;
};

struct Undrop {
    ObjectName target;
};

// Sessions.

struct Use {
    ObjectName target;
};

struct UseSecondaryRoles {
    bool all = false;
    std::vector<Name> roles;
};

struct AlterSession {
    Options options; // After UNSET, they have no values.
};

// SHOW and DESCRIBE.

struct Show {
    enum class What {
        Kind,
        Objects,
        Columns,
        PrimaryKeys,
        UniqueKeys,
        Parameters,
        Variables,
        ImportedKeys,
        Indexes
    };

    What what = What::Kind;
    ObjectKind kind = ObjectKind::Table; // For What::Kind.
    std::string category;                // As in ObjectName.
    bool terse = false;
    bool history = false;
    bool rootOnly = false; // Of tasks.
    std::optional<std::string> like;
    bool inAccount = false;
    std::optional<ObjectName> in; // A name without parts means the current one.
    std::string startsWith;
    std::optional<std::int64_t> limit;
    std::optional<std::string> from;
};

struct Describe {
    ObjectName target;
    bool stage = false; // TYPE = STAGE
};

// Grants.

// What a privilege is on: one object, or all or future ones of a kind in `object`.
struct Securable {
    enum class Extent { Account, One, All, Future };
    Extent extent = Extent::Account;
    ObjectKind kind = ObjectKind::Table;
    ObjectName object;
};

struct Grant {
    bool revoke = false;
    std::vector<Identifier> privileges; // None for ALL. Granting a role is USAGE on it.
    std::vector<Securable> on;
    ObjectName grantee;
    bool grantOption = false; // WITH GRANT OPTION, or GRANT OPTION FOR.
    std::optional<bool> copyCurrentGrants;
};

struct ShowGrants {
    enum class Relation { On, To, Of };
    Relation relation = Relation::To;
    bool future = false;
    std::optional<ObjectName> object; // Nothing is the account, or after To the current user.
};

using Definition = std::variant<CreateObject, CreateTable, CreateView, CreateFunction, CreatePolicy,
                                Alter, Drop, Undrop, Use, UseSecondaryRoles, AlterSession, Show,
                                Describe, Grant, ShowGrants, NoEffect>;

} // namespace freshet::sql
