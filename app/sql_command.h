// `freshet sql`: runs statements from files, the command line, standard input or a prompt.
#pragma once

#include "app/execute.h"
#include "app/printer.h"
#include "app/variables.h"
#include "engine/client/local_engine.h"
#include "engine/sql/splitter.h"

namespace freshet::app {

struct ScriptSource {
    enum class Kind : std::uint8_t { File, Text, StandardInput };

    Kind kind = Kind::StandardInput;
    std::string argument; // The file's path, or the SQL itself.
};

struct SqlOptions {
    client::EngineOptions engine;
    std::vector<ScriptSource> sources; // In the order to run them. None means standard input.
    Variables variables;
    Format format = Format::Table;
    bool keepGoing = false;
};

// Of a file or a text.
[[nodiscard]] std::vector<sql::ScriptStatement> loadScript(const ScriptSource& source);
// A script or workspace that cannot be read raises an exception.
[[nodiscard]] ExitStatus runSql(const SqlOptions& options);

} // namespace freshet::app
