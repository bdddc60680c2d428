// Where a sheet's table starts, and what its columns are called.
#pragma once

#include "engine/load/import/spelling.h"

namespace freshet::load::importing {

struct Layout {
    std::vector<SheetRow> headerRows;
    std::vector<std::string> headers; // The header rows joined, column by column.
    std::vector<Shape> shapes;        // What most of each column's first values are.
    std::int64_t firstLine = 0;       // Of the values.
    // A text's header, or else its first row, has this many fields. 0 for a workbook.
    std::size_t fields = 0;
};

// Raises if the sheet holds nothing.
[[nodiscard]] Layout findLayout(const Sheet& sheet, const Options& options, Findings& findings);

} // namespace freshet::load::importing
