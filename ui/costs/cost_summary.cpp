#include "ui/costs/cost_summary.h"

#include "ui/charts/bar_chart.h"
#include "ui/charts/chart_deck.h"
#include "ui/charts/ticks.h"
#include "ui/costs/money.h"
#include "ui/widgets/time_range.h"

#include <algorithm>
#include <map>

namespace freshet::ui {
namespace {

using namespace std::chrono_literals;
using monitor::CostLine;

constexpr std::array<Duration, timeRanges.size()> periods{2min, 1h, 6h, 24h};

double milliseconds(Duration time)
{
    return std::chrono::duration<double, std::milli>(time).count();
}

} // namespace

// A figure with a remark under it.
class CostSummary::Total : public Figure {
public:
    Total(const char* name, const QString& caption)
        : Figure(caption, TextSize::Title), m_remark(new Label(" ", TextSize::Caption, Tone::Muted))
    {
        setObjectName(name);
        layout()->addWidget(m_remark);
    }

    void set(const QString& value, const QString& remark, const QString& tip = {})
    {
        setValue(value, Tone::Text, tip);
        m_remark->setText(remark);
    }

private:
    Label* m_remark;
};

CostSummary::CostSummary(Workbench& bench)
    : Panel(bench), m_loader(new LiveLoader(bench.session())), m_title(sectionTitle({})),
      m_leave(new OfferButton(Button::Kind::Quiet)), m_range(timeRangeSwitch(1)),
      m_total(new Total("total", tr("Estimated total"))),
      m_compute(new Total("compute", tr("Compute"))),
      m_services(new Total("services", tr("Cloud services"))),
      m_storage(new Total("storage", tr("Storage"))),
      m_refreshes(new Total("refreshes", tr("Refreshes"))),
      m_basis(paragraph(QPalette::PlaceholderText))
{
    // A bar's key is its start.
    const auto describe = [&bench](qint64 start) {
        return tr("From %1").arg(Wording::time(Instant(Duration(start)), bench.now()));
    };
    m_costs = new BarChart(tr("Estimated cost"),
                           {{tr("Compute"), Tone::Accent},
                            {tr("Cloud services"), Tone::Blocked},
                            {tr("Storage"), Tone::Ok}},
                           {1e-6, &Money::precise}, describe);
    m_work = new BarChart(tr("Refresh time"), BarChart::kindsOfRefresh(), BarChart::milliseconds(),
                          describe);
    m_costs->setObjectName("costChart");
    m_title->setObjectName("subject");
    m_basis->setFont(textFont(TextSize::Caption));
    m_deck = new ChartDeck(Qt::Horizontal, 780, {{tr("Cost"), m_costs}, {tr("Time"), m_work}});

    QBoxLayout* totals = row({});
    for (Total* total : {m_total, m_compute, m_services, m_storage, m_refreshes})
        totals->addWidget(total, 1);
    auto* card = new Card(column(
        {row({m_title, m_leave, {}, m_deck->chooser(), m_range}), totals, {m_deck, 1}, m_basis},
        space::xs));
    card->layout()->setContentsMargins(space::l, space::s, space::m, space::s);
    setLayout(column({m_loader, {card, 1}}));

    connect(m_range, &Switch::chosen, this, [this] {
        m_loader->restart(work(), version());
        emit rangeChanged();
    });
}

void CostSummary::setSubject(std::optional<monitor::CostGroup> group, const QString& title,
                             Offer leave)
{
    m_title->setText(title);
    m_leave->setOffer(std::move(leave));
    if (std::exchange(m_group, group) == group)
        return;
    narrowIfNew();
    for (Total* total : {m_total, m_compute, m_services, m_storage, m_refreshes})
        total->set(Wording::none(), " ");
    plot({}, since(), period());
    m_loader->restart(work(), version());
}

Duration CostSummary::period() const
{
    return periods.at(m_range->choice());
}

Instant CostSummary::since() const
{
    const Instant now = bench().now();
    const Instant earliest = now - timeRanges.at(m_range->choice());
    const std::chrono::seconds offset(localTime(now).offsetFromUtc());
    return std::chrono::floor<std::chrono::hours>(
        period() < 1h ? earliest : roundTimes(earliest, now, period(), offset).at(0));
}

LiveLoader::Version CostSummary::version() const
{
    return qHashMulti(0, qint64{bench().session().pulse().cursor},
                      qint64{bench().now().time_since_epoch() / 30s});
}

// For a workspace that is an hour old, a day or the hourly cost would be one bar.
void CostSummary::narrowIfNew()
{
    const auto isOld = [this](const monitor::Object& object) {
        return object.freshness && object.createdOn < bench().now() - 2h;
    };
    if (std::exchange(m_started, true) || std::ranges::any_of(bench().snapshot().objects(), isOld))
        return;
    m_range->setChoice(0);
    m_deck->choose(1);
}

void CostSummary::present()
{
    narrowIfNew();
    m_loader->follow(work(), version());
}

Work CostSummary::work()
{
    return [this, from = since(), period = period(),
            group = m_group](client::Connection& connection) -> Finish {
        const monitor::Prices prices = monitor::readPrices(connection);
        return [=, this, lines = monitor::readCostsOverTime(connection, from, period, group)] {
            showTotals(lines);
            plot(lines, from, period);
            m_basis->setText(
                tr("Estimates of Snowflake's bill, from run times on this machine, at %1 a credit "
                   "and %2 a TB a month.")
                    .arg(Money::rounded(prices.credit), Money::rounded(prices.terabyteMonth)));
            m_range->setToolTip(tr("From %1").arg(Wording::exactTime(from)));
        };
    };
}

void CostSummary::showTotals(const std::vector<CostLine>& lines)
{
    CostLine sum;
    for (const CostLine& line : lines)
        sum += line;
    m_total->set(Money::rounded(sum.total()), Money::credits(sum.credits));
    m_compute->set(Money::rounded(sum.compute),
                   sum.compute > 0 ? tr("%1 idle").arg(Wording::percent(sum.idle / sum.compute))
                                   : " ",
                   tr("A warehouse is billed until it suspends, also while it waits."));
    m_services->set(Money::rounded(sum.services), " ",
                    tr("Billed only above a tenth of the day's compute."));
    m_storage->set(Money::rounded(sum.storage), Wording::bytes(sum.bytes),
                   Money::precise(sum.storage));
    m_refreshes->set(Wording::count(sum.refreshes),
                     sum.refreshes > 0 ? tr("%1 of work").arg(Wording::took(sum.work())) : " ",
                     tr("Refreshes that found no new data need no warehouse, and are left out."));
}

void CostSummary::plot(const std::vector<CostLine>& lines, Instant from, Duration period)
{
    const Duration billed = std::max<Duration>(period, 1h);
    const auto startOf = [from](Instant time, Duration step) {
        return time - (time - from) % step;
    };
    std::map<Instant, CostLine> merged;
    std::vector<BarChart::Bar> work;
    for (const CostLine& line : lines) {
        merged[startOf(line.start, billed)] += line;
        work.push_back(
            {line.start.time_since_epoch().count(),
             line.start,
             {milliseconds(line.incremental), milliseconds(line.full), milliseconds(line.failed)}});
    }
    const Instant last = std::max(bench().now(), lines.empty() ? from : lines.back().start);
    std::vector<BarChart::Bar> costs;
    costs.reserve(merged.size());
    for (const auto& [start, line] : merged) {
        costs.push_back(
            {start.time_since_epoch().count(), start, {line.compute, line.services, line.storage}});
    }
    m_costs->plot(std::move(costs), {from, startOf(last, billed)}, billed);
    m_work->plot(std::move(work), {from, startOf(last, period)}, period);
}

} // namespace freshet::ui
