// Writes rows as an Excel workbook, whose cells have types: 007 and =1+1 stay the text they were.
#pragma once

#include "ui/worksheet/extract.h"

class QIODevice;

namespace freshet::ui {

// Raises std::exception, also for what a workbook cannot hold.
void writeWorkbook(QIODevice& file, const Extract& extract, const RowTick& tick);

} // namespace freshet::ui
