#include "ui/charts/lag_chart.h"

#include "ui/charts/ticks.h"
#include "ui/theme/icons.h"
#include "ui/widgets/wording.h"

#include <QAreaSeries>
#include <QLineSeries>

#include <algorithm>

namespace freshet::ui {

using namespace std::chrono_literals;
using monitor::LagCurve;
using monitor::LagPoint;

LagChart::LagChart()
    : TimeChart(tr("Lag over time")), m_line(new QLineSeries), m_targetLine(new QLineSeries),
      m_band(new QAreaSeries(new QLineSeries(this))),
      m_excess(new QAreaSeries(new QLineSeries(this), new QLineSeries(this)))
{
    setObjectName("lagChart");
    for (auto* series :
         std::initializer_list<QAbstractSeries*>{m_band, m_excess, m_targetLine, m_line})
        attach(series);
}

void LagChart::plot(const monitor::Freshness& table, const std::vector<monitor::Run>& runs,
                    TimeSpan span, Instant now)
{
    m_wanted = span;
    m_now = now;
    m_target = table.targetLag;
    m_curve = monitor::lagCurve(runs, table.dataTimestamp, span.from, span.to);
    m_marks.clear();
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        if (!run->pending() && span.contains(run->time()))
            m_marks.push_back({run->id, run->time(), run->state});
    }
    redraw();
}

void LagChart::applyColors()
{
    m_line->setPen(QPen(color(Tone::Accent), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_targetLine->setPen(QPen(color(Tone::Outline), 1.2, Qt::DashLine, Qt::FlatCap));
    m_band->setPen(Qt::NoPen);
    m_band->setBrush(tint(Tone::Accent, 0.22F));
    m_excess->setPen(Qt::NoPen);
    m_excess->setBrush(tint(Tone::Warn, 0.3F));
}

void LagChart::redraw()
{
    if (m_wanted.length() <= Duration())
        return;
    const auto pointsOf = [](const LagCurve& curve) {
        QList<QPointF> points;
        points.reserve(std::ssize(curve));
        for (const LagPoint& point : curve)
            points.append({seconds(point.time.time_since_epoch()), seconds(point.lag)});
        return points;
    };

    Duration peak = m_target.value_or(10s);
    for (const LagPoint& point : m_curve)
        peak = std::max(peak, point.lag);
    peak += peak / 8; // Room for the target's label and the marks of failures.
    setScale(seconds(peak), seconds(roundStep(peak, gridLineCount())), [](double lag) {
        return Wording::lag(std::chrono::round<Duration>(std::chrono::duration<double>(lag)));
    });
    setSpan(m_wanted);

    const int pixels =
        m_curve.empty() ? 0 : static_cast<int>(xOf(m_curve.back().time) - xOf(m_curve[0].time));
    const int teeth = std::max(2, pixels / 4);
    const bool dense = std::ssize(m_curve) / 2 > teeth;
    const LagCurve curve = dense ? monitor::peaks(m_curve, teeth) : m_curve;
    m_line->replace(pointsOf(curve));
    m_band->setVisible(dense);
    m_band->upperSeries()->replace(dense ? m_line->points() : QList<QPointF>());

    const auto level = [&](Instant from) {
        return pointsOf(m_target ? LagCurve{{from, *m_target}, {m_wanted.to, *m_target}}
                                 : LagCurve());
    };
    m_targetLine->replace(level(m_wanted.from));
    m_excess->setVisible(m_target && std::ranges::any_of(curve, [&](const LagPoint& point) {
                             return point.lag > *m_target;
                         }));
    if (m_excess->isVisible()) {
        m_excess->upperSeries()->replace(pointsOf(monitor::raisedTo(curve, *m_target)));
        m_excess->lowerSeries()->replace(level(curve.front().time));
    }
}

void LagChart::paintMarks(QPainter& painter) const
{
    if (m_target) {
        painter.setPen(color(Tone::Muted));
        painter.drawText(
            QPointF(plotRect().left() + space::xs, yOf(seconds(*m_target)) - space::xs),
            tr("Target %1").arg(Wording::lag(m_target)));
    }
    const double radius = scaled(14) / 2.0;
    double clearFrom = 0;
    for (const Mark& mark : m_marks) {
        if (mark.state > monitor::RunState::UpstreamFailed || xOf(mark.time) < clearFrom)
            continue;
        const Duration lag = monitor::lagAt(m_curve, mark.time).value_or(Duration());
        const QPointF centre(xOf(mark.time), yOf(seconds(lag)));
        clearFrom = centre.x() + radius;
        const Look look = Wording::look(mark.state);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color(Tone::Surface));
        painter.drawEllipse(centre, radius, radius);
        paintIcon(painter, {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius},
                  look.icon, color(look.tone));
    }
}

std::optional<TimeChart::Reading> LagChart::readingAt(double x) const
{
    const Instant time = timeAt(x);
    const auto lag = monitor::lagAt(m_curve, time);
    if (!lag)
        return {};
    const auto mark = std::ranges::lower_bound(m_marks, time, {}, &Mark::time);
    return Reading{{xOf(time), yOf(seconds(*lag))},
                   Wording::time(time, m_now) + " · " + Wording::lag(lag),
                   mark == m_marks.end() ? std::nullopt : std::optional<qint64>(mark->id)};
}

} // namespace freshet::ui
