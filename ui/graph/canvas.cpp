#include "ui/graph/canvas.h"

#include "ui/session/workbench.h"
#include "ui/theme/style.h"
#include "ui/widgets/wording.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace freshet::ui {
namespace {

using monitor::ObjectId;

constexpr double leastZoom = 0.01;
constexpr double readableZoom = 0.75;
constexpr double greatestZoom = 2.5;
constexpr double dimmed = 0.6;
// Room around the graph, so that it can be dragged even when all of it is in view.
constexpr double slack = 4000;

} // namespace

Canvas::Canvas(Workbench& bench) : m_bench(bench)
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex); // Building one would stall the window.
    setAccessibleName(tr("Graph of dynamic tables and their sources"));
    setFrameShape(QFrame::NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                   QPainter::SmoothPixmapTransform);
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setResizeAnchor(AnchorViewCenter);
    addActions(bench.tableActions());
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void Canvas::draw(const Drawing& drawing, const graph::Layout& layout)
{
    scene()->clear();
    m_nodes.clear();
    m_edges.clear();
    m_drawing = drawing;
    for (std::size_t i = 0; i < drawing.cards.size(); ++i) {
        auto* item = new NodeItem(m_bench, drawing.cards[i], drawing.dag.nodes[i]);
        item->setPos(layout.centres[i].x, layout.centres[i].y);
        scene()->addItem(item);
        m_nodes.emplace(item->id(), item);
    }
    for (std::size_t i = 0; i < layout.curves.size(); ++i) {
        const graph::Link& link = drawing.dag.links[i];
        m_edges.push_back(new EdgeItem(
            {drawing.cards[link.source].id, drawing.cards[link.target].id}, layout.curves[i]));
        scene()->addItem(m_edges.back());
    }
    m_bounds = scene()->itemsBoundingRect();
    setSceneRect(m_bounds.adjusted(-slack, -slack, slack, slack));
    if (m_fitting)
        fit();
}

void Canvas::light(const std::optional<std::set<ObjectId>>& lit)
{
    for (const auto& [id, item] : m_nodes)
        item->setOpacity(!lit || lit->contains(id) ? 1 : dimmed);
    for (EdgeItem* item : m_edges) {
        const bool between =
            lit && lit->contains(item->edge().source) && lit->contains(item->edge().target);
        item->setLit(between);
        item->setOpacity(!lit || between ? 1 : dimmed);
    }
    viewport()->update();
}

const NodeItem* Canvas::node(ObjectId id) const
{
    const auto found = m_nodes.find(id);
    return found == m_nodes.end() ? nullptr : found->second;
}

void Canvas::fit()
{
    m_fitting = true;
    if (m_bounds.isEmpty())
        return;
    const QSizeF room = viewport()->size().shrunkBy({space::l, space::l, space::l, space::l});
    const double zoom =
        std::clamp(std::min(room.width() / m_bounds.width(), room.height() / m_bounds.height()),
                   leastZoom, 1.0);
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(m_bounds.center());
}

void Canvas::zoom(double factor)
{
    m_fitting = false;
    const double zoom = std::clamp(transform().m11() * factor, leastZoom, greatestZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
}

void Canvas::focusOn(ObjectId id)
{
    const NodeItem* item = node(id);
    if (!item)
        return;
    if (transform().m11() < readableZoom / 2) {
        zoom(readableZoom / transform().m11());
        centerOn(item);
    } else if (!m_fitting) {
        ensureVisible(item);
    }
}

// From afar, this is all that tells one card from another.
bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const NodeItem* item = nodeAt(help->pos());
    const auto text = item ? textOf(item->card(), m_bench.snapshot(), m_bench.now()) : std::nullopt;
    QToolTip::showText(
        help->globalPos(),
        text ? plainTip(QString("%1.%2\n%3  %4")
                            .arg(text->container, text->name, text->look.word, text->figure))
             : QString(),
        this);
    return true;
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_fitting)
        fit();
}

// The point under the pointer stays under it.
void Canvas::wheelEvent(QWheelEvent* event)
{
    const QPoint pointer = event->position().toPoint();
    const QPointF anchor = mapToScene(pointer);
    zoom(std::pow(1.0015, event->angleDelta().y()));
    const QPoint drift = mapFromScene(anchor) - pointer;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
}

const NodeItem* Canvas::nodeAt(QPoint point) const
{
    return qgraphicsitem_cast<NodeItem*>(itemAt(point));
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->pos();
    if (const NodeItem* item = nodeAt(m_pressed); item && event->button() == Qt::RightButton)
        m_bench.select({item->id()});
    QGraphicsView::mousePressEvent(event);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    QGraphicsView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton)
        return;
    if ((event->pos() - m_pressed).manhattanLength() > space::xs)
        m_fitting = false;
    else if (const NodeItem* item = nodeAt(m_pressed))
        m_bench.select({item->id()});
    else
        emit backgroundClicked();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const NodeItem* item = nodeAt(event->pos()))
        emit activated(item->id());
}

// Left and right follow edges; up and down go to the nearest card that way.
const NodeItem* Canvas::nodeTowards(int key) const
{
    const NodeItem* from = m_bench.current() ? node(m_bench.current()->id) : nullptr;
    if (!from)
        return m_nodes.empty() ? nullptr : m_nodes.begin()->second;

    std::vector<ObjectId> candidates;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        for (const EdgeItem* item : m_edges) {
            const auto [source, target] = item->edge();
            if (from->id() == (key == Qt::Key_Left ? target : source))
                candidates.push_back(key == Qt::Key_Left ? source : target);
        }
    } else {
        for (const auto& [id, item] : m_nodes) {
            if (key == Qt::Key_Up ? item->y() < from->y() : item->y() > from->y())
                candidates.push_back(id);
        }
    }
    const auto nearest = std::ranges::min_element(candidates, {}, [&](ObjectId id) {
        return (node(id)->pos() - from->pos()).manhattanLength();
    });
    return nearest == candidates.end() ? nullptr : node(*nearest);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        if (const NodeItem* item = nodeTowards(key)) {
            focusOn(item->id());
            m_bench.select({item->id()});
        }
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_bench.current()) {
        emit activated(m_bench.current()->id);
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

void Canvas::drawForeground(QPainter* painter, const QRectF&)
{
    if (!needsFocusRing(*this))
        return;
    painter->save();
    painter->resetTransform();
    paintFocusRing(*painter, viewport()->rect());
    painter->restore();
}

} // namespace freshet::ui
