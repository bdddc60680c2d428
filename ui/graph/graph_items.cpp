#include "ui/graph/graph_items.h"

#include "ui/session/workbench.h"
#include "ui/theme/icons.h"
#include "ui/widgets/parts.h"

#include <QPainter>

namespace freshet::ui {
namespace {

using monitor::Object;

// Below this zoom a card says less, in larger type.
constexpr double detailedZoom = 0.7;
// Below this one it keeps only its icon and its name.
constexpr double briefZoom = 0.5;
// Below this one no text can be read, and a card is a block of colour.
constexpr double legibleZoom = 0.15;

bool isTroubled(Tone tone)
{
    return tone == Tone::Warn || tone == Tone::Fail || tone == Tone::Blocked;
}

QPointF pointOf(graph::Point point)
{
    return {point.x, point.y};
}

void drawElided(QPainter& painter, const QRect& rect, const QString& text, Tone tone)
{
    painter.setPen(color(tone));
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, rect.width()));
}

} // namespace

NodeItem::NodeItem(const Workbench& bench, Drawing::Card card, graph::Size size)
    : m_bench(bench), m_card(std::move(card)),
      m_box(-size.width / 2, -size.height / 2, size.width, size.height)
{
    setZValue(1);
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget* view)
{
    const Object* object = m_bench.snapshot().find(id());
    if (!object)
        return;
    const bool selected = m_bench.current() == object;
    // An export has no view, and keeps every detail.
    const double zoom = view ? painter->worldTransform().m11() : 1;
    if (zoom < legibleZoom && m_card.members.empty()) {
        const Tone tone = selected ? Tone::Accent : Wording::look(*object, m_bench.now()).tone;
        painter->setRenderHint(QPainter::Antialiasing, false);
        return painter->fillRect(m_box, tint(tone, selected || isTroubled(tone) ? 1 : 0.55F));
    }

    const CardText text = textOf(m_card, m_bench.snapshot(), m_bench.now()).value();
    const bool troubled = isTroubled(text.look.tone);
    const Tone edge = selected ? Tone::Accent : troubled ? text.look.tone : Tone::Outline;
    const double thickness = selected ? 2.5 : troubled ? 1.5 : 1;
    painter->setPen(QPen(color(edge), thickness, text.passive ? Qt::DashLine : Qt::SolidLine));
    painter->setBrush(troubled   ? tint(text.look.tone, 0.08F)
                      : selected ? color(Tone::Selected)
                                 : color(text.passive ? Tone::Window : Tone::Surface));
    if (!m_card.members.empty()) // A pile of cards.
        painter->drawRoundedRect(m_box.translated(6, 6), space::radius, space::radius);
    painter->drawRoundedRect(m_box, space::radius, space::radius);
    if (zoom >= detailedZoom)
        paintDetails(*painter, text);
    else
        paintOutline(*painter, text, zoom >= briefZoom && !text.passive);
}

void NodeItem::paintDetails(QPainter& painter, const CardText& text) const
{
    const QRect inside = m_box.toRect().adjusted(space::m, space::s - 1, -space::m, -space::s);
    QRect line(inside.topLeft(), QSize(inside.width(), scaled(16)));
    painter.setFont(textFont(TextSize::Caption));
    drawElided(painter, line, text.container, Tone::Muted);
    line = QRect(line.left(), line.bottom() + 1, line.width(), scaled(22));
    painter.setFont(textFont(TextSize::Section, Weight::Semibold));
    drawElided(painter, line, text.name, Tone::Text);

    line = QRect(QPoint(line.left(), line.bottom() + 2), inside.bottomRight());
    painter.setFont(textFont(TextSize::Body));
    // Where a language leaves no room for both, the icon and the colour still tell the status.
    const int figure = painter.fontMetrics().horizontalAdvance(text.figure) + space::xs;
    paintLook(painter, line.adjusted(0, 0, -figure, 0), text.look);
    painter.setPen(color(Tone::Muted));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, text.figure);
}

void NodeItem::paintOutline(QPainter& painter, const CardText& text, bool withFigure) const
{
    const double extent = 1.75 * iconExtent();
    const QRectF mark(m_box.left() + space::m, -extent / 2, extent, extent);
    paintIcon(painter, mark, text.look.icon, color(text.look.tone));
    QRect line =
        m_box.adjusted(extent + space::m + space::s, space::s, -space::s, -space::s).toRect();
    if (withFigure) {
        line.setHeight(line.height() / 2);
        painter.setFont(textFont(TextSize::Title));
        drawElided(painter, line.translated(0, line.height()), text.figure, Tone::Muted);
    }
    painter.setFont(textFont(TextSize::Title, Weight::Semibold));
    drawElided(painter, line, text.name, Tone::Text);
}

EdgeItem::EdgeItem(monitor::Edge edge, const graph::Curve& curve)
    : m_edge(edge), m_path(pointOf(curve.points.front()))
{
    const auto& points = curve.points;
    for (std::size_t i = 1; i + 2 < points.size(); i += 3)
        m_path.cubicTo(pointOf(points[i]), pointOf(points[i + 1]), pointOf(points[i + 2]));
    const QPointF base = pointOf(points.back());
    const QPointF along = pointOf(curve.tip) - base;
    const QPointF across = QPointF(-along.y(), along.x()) * 0.42;
    m_head << pointOf(curve.tip) << base + across << base - across;
    m_bounds = m_path.controlPointRect().united(m_head.boundingRect()).adjusted(-2, -2, 2, 2);
}

void EdgeItem::setLit(bool lit)
{
    m_lit = lit;
}

void EdgeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget* view)
{
    const QColor ink = color(m_lit ? Tone::Accent : Tone::Outline);
    // From afar there are hundreds in view, and a hairline is many times quicker to draw.
    if (const double zoom = painter->worldTransform().m11(); view && zoom < briefZoom / 2) {
        painter->setPen(QPen(m_lit ? ink : tint(Tone::Outline, 0.35F), 0));
        painter->setBrush(Qt::NoBrush);
        if (zoom >= legibleZoom)
            return painter->drawPath(m_path);
        painter->setRenderHint(QPainter::Antialiasing, false);
        return painter->drawLine(QLineF(m_path.elementAt(0), m_head.first()));
    }
    painter->strokePath(m_path, QPen(ink, m_lit ? 2 : 1.4));
    painter->setPen(Qt::NoPen);
    painter->setBrush(ink);
    painter->drawPolygon(m_head);
}

} // namespace freshet::ui
