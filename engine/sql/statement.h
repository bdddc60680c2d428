// The syntax tree of statements.
#pragma once

#include "engine/sql/ast.h"
#include "engine/sql/definitions.h"

namespace freshet::sql {

struct QueryStatement {
    QueryPtr query;
};

struct Insert {
    Name table;
    std::vector<Identifier> columns;
    QueryPtr query;
    bool overwrite = false;
};

struct Assignment {
    Name column;
    ExprPtr value;
};

struct Update {
    TableRefPtr target;
    std::vector<Assignment> assignments;
    TableRefPtr from;
    ExprPtr where;
};

struct Delete {
    TableRefPtr target;
    TableRefPtr from;
    ExprPtr where;
};

struct MergeClause {
    enum class Action { Update, Delete, Insert };
    Action action = Action::Update;
    ExprPtr condition;
    bool allByName = false;
    std::vector<Assignment> assignments; // An INSERT without a column list has no names here.
    Span span;
};

struct Merge {
    TableRefPtr target;
    TableRefPtr source;
    ExprPtr on;
    std::vector<MergeClause> clauses;
};

struct Truncate {
    Name table;
    bool ifExists = false;
};

enum class TransactionControl { Begin, Commit, Rollback };

struct SetVariables {
    std::vector<Identifier> names;
    ExprPtr values; // One expression, or a tuple or subquery for several names. Null for UNSET.
};

struct CallProcedure {
    ExprPtr call;
};

struct CreateDynamicTable {
    CreateHeader header;
    std::vector<ColumnDefinition> columns;
    Options options;
    std::optional<Fragment> clusterBy;
    std::optional<Fragment> frozenWhere;
    std::optional<Name> backfillFrom;
    QueryPtr query;
    Fragment queryText;
};

struct CloneDynamicTable {
    CreateHeader header;
    Name source;
    std::optional<TimeTravel> past;
    Options options;
};

// What only a dynamic table can be told. RENAME, SWAP, clustering and comments go by Alter.
struct AlterDynamicTable {
    enum class Action { Suspend, Resume, Refresh, Set, Unset };
    Action action = Action::Refresh;
    std::vector<Name> names; // Several only for Refresh.
    bool ifExists = false;
    bool copySession = false;
    Options options; // For Unset, without values. FROZEN WHERE is among them only then.
    std::optional<Fragment> frozenWhere;
};

// One of the three is set.
struct Explain {
    QueryPtr query;
    std::optional<CreateDynamicTable> creation;
    std::optional<Name> dynamicTable; // EXPLAIN ALTER DYNAMIC TABLE t REFRESH
};

// A family of statements has a header of its own, which only its parser and handlers include.
struct Loading;
using LoadingPtr = std::shared_ptr<const Loading>;
struct Pipeline;
using PipelinePtr = std::shared_ptr<const Pipeline>;
struct Scripting;
using ScriptingPtr = std::shared_ptr<const Scripting>;

using Statement =
    std::variant<QueryStatement, Insert, Update, Delete, Merge, Truncate, TransactionControl,
                 SetVariables, CallProcedure, Explain, CreateDynamicTable, CloneDynamicTable,
                 AlterDynamicTable, Definition, ScriptingPtr, LoadingPtr, PipelinePtr>;

} // namespace freshet::sql
