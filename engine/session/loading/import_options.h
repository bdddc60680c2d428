// The options of IMPORT.
#pragma once

#include "engine/load/import/options.h"
#include "engine/session/context.h"
#include "engine/sql/clauses.h"

namespace freshet::session::loading {

struct ImportOptions {
    enum class Mode : std::uint8_t { Create, Append, Replace };

    Mode mode = Mode::Create;
    load::importing::Options file;
};

[[nodiscard]] ImportOptions readImportOptions(Context& context, const sql::Options& options);

} // namespace freshet::session::loading
