// `freshet check`: Snowflake's verdict on each dynamic table, and advice.
#pragma once

#include "app/sql_command.h"

namespace freshet::app {

struct CheckOptions {
    // Scripts to run in a workspace that is then thrown away, or else a workspace to look at.
    SqlOptions input;
    std::string table;   // Empty for all.
    bool strict = false; // Warnings fail too.
};

// Fails if Snowflake would refuse a table, or if a script fails here.
[[nodiscard]] ExitStatus runCheck(CheckOptions options);

} // namespace freshet::app
