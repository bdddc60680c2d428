// Pans and zooms over a laid-out graph, and turns clicks and arrow keys into selections.
#pragma once

#include "ui/graph/graph_items.h"

#include <QGraphicsView>

#include <map>

namespace freshet::ui {

class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    explicit Canvas(Workbench& bench);

    void draw(const Drawing& drawing, const graph::Layout& layout);
    // Dims all but these, and colours the arrows between them. Nothing for no emphasis.
    void light(const std::optional<std::set<monitor::ObjectId>>& lit);
    [[nodiscard]] const NodeItem* node(monitor::ObjectId id) const;
    [[nodiscard]] const Drawing& drawing() const { return m_drawing; }
    [[nodiscard]] const QRectF& bounds() const { return m_bounds; }

    void fit(); // And keep fitting, until the user pans or zooms.
    void zoom(double factor);
    void focusOn(monitor::ObjectId id); // Zooms in, if the card is too small to read.

signals:
    void activated(qint64 id);
    void backgroundClicked();

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF&) override;

private:
    [[nodiscard]] const NodeItem* nodeAt(QPoint point) const;
    [[nodiscard]] const NodeItem* nodeTowards(int key) const;

    Workbench& m_bench;
    Drawing m_drawing;
    std::map<monitor::ObjectId, NodeItem*> m_nodes;
    std::vector<EdgeItem*> m_edges;
    QRectF m_bounds;
    QPoint m_pressed;
    bool m_fitting = true;
};

} // namespace freshet::ui
