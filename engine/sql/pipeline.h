// The syntax tree of the statements of streams and tasks. SET, UNSET, DROP and SHOW go as for any
// object.
#pragma once

#include "engine/sql/definitions.h"

namespace freshet::sql {

struct CreateStream {
    CreateHeader header;
    ObjectName source; // Another stream, for a clone.
    std::optional<TimeTravel> past;
    Options options;
};

struct TaskCondition {
    Fragment text;
    std::vector<Name> streams; // Those that it gives to SYSTEM$STREAM_HAS_DATA.
};

struct CreateTask {
    CreateHeader header;
    std::optional<Name> clone;
    Options options;
    std::vector<Name> predecessors;
    TaskCondition condition;
    Fragment body;
};

struct AlterTask {
    enum class Action { Resume, Suspend, AddAfter, RemoveAfter, Body, Condition };
    ObjectName target;
    Action action = Action::Resume;
    std::vector<Name> predecessors;
    TaskCondition condition; // Empty for REMOVE WHEN.
    Fragment body;
};

struct ExecuteTask {
    Name name;
    Options options; // After USING.
    bool awaits = false;
    bool retries = false;
    std::optional<std::string> group; // The run to retry, unless it is the last.
};

struct Pipeline {
    std::variant<CreateStream, CreateTask, AlterTask, ExecuteTask> statement;
};

} // namespace freshet::sql
