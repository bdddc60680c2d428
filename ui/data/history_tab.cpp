#include "ui/data/history_tab.h"

#include "ui/data/profile_view.h"
#include "ui/data/run_charts.h"
#include "ui/data/runs_model.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/time_range.h"

#include <QAction>
#include <QComboBox>
#include <QSplitter>

#include <algorithm>
#include <array>

namespace freshet::ui {
namespace {

using namespace std::chrono_literals;
using monitor::Run;
using monitor::RunState;
using monitor::Trigger;

constexpr std::array states{RunState::Succeeded, RunState::Failed,  RunState::UpstreamFailed,
                            RunState::Cancelled, RunState::Skipped, RunState::Executing};
constexpr std::array triggers{Trigger::Scheduled, Trigger::Manual, Trigger::Creation};
// The metrics drift as time passes, even while nothing happens.
constexpr Duration metricsLifetime = 10s;

// The first item stands for all.
template <class Value, std::size_t Count>
std::optional<Value> choiceOf(const QComboBox& box, const std::array<Value, Count>& values)
{
    return box.currentIndex() > 0 ? std::optional(values.at(box.currentIndex() - 1)) : std::nullopt;
}

} // namespace

HistoryTab::HistoryTab(Workbench& bench)
    : Panel(bench), m_loader(new Loader(bench.session())), m_range(timeRangeSwitch(0)),
      m_current(new Figure(tr("Current lag"))), m_target(new Figure(tr("Target"))),
      m_mean(new Figure(tr("Mean"))), m_maximum(new Figure(tr("Maximum"))),
      m_timeAbove(new Figure(tr("Above target"))), m_within(new Figure(tr("Within target"))),
      m_runs(new RunsModel(this)), m_charts(new RunCharts(*m_runs)),
      m_state(filterBox("state", tr("Status"), {tr("All statuses")})),
      m_trigger(filterBox("trigger", tr("Trigger"), {tr("All triggers")})),
      m_count(new Label({}, TextSize::Caption, Tone::Muted)),
      m_grid(new Grid(m_runs, tr("Refreshes"))), m_placeholder(new Placeholder(m_grid)),
      m_enlarge(makeAction(this, tr("More room for the profile"), {}, "expand")),
      m_profile(new ProfileView(bench.session(), m_enlarge))
{
    QWidget* lag = makeLagCard();
    QSplitter* runs =
        splitter("runsSplitter", Qt::Horizontal, {{makeRunsCard(), 500}, {m_profile, 280}});
    QSplitter* parts = splitter("historySplitter", Qt::Vertical, {{lag, 520}, {runs, 480}});
    setLayout(column({m_loader, {parts, 1}}));

    m_enlarge->setCheckable(true);
    addAction(m_enlarge);
    connect(m_enlarge, &QAction::toggled, lag, &QWidget::setHidden);
    connect(&bench, &Workbench::revealed, this, [this](Place place, auto run) {
        if (place == Place::History && table())
            reveal(run);
    });
}

QWidget* HistoryTab::makeLagCard()
{
    connect(m_range, &Switch::chosen, this, [this] {
        m_charts->zoomTo({});
        m_loader->load(readAll());
    });
    connect(m_charts, &RunCharts::runHovered, this,
            [this](std::optional<qint64> run) { m_grid->setHighlight(run); });
    connect(m_charts, &RunCharts::runClicked, this, [this](qint64 run) {
        if (!m_runs->indexOf(run).isValid())
            clearFilters();
        pin(run);
    });
    connect(m_charts, &RunCharts::zoomChanged, this, &HistoryTab::applyFilters);

    QWidget* zooms = zoomButtons(
        bench(), [this](double factor) { m_charts->zoom(factor); },
        [this] { m_charts->zoomTo({}); });
    QLayout* heading =
        row({sectionTitle(tr("Lag Metrics")), {}, zooms, m_charts->chooser(), m_range});
    QBoxLayout* figures = row({});
    for (Figure* figure : {m_current, m_target, m_mean, m_maximum, m_timeAbove, m_within})
        figures->addWidget(figure, 1);
    auto* card = new Card(column({heading, figures, {m_charts, 1}}, 2));
    card->layout()->setContentsMargins(space::l, space::s, space::m, space::xs);
    return card;
}

QWidget* HistoryTab::makeRunsCard()
{
    m_grid->setObjectName("runs");
    m_grid->setSortingEnabled(true);
    m_grid->sortByColumn(RunsModel::DataTimestamp, Qt::DescendingOrder);
    connect(m_grid, &Grid::picked, this, [this] {
        const auto keys = m_grid->selectedKeys();
        pin(keys.empty() ? std::nullopt : std::optional(keys.front()));
    });
    for (const RunState state : states)
        m_state->addItem(Wording::look(state).word);
    for (const Trigger trigger : triggers)
        m_trigger->addItem(Wording::word(trigger));
    for (QComboBox* box : {m_state, m_trigger})
        connect(box, &QComboBox::currentIndexChanged, this, &HistoryTab::applyFilters);

    m_count->setObjectName("runCount");
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QLayout* filters =
        row({m_state, m_trigger, {m_count, 1}}, space::s, {space::xs, space::xs, space::s, 0});
    return new Card(column({filters, {m_placeholder, 1}}, 0), Card::flush);
}

const monitor::Object* HistoryTab::table() const
{
    const monitor::Object* object = bench().current();
    return object && object->freshness ? object : nullptr;
}

Instant HistoryTab::since() const
{
    return bench().now() - timeRanges.at(m_range->choice());
}

void HistoryTab::widenTo(Duration span)
{
    while (timeRanges.at(m_range->choice()) < span &&
           m_range->choice() + 1 < std::ssize(timeRanges))
        m_range->setChoice(m_range->choice() + 1);
}

void HistoryTab::present()
{
    if (!table())
        return;
    if (std::exchange(m_table, table()->id) != table()->id) {
        // Wide enough for a few teeth, and for the last refresh.
        const monitor::Freshness& freshness = *table()->freshness;
        widenTo(std::max(freshness.effectiveLag.value_or(Duration()) * 3,
                         freshness.lag(bench().now()).value_or(Duration())));
        m_pinned.reset();
        m_loaded = false;
        m_runs->setRuns({}, bench().now());
        m_charts->zoomTo({});
        showMetrics({});
        showRuns();
        m_loader->load(readAll());
    } else if (m_loader->isSettled()) {
        keepUp();
    }
    showLag();
}

// The snapshot's recent runs are enough to stay live, unless more have passed than it holds.
void HistoryTab::keepUp()
{
    const std::vector<Run>& recent = table()->freshness->recentRuns;
    if (recent == m_seen && bench().now() - m_seenAt < metricsLifetime)
        return;
    const bool gapless = std::ssize(recent) < monitor::recentRunCount ||
                         recent.back().dataTimestamp < since() || m_runs->find(recent.back().id);
    if (!m_loaded || !gapless)
        return m_loader->keepUp(readAll());
    m_runs->merge(recent, {since(), bench().now()});
    showRuns();
    m_loader->keepUp(readMetrics());
}

Work HistoryTab::readAll()
{
    m_seen = table()->freshness->recentRuns;
    m_seenAt = bench().now();
    return [this, id = m_table.value(), since = since()](client::Connection& connection) -> Finish {
        return [this, history = monitor::readHistory(connection, id, since)]() mutable {
            const bool awaited = m_pinned && !m_runs->find(*m_pinned);
            m_loaded = true;
            m_runs->setRuns(std::move(history.runs), bench().now());
            showMetrics(history.metrics);
            showRuns();
            showLag();
            if (awaited)
                m_grid->scrollTo(m_runs->indexOf(*m_pinned));
        };
    };
}

Work HistoryTab::readMetrics()
{
    m_seen = table()->freshness->recentRuns;
    m_seenAt = bench().now();
    return [this, id = m_table.value(), since = since()](client::Connection& connection) -> Finish {
        return [this, metrics = monitor::readLagMetrics(connection, id, since)] {
            showMetrics(metrics);
        };
    };
}

void HistoryTab::reveal(std::optional<monitor::RunId> id)
{
    present();
    const auto& recent = table()->freshness->recentRuns;
    if (const auto run = std::ranges::find(recent, id, &Run::id); run != recent.end()) {
        widenTo(bench().now() - run->dataTimestamp);
        clearFilters();
        m_charts->zoomTo({});
    }
    pin(id);
    m_loader->load(readAll());
}

void HistoryTab::pin(std::optional<monitor::RunId> run)
{
    m_pinned = run;
    showRuns();
}

void HistoryTab::clearFilters()
{
    m_state->setCurrentIndex(0);
    m_trigger->setCurrentIndex(0);
}

void HistoryTab::applyFilters()
{
    m_runs->setFilter(
        {choiceOf(*m_state, states), choiceOf(*m_trigger, triggers), m_charts->zoomed()});
    showRuns();
}

void HistoryTab::showMetrics(const monitor::LagMetrics& metrics)
{
    const bool missed = metrics.timeAboveTarget > Duration::zero();
    m_mean->setValue(Wording::lag(metrics.mean));
    m_maximum->setValue(Wording::lag(metrics.maximum));
    m_timeAbove->setValue(Wording::lag(metrics.timeAboveTarget), missed ? Tone::Warn : Tone::Text);
    m_within->setValue(Wording::percent(metrics.withinTargetRatio));
}

void HistoryTab::showRuns()
{
    const std::vector<Run>& runs = m_runs->runs();
    const Run* run =
        m_pinned && m_runs->indexOf(*m_pinned).isValid() ? m_runs->find(*m_pinned) : nullptr;
    m_grid->setSelectedKeys(run ? std::vector{run->id} : std::vector<Grid::Key>());
    m_charts->markRun(run);
    const auto latest = std::ranges::find_if(runs, [this](const Run& candidate) {
        return (candidate.failed() || candidate.worked()) && m_runs->passes(candidate);
    });
    m_profile->showRun(table() ? qs(table()->name) : QString(),
                       run || latest == runs.end() ? run : &*latest);

    const int shown = m_runs->rowCount();
    const QString total = Wording::count(std::ssize(runs));
    m_count->setText(runs.empty()               ? QString()
                     : shown < std::ssize(runs) ? tr("%1 of %2").arg(Wording::count(shown), total)
                     : runs.size() >= monitor::History::runLimit
                         ? tr("The latest %1").arg(total)
                         : tr("%Ln refresh(es)", nullptr, shown));
    QAction* refresh = bench().actions().refresh;
    if (!m_loaded || shown > 0) {
        m_placeholder->showContent();
    } else if (runs.empty()) {
        m_placeholder->showMessage(nullptr, tr("No refreshes in this time range"),
                                   bench().session().source().readOnly
                                       ? Offer()
                                       : Offer{refresh->text(), [refresh] { refresh->trigger(); }});
    } else {
        offerClear(*m_placeholder, [this] {
            clearFilters();
            m_charts->zoomTo({});
        });
    }
}

void HistoryTab::showLag()
{
    if (!table() || table()->id != m_table)
        return;
    monitor::Freshness freshness = *table()->freshness;
    const auto lag = freshness.lag(bench().now());
    const bool late = lag && freshness.effectiveLag && *lag > *freshness.effectiveLag;
    m_current->setValue(Wording::lag(lag), late ? Tone::Warn : Tone::Text,
                        freshness.dataTimestamp ? Wording::exactTime(*freshness.dataTimestamp)
                                                : QString());
    m_target->setValue(Wording::targetLag(freshness));
    if (!m_loaded)
        freshness.dataTimestamp.reset(); // No curve until the runs have come.
    m_charts->plot(freshness, {since(), bench().now()});
}

} // namespace freshet::ui
