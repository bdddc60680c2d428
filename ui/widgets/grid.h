// The one table view: flat rows, fitted columns, and a note under a row where its error goes.
#pragma once

#include "ui/widgets/grid_model.h"

#include <QStyledItemDelegate>
#include <QTreeView>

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

class Grid : public QTreeView {
    Q_OBJECT

public:
    using Key = GridModel::Key;

    Grid(GridModel* model, const QString& accessibleName, int rowHeight = rowExtent());

    [[nodiscard]] GridModel& rows() const { return *m_model; }
    [[nodiscard]] std::vector<Key> selectedKeys() const; // The current row first.
    void setSelectedKeys(const std::vector<Key>& keys);  // Without emitting picked().
    void setHighlight(std::optional<Key> key);           // As if the pointer were over it.

    [[nodiscard]] int heightOfRow(int row) const;
    [[nodiscard]] QRect contentRect(const QRect& cellRect) const;
    [[nodiscard]] QRect linkRect(int row) const;

signals:
    void picked(); // The user changed the selection.
    void linkClicked(qint64 key);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last,
                     const QList<int>& roles) override;
    void selectionChanged(const QItemSelection& added, const QItemSelection& removed) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRect noteRect(int row) const;
    void measureColumns();
    void fitColumns();
    void copySelection() const;

    GridModel* m_model;
    int m_rowHeight;
    std::vector<int> m_natural; // They only grow, so live values do not make columns jitter.
    std::vector<Key> m_noted;   // The rows that are taller for having a note.
    std::optional<Key> m_highlight;
    bool m_adjusting = false; // The change under way is not the user's.
    bool m_sizedByUser = false;
};

} // namespace freshet::ui
