#include "ui/graph/graph_view.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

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
      m_group(makeAction(this, tr("Group by schema"), {}, "folder")),
      m_export(new QMenu(tr("Export the graph"), this)), m_busy(new BusyBar([this] {
          m_layout.cancel();
          m_busy->setBusy(false);
          m_failure->tellCancelled([this] { layOut(); });
      })),
      m_failure(new Banner(Banner::Dismissal::ByUser)), m_canvas(new Canvas(bench))
{
    m_search->setMinimumWidth(scaled(100));
    m_search->setMaximumWidth(scaled(200));
    m_failure->setObjectName("graphFailure");
    m_group->setCheckable(true);
    auto* group = new Button(m_group, Button::Kind::IconOnly);
    group->setObjectName("groupBySchema");
    QWidget* zooms = zoomButtons(
        bench, [this](double factor) { m_canvas->zoom(factor); }, [this] { m_canvas->fit(); });
    QLayout* tools =
        row({{m_search, 9}, m_reach, m_foundCount, {}, row({zooms, group, makeExportButton()}, 0)},
            space::s, {space::s, space::s, space::s, space::xs});
    m_busy->setContentsMargins(space::s, 0, 0, 0);
    setLayout(
        column({m_failure, {new Card(column({tools, m_busy, {m_canvas, 1}}, 0), Card::flush), 1}}));

    connect(m_reach, &Switch::chosen, this, &GraphView::present);
    connect(m_search, &QLineEdit::textChanged, this, &GraphView::light);
    connect(m_search, &QLineEdit::returnPressed, this, &GraphView::goToNextFound);
    connect(m_canvas, &Canvas::activated, this, &GraphView::open);
    connect(m_group, &QAction::toggled, this, [this] {
        m_expanded.clear();
        m_canvas->fit();
        redraw();
    });
    if (scope == Scope::Lineage) {
        m_search->hide();
        group->hide();
        return;
    }
    connect(m_canvas, &Canvas::backgroundClicked, this, [&bench] { bench.select({}); });
    connect(&bench, &Workbench::revealed, this, [this, &bench](Place place) {
        if (place == Place::Graph && bench.current())
            goTo(bench.current()->id);
    });
}

QList<QAction*> GraphView::commands() const
{
    return {m_group, m_export->menuAction()};
}

QWidget* GraphView::makeExportButton()
{
    for (const auto& [format, suffix] : {std::pair(GraphFormat::Svg, "svg"),
                                         {GraphFormat::Png, "png"},
                                         {GraphFormat::Dot, "dot"}}) {
        QAction* action = m_export->addAction(QString(suffix).toUpper() + "…");
        action->setObjectName(suffix);
        connect(action, &QAction::triggered, this,
                [this, format = format, suffix = suffix] { exportAs(format, suffix); });
    }
    auto* button = new Button(m_export->title(), Button::Kind::IconOnly, "save");
    button->setMenu(m_export);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

std::set<ObjectId> GraphView::lineage() const
{
    const Object* current = bench().current();
    if (!current)
        return {};
    std::vector<ObjectId> starts{current->id};
    if (const NodeItem* item = m_canvas->node(current->id); item && !item->card().members.empty())
        starts = item->card().members;
    std::set<ObjectId> ids;
    if (m_reach->choice() != Downstream)
        ids.merge(bench().snapshot().lineage(starts, Direction::Upstream));
    if (m_reach->choice() != Upstream)
        ids.merge(bench().snapshot().lineage(starts, Direction::Downstream));
    return ids;
}

std::set<ObjectId> GraphView::found() const
{
    std::set<ObjectId> ids;
    for (const Object& object : bench().snapshot().objects()) {
        if (bench().snapshot().isInPipeline(object) && matches(object, m_search->text()))
            ids.insert(object.id);
    }
    return ids;
}

void GraphView::present()
{
    const auto& snapshot = bench().session().snapshot();
    if (std::exchange(m_seen, snapshot) != snapshot || m_scope == Scope::Lineage)
        redraw();
    light();
}

void GraphView::redraw()
{
    const std::set<ObjectId> related = m_scope == Scope::Lineage ? lineage() : std::set<ObjectId>();
    Drawing wanted = drawingOf(
        bench().snapshot(),
        [&](ObjectId id) { return m_scope == Scope::Everything || related.contains(id); },
        [this](ObjectId schema) { return m_group->isChecked() && !m_expanded.contains(schema); });
    if (wanted == m_drawing)
        return;
    m_drawing = std::move(wanted);
    layOut();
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
            if (const auto sought = std::exchange(m_sought, {}))
                m_canvas->focusOn(*sought);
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
    const Drawing& drawn = m_canvas->drawing();
    m_export->setEnabled(!drawn.cards.empty());
    m_foundCount->clear();
    if (!m_search->text().isEmpty()) {
        const std::set<ObjectId> ids = found();
        m_foundCount->setText(tr("%n match(es)", nullptr, static_cast<int>(ids.size())));
        m_canvas->light(drawn.cardsOf(ids));
    } else if (m_scope == Scope::Everything && current && drawn.places.contains(current->id)) {
        m_canvas->light(drawn.cardsOf(lineage()));
    } else {
        m_canvas->light({});
    }
}

void GraphView::open(ObjectId id)
{
    const NodeItem* item = m_canvas->node(id);
    if (!item || item->card().members.empty())
        return bench().reveal(id, Place::Data);
    const ObjectId member = item->card().members.front();
    bench().select({});
    goTo(member);
}

// Opens its schema if need be.
void GraphView::goTo(ObjectId id)
{
    redraw();
    if (const auto place = m_drawing.places.find(id); place != m_drawing.places.end()) {
        if (const Drawing::Card& card = m_drawing.cards[place->second]; card.id != id) {
            m_expanded.insert(card.id);
            redraw();
        }
    }
    if (m_layout.running())
        m_sought = id;
    else
        m_canvas->focusOn(id);
}

void GraphView::goToNextFound()
{
    const std::set<ObjectId> ids = found();
    if (ids.empty())
        return;
    const auto after = bench().current() ? ids.upper_bound(bench().current()->id) : ids.end();
    const ObjectId next = after == ids.end() ? *ids.begin() : *after;
    bench().select({next});
    goTo(next);
}

void GraphView::exportAs(GraphFormat format, const QString& suffix)
{
    auto* dialog = new QFileDialog(this, m_export->title(), {},
                                   QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile("graph." + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        m_failure->hide();
        m_saving = bench().session().compute(
            [write = exportGraph(*m_canvas, bench(), format, path)]() -> Finish {
                write();
                return [] {};
            },
            [=, this](const Problem& problem) {
                m_failure->tell(tr("The graph could not be saved."), problem,
                                [=, this] { exportAs(format, suffix); });
            });
    });
    dialog->open();
}

} // namespace freshet::ui
