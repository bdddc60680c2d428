// The one table view: flat rows, fitted columns, and a note under a row where its error goes.
#pragma once

#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/column_widths.h"

#include <QTreeView>

namespace freshet::ui {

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
    ColumnWidths m_widths;
    std::vector<Key> m_noted; // The rows that are taller for having a note.
    std::optional<Key> m_highlight;
    bool m_adjusting = false; // The change under way is not the user's.
    bool m_sizedByUser = false;
};

} // namespace freshet::ui
