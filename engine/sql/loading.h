// The syntax tree of the statements that move files and load them. Stages, file formats and
// integrations are all options, so CreateObject and Alter serve for them.
#pragma once

#include "engine/sql/definitions.h"

namespace freshet::sql {

// COPY INTO table [(columns)] [FROM location | FROM (SELECT ... FROM location)] options
struct CopyIntoTable {
    Name table;
    std::vector<Identifier> columns;
    Location from;      // With no FROM, the table's stage. With `transform`, what that reads.
    QueryPtr transform; // A bare Select over StagedFiles, with no clause but DISTINCT; or null.
    Options options;    // FILES, PATTERN and FILE_FORMAT are among them.
};

// COPY INTO location FROM {table | (query)} [PARTITION BY expression] options
struct CopyIntoLocation {
    Location to;
    QueryPtr query;            // For a table, SELECT * FROM it.
    std::optional<Name> table; // If it was one.
    ExprPtr partitionBy;
    Options options; // A bare HEADER is HEADER = TRUE.
};

struct Put {
    Location from; // A file:// URL, whose last part may have wildcards.
    Location to;
    Options options;
};

struct Get {
    Location from;
    Location to; // A file:// URL.
    Options options;
};

struct ListFiles {
    Location location;
    Options options;
};

struct RemoveFiles {
    Location location;
    Options options;
};

struct CreatePipe {
    CreateHeader header;
    Options options;
    CopyIntoTable copy;
    Fragment copyText;
};

// ALTER STAGE or ALTER PIPE ... REFRESH.
struct RefreshFiles {
    ObjectName target;
    Options options;
};

struct CreateExternalTable {
    CreateHeader header;
    std::vector<ColumnDefinition> columns; // Each with `computed`.
    std::vector<Constraint> constraints;
    QueryPtr usingTemplate;
    std::vector<Identifier> partitionBy;
    Location location;
    Options options; // All but LOCATION.
};

// What only an external table can be told. RENAME, SET and comments go by Alter.
struct AlterExternalTable {
    enum class Action { Refresh, AddFiles, RemoveFiles, AddPartition, DropPartition };
    ObjectName target;
    Action action = Action::Refresh;
    // The files, the partition's LOCATION, or the path after REFRESH if there is one.
    std::vector<Fragment> paths;
    Options partition; // The values of ADD PARTITION, by column.
};

// Freshet's own: [EXPLAIN] IMPORT 'path' [INTO table] options
struct Import {
    std::string file;
    Span fileSpan;
    std::optional<Name> table; // Only EXPLAIN may lack it.
    Options options;
    bool explain = false;
};

struct Loading {
    std::variant<CopyIntoTable, CopyIntoLocation, Put, Get, ListFiles, RemoveFiles, CreatePipe,
                 RefreshFiles, CreateExternalTable, AlterExternalTable, Import>
        statement;
};

// For the COPY that a pipe keeps as text.
[[nodiscard]] CopyIntoTable parseCopy(std::string_view text);

} // namespace freshet::sql
