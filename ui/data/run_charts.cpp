#include "ui/data/run_charts.h"

#include "ui/charts/bar_chart.h"
#include "ui/charts/chart_deck.h"
#include "ui/charts/lag_chart.h"
#include "ui/data/runs_model.h"
#include "ui/widgets/parts.h"

#include <algorithm>

namespace freshet::ui {
namespace {

using namespace std::chrono_literals;
using monitor::Run;

constexpr Duration shortestSpan = 30s;

BarChart::Bar durationBar(const Run& run)
{
    const bool full =
        run.action == monitor::Action::Full || run.action == monitor::Action::Reinitialize;
    BarChart::Bar bar{run.id, run.time()};
    bar.values.at(!run.succeeded() ? 2
                  : full           ? 1
                                   : 0) =
        std::chrono::duration<double, std::milli>(run.took.value_or(Duration())).count();
    return bar;
}

} // namespace

RunCharts::RunCharts(const RunsModel& runs) : m_runs(runs), m_lag(new LagChart)
{
    const auto describe = [this](qint64 id) {
        const Run* run = m_runs.find(id);
        return run ? Wording::time(run->dataTimestamp, m_range.to) : QString();
    };
    m_durations = new BarChart(tr("Duration"), BarChart::kindsOfRefresh(), BarChart::milliseconds(),
                               describe);
    m_rows = new BarChart(
        tr("Rows changed"), {{tr("Inserted"), Tone::Ok}, {tr("Deleted"), Tone::Blocked}},
        {1, [](double rows) { return Wording::count(qRound64(rows)); }}, describe);
    m_durations->setObjectName("durationChart");
    m_rows->setObjectName("rowsChart");
    m_deck = new ChartDeck(
        Qt::Vertical, 330,
        {{tr("Lag"), m_lag, 3}, {tr("Duration"), m_durations, 2}, {tr("Rows"), m_rows, 2}});
    setLayout(column({m_deck}));

    connect(m_deck, &ChartDeck::rearranged, this, &RunCharts::replot);
    for (TimeChart* chart : std::initializer_list<TimeChart*>{m_lag, m_durations, m_rows}) {
        chart->setZoomable(true);
        connect(chart, &TimeChart::hovered, this, &RunCharts::runHovered);
        connect(chart, &TimeChart::clicked, this, &RunCharts::runClicked);
        connect(chart, &TimeChart::dragged, this, &RunCharts::zoomTo);
        connect(chart, &TimeChart::wheeled, this, &RunCharts::zoomAbout);
        connect(chart, &TimeChart::doubleClicked, this, [this] { zoomTo({}); });
    }
}

QWidget* RunCharts::chooser() const
{
    return m_deck->chooser();
}

void RunCharts::plot(const monitor::Freshness& table, TimeSpan range)
{
    m_table = table;
    m_range = range;
    // Runs from before the range are not kept, so a zoom cannot stay behind there.
    if (m_zoomed && m_zoomed->from < range.from)
        return zoomTo(m_zoomed->to > range.from ? m_zoomed : std::nullopt);
    replot();
}

void RunCharts::replot()
{
    if (!m_lag->isHidden())
        m_lag->plot(m_table, m_runs.runs(), span(), m_range.to);
    std::vector<BarChart::Bar> durations;
    std::vector<BarChart::Bar> rows;
    for (const Run& run : m_runs.runs()) {
        if (!span().contains(run.time()) ||
            !(run.worked() || run.state == monitor::RunState::Failed))
            continue;
        if (run.took)
            durations.push_back(durationBar(run));
        if (!run.rowsKnown)
            continue;
        rows.push_back(
            {run.id,
             run.time(),
             {static_cast<double>(run.rowsInserted), static_cast<double>(run.rowsDeleted)}});
    }
    if (!m_durations->isHidden())
        m_durations->plot(std::move(durations), span());
    if (!m_rows->isHidden())
        m_rows->plot(std::move(rows), span());
}

void RunCharts::markRun(const Run* run)
{
    m_marked = run ? std::optional(run->time()) : std::nullopt;
    for (TimeChart* chart : findChildren<TimeChart*>())
        chart->setMarkedTime(m_marked);
}

void RunCharts::zoom(double factor)
{
    zoomAbout(factor, m_marked && span().contains(*m_marked) ? *m_marked : span().to);
}

void RunCharts::zoomAbout(double factor, Instant anchor)
{
    const auto shrunk = [factor](Duration part) {
        return std::chrono::round<Duration>(part / factor);
    };
    if (factor > 1 && span().length() <= shortestSpan)
        return;
    zoomTo(TimeSpan{anchor - shrunk(anchor - span().from), anchor + shrunk(span().to - anchor)});
}

void RunCharts::zoomTo(std::optional<TimeSpan> span)
{
    const Duration length = span ? std::max(span->length(), shortestSpan) : Duration::max();
    if (length >= m_range.length()) {
        span.reset();
    } else {
        const Instant from = std::clamp(span->from, m_range.from, m_range.to - length);
        span = {from, from + length};
    }
    if (std::exchange(m_zoomed, span) == span)
        return;
    replot();
    emit zoomChanged();
}

} // namespace freshet::ui
