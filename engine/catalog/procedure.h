#pragma once

#include "engine/catalog/object.h"

namespace freshet::catalog {

// Its body is a block of Snowflake Scripting, or one statement.
struct Procedure : Function {
    std::vector<std::string> outputs; // The parameters that pass a value back.
    bool asCaller = false;            // Otherwise it runs with its owner's rights.
    bool notNull = false;             // Of its result.
    bool strict = false;              // A NULL argument gives NULL, and the body does not run.
};

} // namespace freshet::catalog
