// `freshet import`: runs one IMPORT statement, or previews it.
#pragma once

#include "app/execute.h"
#include "app/printer.h"
#include "engine/client/local_engine.h"

#include <map>

namespace freshet::app {

struct ImportOptions {
    client::EngineOptions engine;
    std::string file;
    std::string table;                          // Empty to name it after the file.
    std::map<std::string, std::string> options; // The statement's, with their values as SQL.
    bool preview = false;
    Format format = Format::Table;
};

[[nodiscard]] ExitStatus runImport(const ImportOptions& options);

} // namespace freshet::app
