// One pass over all of a table, since its last row may be what settles a column's type.
#pragma once

#include "engine/load/import/column_profile.h"
#include "engine/load/import/layout.h"

namespace freshet::load::importing {

struct Survey {
    std::vector<ColumnProfile> columns;
    std::int64_t rows = 0;
    std::int64_t lastLine = 0; // Of the values, above any totals and notes.
};

// Raises at the first row that cannot be read, or has more fields than the header.
[[nodiscard]] Survey surveyRows(const Sheet& sheet, const Layout& layout, const Options& options,
                                Findings& findings);

// Whether a row below the header is part of the table, and not a rule or the header again.
[[nodiscard]] bool holdsValues(const SheetRow& row, const Layout& layout);

} // namespace freshet::load::importing
