// Paints and measures the cells of a Grid.
#pragma once

#include "ui/widgets/grid_model.h"

#include <QStyledItemDelegate>

namespace freshet::ui {

class Grid;

class CellDelegate : public QStyledItemDelegate {
public:
    explicit CellDelegate(Grid* grid);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const final;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const final;

protected:
    // `rect` leaves out the cell's padding and the row's note.
    virtual void paintCell(QPainter& painter, const QRect& rect, GridModel::Key key,
                           int column) const;

private:
    Grid* m_grid;
};

// A value can run to megabytes, and a cell shows one line of it.
[[nodiscard]] QString excerpt(const QString& text);
[[nodiscard]] int widthOf(const Cell& cell);

} // namespace freshet::ui
