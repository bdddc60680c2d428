#include "ui/widgets/column_widths.h"

#include "ui/widgets/cell_delegate.h"

#include <QFontMetrics>

#include <algorithm>
#include <numeric>
#include <utility>

namespace freshet::ui {

bool ColumnWidths::measure(const GridModel& model, int least)
{
    constexpr int measuredRows = 40;
    const QFontMetrics titles(textFont(TextSize::Caption, Weight::Semibold));
    const std::vector<int> before = m_natural;
    m_columns = model.columns();
    m_natural.resize(m_columns.size(), least);
    for (int i = 0; i < model.columnCount(); ++i) {
        const Column& column = m_columns[i];
        int width = std::max(titles.horizontalAdvance(column.title) + scaled(14), column.width);
        const int rows = column.width > 0 ? 0 : std::min(model.rowCount(), measuredRows);
        for (int row = 0; row < rows; ++row)
            width = std::max(width, widthOf(model.cell(model.keyAt(row), i)));
        m_natural[i] = std::max(m_natural[i], std::min(width, scaled(320)) + 2 * space::s);
    }
    return m_natural != before;
}

std::vector<int> ColumnWidths::fittedTo(int room) const
{
    std::vector<int> widths = m_natural;
    int spare = room - std::accumulate(widths.begin(), widths.end(), 0);
    int shares = 0;
    for (std::size_t i = widths.size(); i-- > 0;) {
        if (m_columns[i].optional && spare < 0)
            spare += std::exchange(widths[i], 0);
        else
            shares += m_columns[i].stretch;
    }
    for (std::size_t i = 0; i < widths.size() && spare > 0 && shares > 0; ++i) {
        if (widths[i] == 0)
            continue;
        const int extra = spare * m_columns[i].stretch / shares;
        widths[i] += extra;
        spare -= extra;
        shares -= m_columns[i].stretch;
    }
    return widths;
}

} // namespace freshet::ui
