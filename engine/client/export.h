// A database as files that make it again, in Snowflake or in another workspace.
#pragma once

#include "engine/client/connection.h"

#include <filesystem>
#include <functional>

namespace freshet::client {

struct ExportRequest {
    std::string database;         // The session's own if empty.
    std::filesystem::path folder; // Without one, nothing is written, and there is only a script.
    bool dbt = false;
    bool data = false;
    bool overwrite = false; // Otherwise the folder must be new or empty.
};

struct Exported {
    std::string script; // If there was no folder.
    ResultSet findings; // NAME, SEVERITY, RULE and MESSAGE.
};

// It only sends statements, all through `ask` and to one session, so the engine may be another
// program's on this machine. Raises SqlError.
[[nodiscard]] Exported exportDatabase(const std::function<Reply(const std::string&)>& ask,
                                      const ExportRequest& request);

} // namespace freshet::client
