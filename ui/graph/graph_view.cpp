#include "ui/graph/graph_view.h"

#include <QAction>
#include <QLineEdit>

#include <algorithm>

namespace freshet::ui {
namespace {

using monitor::Direction;
using monitor::Object;
using monitor::ObjectId;

enum Reach { Upstream, Both, Downstream };

} // namespace

GraphView::GraphView(Workbench& bench, Scope scope)
    : Panel(bench), m_scope(scope), m_search(searchField(tr("Find"))),
      m_foundCount(new Label({}, TextSize::Body, Tone::Muted)),
      m_reach(new Switch(tr("Lineage"), {tr("Upstream"), tr("Both"), tr("Downstream")}, Both)),
      m_busy(new BusyBar([this] {
          m_layout.cancel();
          m_busy->setBusy(false);
          m_failure->tellCancelled([this] { layOut(); });
      })),
      m_failure(new Banner), m_canvas(new Canvas(bench))
{
    m_search->setFixedWidth(scaled(180));
    QWidget* zooms = zoomButtons(
        bench, [this](double factor) { m_canvas->zoom(factor); }, [this] { m_canvas->fit(); });
    QLayout* tools = row({m_search, m_reach, m_foundCount, {}, m_busy, zooms}, space::s,
                         {space::s, space::s, space::s, space::xs});
    setLayout(column({m_failure, {new Card(column({tools, {m_canvas, 1}}, 0), Card::flush), 1}}));

    connect(m_reach, &Switch::chosen, this, &GraphView::present);
    connect(m_search, &QLineEdit::textChanged, this, &GraphView::light);
    connect(m_search, &QLineEdit::returnPressed, this, &GraphView::goToNextFound);
    if (scope == Scope::Lineage) {
        m_search->hide();
        return;
    }
    connect(m_canvas, &Canvas::backgroundClicked, this, [&bench] { bench.select({}); });
    connect(&bench, &Workbench::revealed, this, [this, &bench](Place place) {
        if (place == Place::Graph && bench.current())
            m_canvas->focusOn(bench.current()->id);
    });
}

std::set<ObjectId> GraphView::lineage() const
{
    std::set<ObjectId> ids;
    const Object* current = bench().current();
    if (current && m_reach->choice() != Downstream)
        ids.merge(bench().snapshot().lineage(current->id, Direction::Upstream));
    if (current && m_reach->choice() != Upstream)
        ids.merge(bench().snapshot().lineage(current->id, Direction::Downstream));
    return ids;
}

std::set<ObjectId> GraphView::found() const
{
    std::set<ObjectId> ids;
    for (const ObjectId id : m_drawing.ids) {
        const Object* object = bench().snapshot().find(id);
        if (object && matches(*object, m_search->text()))
            ids.insert(id);
    }
    return ids;
}

Drawing GraphView::drawing() const
{
    const monitor::Snapshot& snapshot = bench().snapshot();
    const std::set<ObjectId> related = m_scope == Scope::Lineage ? lineage() : std::set<ObjectId>();
    Drawing result;
    std::map<ObjectId, std::size_t> places;
    for (const Object& object : snapshot.objects()) {
        if (snapshot.isInPipeline(object) &&
            (m_scope == Scope::Everything || related.contains(object.id))) {
            places.emplace(object.id, result.ids.size());
            result.ids.push_back(object.id);
            result.dag.nodes.push_back(NodeItem::sizeFor(object));
        }
    }
    for (const monitor::Edge& edge : snapshot.edges()) {
        if (places.contains(edge.source) && places.contains(edge.target))
            result.dag.links.push_back({places[edge.source], places[edge.target]});
    }
    return result;
}

void GraphView::present()
{
    const auto& snapshot = bench().session().snapshot();
    if (std::exchange(m_seen, snapshot) != snapshot || m_scope == Scope::Lineage) {
        if (Drawing wanted = drawing(); wanted != m_drawing) {
            m_drawing = std::move(wanted);
            layOut();
        }
    }
    light();
}

void GraphView::layOut()
{
    m_failure->hide();
    m_busy->setBusy(true);
    const auto work = [this, drawing = m_drawing]() -> Finish {
        return [this, drawing, layout = graph::layOut(drawing.dag)] {
            m_busy->setBusy(false);
            m_canvas->draw(drawing, layout);
            if (m_scope == Scope::Lineage)
                m_canvas->fit();
            light();
        };
    };
    m_layout = bench().session().compute(work, [this](const Problem& problem) {
        m_busy->setBusy(false);
        m_failure->tell(tr("The graph could not be laid out."), problem, [this] { layOut(); });
    });
}

void GraphView::light()
{
    const Object* current = bench().current();
    m_foundCount->clear();
    if (!m_search->text().isEmpty()) {
        const std::set<ObjectId> ids = found();
        m_foundCount->setText(tr("%n match(es)", nullptr, static_cast<int>(ids.size())));
        m_canvas->light(ids);
    } else if (m_scope == Scope::Everything && current && m_canvas->node(current->id)) {
        m_canvas->light(lineage());
    } else {
        m_canvas->light({});
    }
}

void GraphView::goToNextFound()
{
    const std::set<ObjectId> ids = found();
    if (ids.empty())
        return;
    const auto after = bench().current() ? ids.upper_bound(bench().current()->id) : ids.end();
    const ObjectId next = after == ids.end() ? *ids.begin() : *after;
    bench().select({next});
    m_canvas->focusOn(next);
}

} // namespace freshet::ui
