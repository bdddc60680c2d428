// Part of a result, in the order shown, on its way to a file or the clipboard.
#pragma once

#include "engine/base/result_set.h"

#include <QString>

#include <functional>
#include <memory>

namespace freshet::ui {

struct Extract {
    std::shared_ptr<const ResultSet> result;
    std::vector<int> rows;
    std::vector<int> columns;

    [[nodiscard]] const ResultColumn& column(int index) const { return result->columns[index]; }
    [[nodiscard]] const Value& value(int row, int column) const
    {
        return result->rows[row][column];
    }
    [[nodiscard]] std::string text(int row, int column) const; // Empty for NULL.
    // False for text, and for a number with more digits than a spreadsheet keeps.
    [[nodiscard]] bool isSpreadsheetNumber(int row, int column) const;
};

enum class ExportFormat { Excel, Csv, Json };

// Called before each row. It may raise, to stop the export.
using RowTick = std::function<void()>;

// Replaces the file only once it is whole. Gives how many values took an apostrophe so that no
// spreadsheet runs them as formulas. Blocks, and raises std::exception.
std::int64_t exportTo(const QString& path, ExportFormat format, const Extract& extract,
                      const RowTick& tick);

struct Clip {
    QString text;
    QString html; // Tells a spreadsheet which cells are text.
};
[[nodiscard]] Clip clipOf(const Extract& extract, bool headings);

} // namespace freshet::ui
