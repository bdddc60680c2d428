#include "ui/routines/runs_tab.h"

#include "ui/charts/bar_chart.h"
#include "ui/routines/routine_wording.h"
#include "ui/widgets/log_view.h"

#include <QAction>

namespace freshet::ui {
namespace {

using monitor::RoutineRun;

Cell runCell(const RoutineRun& run, Instant now, int column)
{
    enum Field { Scheduled = 1, Took, Cause, Attempt, Returned };
    switch (column) {
    case Scheduled:
        return momentCell(run.dataTimestamp, now);
    case Took:
        return {Wording::took(run.took)};
    case Cause:
        return {RoutineWording::word(run.cause)};
    case Attempt:
        return {Wording::count(run.attempt)};
    default:
        return {.text = qs(run.returnValue), .tip = qs(run.returnValue)};
    }
}

} // namespace

bool isRoutine(const monitor::Object& object)
{
    return object.activity && object.activity->routine;
}

RunsTab::RunsTab(Workbench& bench)
    : ObjectTab(bench, isRoutine),
      m_filter(new Switch(tr("Runs to show"), {tr("All"), tr("With errors")}, 0)),
      m_chart(new BarChart(
          tr("Duration"),
          {{Wording::look(monitor::RunState::Succeeded).word, Tone::Accent},
           {Wording::look(monitor::RunState::Failed).word, Tone::Fail}},
          BarChart::milliseconds(),
          [this, &bench](qint64 run) { return Wording::time(m_plotted[run], bench.now()); })),
      m_log(new LogView("routineRuns", tr("Runs"),
                        {{.title = tr("Status"), .stretch = 1},
                         {.title = tr("Scheduled for"), .stretch = 1},
                         {.title = tr("Took"), .numeric = true},
                         {.title = tr("Trigger"), .stretch = 1},
                         {.title = tr("Attempt"), .numeric = true, .optional = true},
                         {.title = tr("Returned"), .stretch = 2, .optional = true}},
                        monitor::mostRoutineRuns))
{
    m_filter->setObjectName("runFilter");
    m_chart->setFixedHeight(scaled(120));
    connect(m_filter, &Switch::chosen, this, &RunsTab::load);
    connect(m_chart, &TimeChart::clicked, m_log, &LogView::select);
    connect(&bench, &Workbench::revealed, this,
            [this, &bench](Place, std::optional<monitor::RunId> run) {
                if (!run || !bench.current() || !isRoutine(*bench.current()))
                    return;
                m_filter->setChoice(0);
                present();
                load();
                m_log->select(*run);
            });
    auto* card = new Card(column({row({sectionTitle(tr("Runs")), {}, m_filter}), m_chart}, 0));
    card->layout()->setContentsMargins(space::l, space::s, space::m, space::s);
    setLayout(column({loader(), card, {m_log, 1}}));
}

void RunsTab::startOver()
{
    m_log->setEntries({});
    plot({});
}

Work RunsTab::work(const monitor::Object& routine)
{
    return [this, routine, errorsOnly = m_filter->choice() == 1](client::Connection& connection) {
        return [this, kind = routine.kind,
                runs = monitor::readRoutineRuns(connection, routine, errorsOnly)] {
            showRuns(kind, runs);
        };
    };
}

void RunsTab::showRuns(monitor::Kind kind, const std::vector<RoutineRun>& runs)
{
    std::vector<LogView::Entry> entries;
    entries.reserve(runs.size());
    for (const RoutineRun& run : runs) {
        const Look look = RoutineWording::look(kind, run);
        LogView::Entry entry{run.id, look, std::bind_front(runCell, run, bench().now()), look.word};
        // Why a run was skipped is no news worth a line of its own.
        (run.failed() ? entry.error : entry.detail) = qs(run.error);
        entries.push_back(std::move(entry));
    }
    m_log->setEntries(std::move(entries));
    plot(runs);
    QAction* start = bench().actions().refresh;
    if (runs.empty() && m_filter->choice() == 1) {
        m_log->placeholder().showMessage("check", tr("No run has failed"));
    } else if (runs.empty()) {
        m_log->placeholder().showMessage(
            Wording::look(kind).icon, tr("It has not run yet"),
            start->isEnabled() ? Offer{start->text(), [start] { start->trigger(); }} : Offer());
    }
}

void RunsTab::plot(const std::vector<RoutineRun>& runs)
{
    constexpr std::chrono::minutes shortest(10);
    const Instant now = bench().now();
    TimeSpan span{now - shortest, now};
    std::vector<BarChart::Bar> bars;
    m_plotted.clear();
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        span = {std::min(span.from, run->time()), std::max(span.to, run->time())};
        if (!run->took || !(run->succeeded() || run->failed()))
            continue;
        m_plotted[run->id] = run->dataTimestamp;
        bars.push_back({run->id, run->time()});
        bars.back().values.at(run->failed() ? 1 : 0) =
            std::chrono::duration<double, std::milli>(*run->took).count();
    }
    const Duration margin = span.length() / 50; // Keeps the bars at its ends off the labels.
    m_chart->plot(std::move(bars), {span.from - margin, span.to + margin});
}

} // namespace freshet::ui
