// The two columns of the Monitoring pane that are pictures.
#pragma once

#include "ui/monitoring/tables_model.h"
#include "ui/widgets/grid.h"

namespace freshet::ui {

// The lag as a bar, with a tick at the target.
class LagBarDelegate : public CellDelegate {
public:
    LagBarDelegate(Grid* grid, const TablesModel& tables) : CellDelegate(grid), m_tables(tables) {}

protected:
    void paintCell(QPainter& painter, const QRect& rect, GridModel::Key key, int) const override;

private:
    const TablesModel& m_tables;
};

// The recent runs, newest on the right: a bar as tall as its run was long, a cross for a failure.
class RunStripDelegate : public CellDelegate {
public:
    using Open = std::function<void(const monitor::Run&)>;

    RunStripDelegate(Grid* grid, const ObjectsModel& objects, Open open);

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

protected:
    void paintCell(QPainter& painter, const QRect& rect, GridModel::Key key, int) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel*, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    [[nodiscard]] const monitor::Run* runAt(QPoint point, const QModelIndex& index) const;

    const Grid& m_grid;
    const ObjectsModel& m_objects;
    Open m_open;
};

} // namespace freshet::ui
