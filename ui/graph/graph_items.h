// The cards and arrows of the graph. A card reads its object at paint time, so it is always live.
#pragma once

#include "ui/graph/drawing.h"

#include <QGraphicsItem>

namespace freshet::ui {

class Workbench;

class NodeItem : public QGraphicsItem {
public:
    enum { Type = UserType + 1 };

    NodeItem(const Workbench& bench, Drawing::Card card, graph::Size size);

    [[nodiscard]] monitor::ObjectId id() const { return m_card.id; }
    [[nodiscard]] const Drawing::Card& card() const { return m_card; }
    [[nodiscard]] int type() const override { return Type; }
    [[nodiscard]] QRectF boundingRect() const override { return m_box.adjusted(-2, -2, 8, 8); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    void paintDetails(QPainter& painter, const CardText& text) const;
    void paintOutline(QPainter& painter, const CardText& text, bool withFigure) const;

    const Workbench& m_bench;
    Drawing::Card m_card;
    QRectF m_box;
};

class EdgeItem : public QGraphicsItem {
public:
    EdgeItem(monitor::Edge edge, const graph::Curve& curve);

    [[nodiscard]] const monitor::Edge& edge() const { return m_edge; }
    void setLit(bool lit);
    [[nodiscard]] QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    monitor::Edge m_edge;
    QPainterPath m_path;
    QPolygonF m_head;
    QRectF m_bounds;
    bool m_lit = false;
};

} // namespace freshet::ui
