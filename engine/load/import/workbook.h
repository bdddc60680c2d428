// An Excel workbook (.xlsx): its parts, and the choice of a sheet.
#pragma once

#include "engine/load/import/archive.h"
#include "engine/load/import/sheet.h"

namespace freshet::load::importing {

// What a cell's number format makes of its number.
struct CellStyle {
    enum class Kind : std::uint8_t { Number, Date, Time, Duration };

    Kind kind = Kind::Number;
    std::size_t leastDigits = 0; // 5 for the format 00000 of a postal code.
};

// What the sheets share.
struct Workbook {
    std::shared_ptr<const Archive> archive;
    std::vector<std::string> strings;
    std::vector<CellStyle> styles;
    bool from1904 = false;
};

[[nodiscard]] std::unique_ptr<Sheet> openWorkbook(const std::shared_ptr<const Archive>& archive,
                                                  const Options& options, Findings& findings);

// worksheet.cpp
[[nodiscard]] std::unique_ptr<Sheet> openWorksheet(std::shared_ptr<const Workbook> workbook,
                                                   std::string part, std::int64_t skipRows);

} // namespace freshet::load::importing
