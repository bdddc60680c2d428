// Typed rows held in memory: what a statement returns, and what a system view supplies.
#pragma once

#include "engine/base/settings.h"
#include "engine/base/type.h"
#include "engine/base/value.h"

#include <optional>
#include <string>
#include <vector>

namespace freshet {

struct ResultColumn {
    std::string name;
    Type type;
};

using Row = std::vector<Value>;

struct ResultSet {
    std::vector<ResultColumn> columns;
    std::vector<Row> rows;
    Settings settings;    // How the session that asked wants times shown.
    bool ofQuery = false; // Otherwise it is a statement's report.
    // What a COPY loaded or unloaded, which its report need not show.
    std::optional<std::int64_t> rowsCopied;
};

} // namespace freshet
