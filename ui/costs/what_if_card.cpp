#include "ui/costs/what_if_card.h"

#include "engine/base/error.h"
#include "ui/costs/cost_summary.h"
#include "ui/costs/money.h"
#include "ui/widgets/marks.h"

#include <QGridLayout>
#include <QSlider>
#include <QTimer>

#include <cmath>

namespace freshet::ui {

using namespace std::chrono_literals;
using monitor::Object;

WhatIfCard::WhatIfCard(Workbench& bench, const CostSummary& summary)
    : Panel(bench), m_summary(summary), m_loader(new LiveLoader(bench.session())),
      m_pause(new QTimer(this)), m_name(new Label({}, TextSize::Body, Tone::Muted)),
      m_lag(new Label({}, TextSize::Section, Tone::Accent, Weight::Semibold)),
      m_slider(new QSlider(Qt::Horizontal)), m_outcome(paragraph()),
      m_apply(new Button(tr("Apply"), Button::Kind::Primary))
{
    m_name->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_lag->setObjectName("proposedLag");
    m_slider->setObjectName("lagSlider");
    m_slider->setAccessibleName(tr("Target lag"));
    m_slider->setPageStep(1);
    m_outcome->setObjectName("outcome");
    m_apply->setObjectName("apply");
    m_placeholder = new Placeholder(holder(column({row({new Label(tr("Target lag")), {}, m_lag}),
                                                   m_slider,
                                                   makeComparisons(),
                                                   {},
                                                   row({{m_outcome, 1}, m_apply})},
                                                  6)));
    auto* card = new Card(
        column({row({rigid(sectionTitle(tr("What if"))), {m_name, 1}}), m_placeholder, m_loader},
               space::xs));
    card->layout()->setContentsMargins(space::l, space::m, space::l, space::m);
    setLayout(column({card}));

    const auto replay = [this] {
        if (table() && m_shown)
            m_loader->restart(work(), m_summary.version());
    };
    m_pause->setSingleShot(true);
    m_pause->setInterval(120ms); // A drag passes many steps.
    connect(m_pause, &QTimer::timeout, this, replay);
    connect(&summary, &CostSummary::rangeChanged, this, replay);
    connect(m_slider, &QSlider::valueChanged, this, &WhatIfCard::showChoice);
    connect(m_apply, &QAbstractButton::clicked, this,
            [this, &bench] { bench.session().run({statement()}); });
}

QLayout* WhatIfCard::makeComparisons()
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(space::l);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    const auto put = [grid](int row, int column, Label* label) {
        grid->addWidget(rigid(label), row, column, Qt::AlignRight);
        return label;
    };
    put(0, 1, new Label(tr("Now"), TextSize::Caption, Tone::Muted));
    put(0, 2, new Label(tr("With this lag"), TextSize::Caption, Tone::Muted));
    const QStringList captions{tr("Workspace cost"), tr("Refreshes"), tr("Peak lag")};
    for (int i = 0; i < captions.size(); ++i) {
        grid->addWidget(new Label(captions[i], TextSize::Body, Tone::Muted), i + 1, 0);
        m_comparisons.at(i) = {
            put(i + 1, 1, new Label),
            put(i + 1, 2, new Label({}, TextSize::Body, Tone::Text, Weight::Semibold))};
    }
    return grid;
}

void WhatIfCard::setFallback(std::optional<monitor::ObjectId> table)
{
    if (std::exchange(m_fallback, table) != table)
        present();
}

const Object* WhatIfCard::table() const
{
    const Object* object = bench().current();
    if (!(object && object->freshness) && m_fallback)
        object = bench().snapshot().find(*m_fallback);
    return object && object->freshness ? object : nullptr;
}

Duration WhatIfCard::lag() const
{
    return m_steps.at(m_slider->value());
}

std::string WhatIfCard::statement() const
{
    return "ALTER DYNAMIC TABLE " + table()->sqlName() + " SET TARGET_LAG = '" +
           monitor::lagText(lag()) + "'";
}

void WhatIfCard::present()
{
    const Object* object = table();
    m_name->setText(object ? qs(object->name) : QString());
    if (!object) {
        m_shown.reset();
        return m_placeholder->showMessage(nullptr, tr("Select a dynamic table to try another lag"));
    }
    m_placeholder->showContent();
    const std::pair shown(object->id, object->freshness->targetLagText);
    if (std::exchange(m_shown, shown) != shown)
        startOver(*object->freshness);
    else if (!m_pause->isActive())
        m_loader->follow(work(), m_summary.version());
}

void WhatIfCard::startOver(const monitor::Freshness& table)
{
    const Duration present = table.effectiveLag.value_or(1min);
    std::set<Duration> steps{1min, 2min, 5min, 10min, 15min, 30min, 1h, 2h, 4h, 6h, 12h, 24h};
    const auto step = steps.insert(present).first;
    m_steps.assign(steps.begin(), steps.end());
    m_presentStep = static_cast<int>(std::distance(steps.begin(), step));
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, static_cast<int>(m_steps.size()) - 1);
    m_slider->setValue(m_presentStep);
    for (const Comparison& comparison : m_comparisons)
        comparison.today->setText(Wording::none());
    showChoice();
}

// Apply waits for the replay, which also finds out whether the engine would take that lag.
void WhatIfCard::showChoice()
{
    m_lag->setText(Wording::lag(lag()));
    m_slider->setAccessibleDescription(m_lag->text());
    m_apply->setToolTip(plainTip(qs(statement())));
    m_apply->setEnabled(false);
    m_outcome->clear();
    for (const Comparison& comparison : m_comparisons)
        comparison.proposed->setText(Wording::none());
    m_pause->start();
}

Work WhatIfCard::work()
{
    return [this, object = *table(), lag = lag(),
            since = m_summary.since()](client::Connection& connection) -> Finish {
        Finish finish;
        try {
            finish = [this, forecast = monitor::readWhatIf(connection, object, lag, since)] {
                showForecast(forecast);
            };
        } catch (const SqlError& error) {
            finish = [this, reason = capitalized(qs(error.message))] {
                m_apply->setEnabled(false);
                showOutcome(reason, QPalette::BrightText);
            };
        }
        // While it pauses, the choice has moved on from the one that this answers.
        return [this, finish] {
            if (!m_pause->isActive())
                finish();
        };
    };
}

void WhatIfCard::showForecast(const monitor::WhatIf& forecast)
{
    for (const auto& [side, label] : {std::pair(forecast.today, &Comparison::today),
                                      {forecast.proposed, &Comparison::proposed}}) {
        (m_comparisons[0].*label)->setText(Money::rounded(side.totalCost));
        (m_comparisons[1].*label)->setText(Wording::count(side.refreshes));
        (m_comparisons[2].*label)->setText(Wording::lag(side.peakLag));
    }
    const bool moved = m_slider->value() != m_presentStep;
    const double saved = forecast.today.totalCost - forecast.proposed.totalCost;
    const QString amount = Money::rounded(std::abs(saved));
    m_apply->setEnabled(moved);
    showOutcome(!moved                    ? tr("Slide to replay this time range with another lag.")
                : std::abs(saved) < 0.005 ? tr("It would have cost about the same.")
                : saved > 0               ? tr("It would have saved about %1.").arg(amount)
                                          : tr("It would have cost about %1 more.").arg(amount),
                moved ? QPalette::WindowText : QPalette::PlaceholderText);
}

void WhatIfCard::showOutcome(const QString& text, QPalette::ColorRole role)
{
    m_outcome->setForegroundRole(role);
    m_outcome->setText(text);
}

} // namespace freshet::ui
