#include "ui/worksheet/output.h"

#include "ui/widgets/grid.h"
#include "ui/widgets/thin_bar.h"
#include "ui/worksheet/plan_page.h"
#include "ui/worksheet/results_page.h"

#include <QTabBar>

#include <numeric>

namespace freshet::ui {
namespace {

constexpr std::chrono::milliseconds noticeable(200);

Look lookOf(const Outcome& outcome)
{
    using monitor::RunState;
    return Wording::look(outcome.state == Outcome::State::Succeeded ? RunState::Succeeded
                         : outcome.state == Outcome::State::Failed  ? RunState::Failed
                                                                    : RunState::Cancelled);
}

} // namespace

// Newest first.
class Output::Log : public GridModel {
public:
    Log(const Runner& runner, QObject* parent)
        : GridModel({{Output::tr("Status")},
                     {.title = Output::tr("Statement"), .stretch = 3, .width = scaled(140)},
                     {.title = Output::tr("Result"), .stretch = 2, .width = scaled(120)},
                     {.title = Output::tr("Took"), .numeric = true}},
                    parent),
          m_runner(runner)
    {
    }

    void follow()
    {
        if (std::exchange(m_end, m_runner.logEnd()) == m_runner.logEnd())
            return;
        std::vector<Key> keys(m_runner.logEnd() - m_runner.logBegin());
        std::iota(keys.rbegin(), keys.rend(), m_runner.logBegin());
        setKeys(std::move(keys));
    }

    [[nodiscard]] Cell cell(Key key, int column) const override
    {
        const Outcome* outcome = m_runner.outcome(key);
        if (!outcome)
            return {};
        const QString sql = outcome->statement.text.left(1000);
        const bool counted =
            outcome->status.isEmpty() && outcome->state == Outcome::State::Succeeded;
        switch (column) {
        case 0:
            return Cell::of(lookOf(*outcome));
        case 1:
            return {.text = sql.simplified(), .tip = sql};
        case 2:
            return {.text = counted ? Wording::rows(outcome->rowCount) : outcome->status,
                    .tone = Tone::Muted,
                    .tip = outcome->status};
        default:
            return {Wording::took(outcome->elapsed)};
        }
    }

    [[nodiscard]] Note note(Key key) const override
    {
        const Outcome* outcome = m_runner.outcome(key);
        if (!outcome)
            return {};
        return outcome->state == Outcome::State::Failed
                   ? Note{outcome->problem.text().replace('\n', " – ")}
                   : Note{outcome->notices.join('\n'), Tone::Warn};
    }

private:
    const Runner& m_runner;
    std::int64_t m_end = 0;
};

Output::Output(Session& session, Runner& runner, QAction* exportAction)
    : m_runner(runner), m_results(new ResultsPage(session)), m_log(new Log(runner, this)),
      m_messages(new Grid(m_log, tr("Messages"), scaled(28))), m_plan(new PlanPage),
      m_bar(new ThinBar), m_summary(new Label({}, TextSize::Caption, Tone::Muted))
{
    setDocumentMode(true);
    addTab(m_results, tr("Results"));
    addTab(m_messages, tr("Messages"));
    addTab(m_plan, tr("Plan"));
    tabBar()->setObjectName("outputTabs");
    tabBar()->setAccessibleName(tr("Output"));
    m_messages->setObjectName("messages");
    m_summary->setObjectName("summary");
    m_bar->setFixedWidth(scaled(100));
    m_bar->hide();
    auto* exportButton = new Button(exportAction, Button::Kind::IconOnly);
    exportButton->setObjectName("export");
    setCornerWidget(
        holder(row({m_bar, m_summary, exportButton}, space::s, {0, 0, space::xs, space::xs})));

    connect(this, &QTabWidget::currentChanged, this, &Output::showProgress);
    connect(&runner, &Runner::changed, this, &Output::showProgress);
    connect(&runner, &Runner::ticked, this, &Output::showProgress);
    connect(&runner, &Runner::ran, this, [this] {
        showOutcome(m_runner.logEnd() - 1);
        if (currentIndex() == Plan)
            setCurrentIndex(Results);
    });
    connect(&runner, &Runner::explained, this, [this] {
        m_plan->present(*m_runner.plan());
        setCurrentIndex(Plan);
    });
    connect(m_messages, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        const std::int64_t number = m_log->keyAt(index.row());
        showOutcome(number);
        setCurrentIndex(Results);
        if (const Outcome* outcome = m_runner.outcome(number))
            emit placeWanted(*outcome);
    });
    if (runner.plan())
        m_plan->present(*runner.plan());
    showOutcome(runner.logEnd() - 1);
}

void Output::showOutcome(std::int64_t number)
{
    const Outcome* outcome = m_runner.outcome(number);
    if (!outcome)
        return;
    Offer offer;
    if (outcome->state == Outcome::State::Succeeded) {
        offer = {tr("Fetch all"),
                 [this, statement = outcome->statement] { m_runner.runWithoutLimit(statement); }};
    } else if (outcome->statement.start) {
        offer = {tr("Go to line %1").arg(outcome->errorLine),
                 [this, failed = *outcome] { emit placeWanted(failed); }};
    }
    const bool last = number + 1 == m_runner.logEnd();
    m_results->present(*outcome, last ? m_runner.leftUnrun() : 0,
                       last ? m_runner.notices() : outcome->notices, offer);
    const bool succeeded = outcome->state == Outcome::State::Succeeded;
    m_shownSummary = (succeeded ? Wording::rows(outcome->rowCount) : lookOf(*outcome).word) +
                     " · " + Wording::took(outcome->elapsed);
    showProgress();
    emit exportChanged();
}

void Output::showProgress()
{
    const Runner::Progress progress = m_runner.progress();
    const bool busy = m_runner.isRunning() && progress.elapsed >= noticeable;
    const QString step =
        progress.statements > 1
            ? tr("Statement %1 of %2").arg(progress.statement).arg(progress.statements)
            : tr("Running");
    m_bar->setVisible(busy);
    m_bar->setProgress(progress.share > 0 ? progress.share : std::nullopt);
    m_summary->setText(busy ? step + " · " + Wording::lag(progress.elapsed) : m_shownSummary);
    m_summary->setVisible(busy || currentIndex() != Plan);
    m_log->follow();
}

} // namespace freshet::ui
