#include "ui/charts/bar_chart.h"

#include "ui/charts/ticks.h"
#include "ui/theme/style.h"
#include "ui/widgets/wording.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace freshet::ui {
namespace {

double heightOf(const BarChart::Bar& bar)
{
    return std::accumulate(bar.values.begin(), bar.values.end(), 0.0);
}

} // namespace

BarChart::BarChart(const QString& title, std::vector<Part> parts, Unit unit,
                   std::function<QString(qint64)> describe)
    : TimeChart(title), m_parts(std::move(parts)), m_unit(std::move(unit)),
      m_describe(std::move(describe))
{
    setHeadroom(scaled(28));
}

void BarChart::plot(std::vector<Bar> bars, TimeSpan span, Duration period)
{
    m_period = period;
    m_bars = std::move(bars);
    m_wanted = span;
    redraw();
}

void BarChart::redraw()
{
    m_placed.clear();
    if (m_wanted.length() + m_period <= Duration())
        return;
    double highest = 0;
    for (const Bar& bar : m_bars)
        highest = std::max(highest, heightOf(bar));
    setScale(highest, std::max(m_unit.least, roundStep(highest, gridLineCount())), m_unit.text);
    setSpan({m_wanted.from - m_period / 2, m_wanted.to + m_period / 2}, m_period);

    const bool events = m_period == Duration();
    const double room = events ? plotRect().width() / static_cast<double>(m_bars.size() + 1)
                               : xOf(m_wanted.from + m_period) - xOf(m_wanted.from);
    const int width = events ? std::clamp(qRound(room / 2), 2, scaled(8))
                             : std::clamp(qRound(room * 0.74), 1, scaled(64));
    std::map<int, Placed> tallest;
    for (const Bar& bar : m_bars) {
        const Placed placed{&bar, qRound(xOf(bar.time) - width / 2.0), width};
        Placed& kept = tallest.try_emplace(placed.left, placed).first->second;
        if (heightOf(bar) > heightOf(*kept.bar))
            kept = placed;
    }
    for (const auto& [left, placed] : tallest)
        m_placed.push_back(placed);
}

void BarChart::paintMarks(QPainter& painter) const
{
    paintLegend(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        const QColor ink = tint(m_parts[part].tone, 0.88F);
        for (const Placed& placed : m_placed) {
            const auto& values = placed.bar->values;
            if (values.at(part) <= 0)
                continue;
            const double below = std::accumulate(values.begin(), values.begin() + part, 0.0);
            const int bottom = qRound(yOf(below));
            // However small, an event stays in sight.
            const bool event = below == 0 && m_period == Duration();
            const int height =
                std::max(bottom - qRound(yOf(below + values.at(part))), event ? 2 : 0);
            painter.fillRect(placed.left, bottom - height, placed.width, height, ink);
        }
    }
}

void BarChart::paintLegend(QPainter& painter) const
{
    const int swatch = scaled(8);
    QRect line(0, 0, width() - space::s, scaled(20));
    painter.setPen(color(Tone::Muted));
    for (auto part = m_parts.rbegin(); part != m_parts.rend(); ++part) {
        QRect used;
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, part->name, &used);
        const int left = used.left() - space::xs - swatch;
        paintBox(painter, QRectF(left, (line.height() - swatch) / 2.0, swatch, swatch),
                 tint(part->tone, 0.88F));
        line.setRight(left - space::m);
    }
    painter.setFont(textFont(TextSize::Caption, Weight::Semibold));
    painter.setPen(color(Tone::Text));
    painter.drawText(
        line, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, line.width()));
}

// Of the bars near the pointer the tallest wins, so that a spike in a crowd is easy to hit.
std::optional<TimeChart::Reading> BarChart::readingAt(double x) const
{
    const Placed* best = nullptr;
    for (const Placed& placed : m_placed) {
        const bool close =
            x >= placed.left - space::xs && x <= placed.left + placed.width + space::xs;
        if (close && (!best || heightOf(*placed.bar) > heightOf(*best->bar)))
            best = &placed;
    }
    if (!best)
        return {};
    QStringList lines{m_describe(best->bar->key)};
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        if (const double value = best->bar->values.at(part); value > 0)
            lines << m_parts[part].name + " · " + m_unit.text(value);
    }
    return Reading{{best->left + best->width / 2.0, yOf(heightOf(*best->bar))},
                   lines.join('\n'),
                   best->bar->key};
}

BarChart::Unit BarChart::milliseconds()
{
    return {1, [](double value) {
                const std::chrono::duration<double, std::milli> time(value);
                return value == 0 ? Wording::count(0)
                                  : Wording::took(std::chrono::round<Duration>(time));
            }};
}

std::vector<BarChart::Part> BarChart::kindsOfRefresh()
{
    return {{Wording::word(monitor::Action::Incremental), Tone::Accent},
            {Wording::word(monitor::Action::Full), Tone::Warn},
            {Wording::look(monitor::RunState::Failed).word, Tone::Fail}};
}

} // namespace freshet::ui
