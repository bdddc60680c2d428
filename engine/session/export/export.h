// FRESHET_EXPORT: the text of the files that `freshet export` writes, and what it reports.
//
// A row with a FILE is a piece of that file. One with an UNLOAD_QUERY stands for a table's data:
// the client saves those rows as Parquet in FOLDER and, if there are any, writes a PUT to STAGE for
// each file, then the TEXT. A row without a FILE is a finding about NAME.
#pragma once

#include "engine/session/views/arguments.h"

namespace freshet::session::exporting {

[[nodiscard]] ResultSet exportRows(Context& context, const views::Arguments& arguments);

} // namespace freshet::session::exporting
