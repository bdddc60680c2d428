// What each table, DAG or warehouse has cost, keyed by its id.
#pragma once

#include "engine/monitor/costs.h"
#include "ui/widgets/grid.h"

#include <map>

namespace freshet::ui {

class BreakdownModel : public GridModel {
    Q_DECLARE_TR_FUNCTIONS(BreakdownModel)

public:
    enum Field { Name, Share, Total, Compute, Services, Storage, Refreshes, PerRefresh, RowsRead };

    explicit BreakdownModel(QObject* parent = nullptr);

    void setLines(const std::vector<monitor::CostLine>& lines);
    [[nodiscard]] double shareOf(Key key) const;

    [[nodiscard]] Cell cell(Key key, int column) const override;

protected:
    [[nodiscard]] Rank rank(Key key, int column) const override;

private:
    [[nodiscard]] static Cell nameOf(const monitor::CostLine& line);
    [[nodiscard]] double value(Key key, int column) const;

    std::map<Key, monitor::CostLine> m_lines;
    double m_total = 0;
};

class ShareDelegate : public CellDelegate {
public:
    ShareDelegate(Grid* grid, const BreakdownModel& lines) : CellDelegate(grid), m_lines(lines) {}

protected:
    void paintCell(QPainter& painter, const QRect& rect, GridModel::Key key,
                   int column) const override;

private:
    const BreakdownModel& m_lines;
};

} // namespace freshet::ui
