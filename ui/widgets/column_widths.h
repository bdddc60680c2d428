// How wide the columns of a Grid are.
#pragma once

#include "ui/widgets/grid_model.h"

namespace freshet::ui {

class ColumnWidths {
public:
    // By the titles and the first rows, and says whether any has changed. Widths only grow, so that
    // live values do not make columns jitter.
    bool measure(const GridModel& model, int least);
    // With the spare room shared out. An optional column that does not fit gets 0.
    [[nodiscard]] std::vector<int> fittedTo(int room) const;

private:
    std::vector<Column> m_columns;
    std::vector<int> m_natural;
};

} // namespace freshet::ui
