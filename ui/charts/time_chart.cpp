#include "ui/charts/time_chart.h"

#include "ui/charts/ticks.h"
#include "ui/theme/style.h"
#include "ui/widgets/wording.h"

#include <QGraphicsLayout>
#include <QMouseEvent>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace freshet::ui {
namespace {

using namespace std::chrono_literals;

QString timeLabel(Instant time, Duration step)
{
    // Half a day on is the right date, even across a change to summer time.
    const QDateTime local = localTime(step >= 24h ? time + 12h : time);
    if (step >= 24h || (step >= 1h && local.time() == QTime(0, 0)))
        return QLocale().toString(local.date(), TimeChart::tr("MMM d", "a date"));
    return local.toString(step < 1min ? "HH:mm:ss" : "HH:mm");
}

} // namespace

TimeChart::TimeChart(const QString& accessibleName)
    : m_x(new QValueAxis), m_y(new QValueAxis), m_headroom(space::m)
{
    setAccessibleName(accessibleName);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMouseTracking(true);
    setMinimumHeight(scaled(88));
    setViewportUpdateMode(FullViewportUpdate);
    chart()->setBackgroundVisible(false);
    chart()->setBackgroundRoundness(0);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->hide();
    chart()->addAxis(m_x, Qt::AlignBottom);
    chart()->addAxis(m_y, Qt::AlignLeft);
    // Qt's axes do not follow a fixed plot area as it changes, so drawBackground() stands in.
    m_x->hide();
    m_y->hide();
}

QSize TimeChart::sizeHint() const
{
    return {scaled(280), scaled(104)};
}

void TimeChart::setMarkedTime(std::optional<Instant> time)
{
    if (std::exchange(m_marked, time) != time)
        viewport()->update();
}

void TimeChart::attach(QAbstractSeries* series)
{
    chart()->addSeries(series);
    series->attachAxis(m_x);
    series->attachAxis(m_y);
}

double TimeChart::seconds(Duration duration)
{
    return std::chrono::duration<double>(duration).count();
}

void TimeChart::setSpan(TimeSpan span, Duration leastStep)
{
    m_span = span;
    m_x->setRange(seconds(span.from.time_since_epoch()), seconds(span.to.time_since_epoch()));
    const int labels = std::max(3, static_cast<int>(plotRect().width()) / scaled(76));
    const Duration step = std::max(leastStep, roundStep(span.length(), labels));
    const std::chrono::seconds offset(localTime(span.to).offsetFromUtc());
    m_times.clear();
    for (const Instant time : roundTimes(span.from - 1us, span.to, step, offset))
        m_times.emplace_back(timeLabel(time, step), time);
    viewport()->update();
}

void TimeChart::setScale(double highest, double step, const std::function<QString(double)>& label)
{
    const int steps = std::max(1, static_cast<int>(std::ceil(highest / step)));
    const QFontMetrics metrics(textFont(TextSize::Caption));
    m_top = steps * step;
    m_y->setRange(0, m_top);
    m_labelWidth = 0;
    m_levels.clear();
    for (int i = 0; i <= steps; ++i) {
        m_levels.emplace_back(label(i * step), i * step);
        m_labelWidth = std::max(m_labelWidth, metrics.horizontalAdvance(m_levels.back().first));
    }
    chart()->setPlotArea(plotRect());
}

int TimeChart::gridLineCount() const
{
    return std::clamp(static_cast<int>(plotRect().height()) / scaled(18), 2, 6);
}

// The same for all but the longest labels, so that charts above one another line up.
QRectF TimeChart::plotRect() const
{
    return QRectF(rect()).adjusted(std::max(scaled(52), m_labelWidth + space::m), m_headroom,
                                   -space::s, -scaled(22));
}

double TimeChart::xOf(Instant time) const
{
    const QRectF plot = plotRect();
    return plot.left() + plot.width() * seconds(time - m_span.from) /
                             seconds(std::max(m_span.length(), Duration(1)));
}

double TimeChart::yOf(double value) const
{
    const QRectF plot = plotRect();
    return plot.bottom() - plot.height() * value / m_top;
}

Instant TimeChart::timeAt(double x) const
{
    const QRectF plot = plotRect();
    const double share = std::clamp((x - plot.left()) / std::max(1.0, plot.width()), 0.0, 1.0);
    return m_span.from + std::chrono::round<Duration>(m_span.length() * share);
}

bool TimeChart::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Polish)
        applyColors();
    return QChartView::event(event);
}

void TimeChart::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    redraw();
}

bool TimeChart::viewportEvent(QEvent* event)
{
    const auto* pointer = dynamic_cast<QSinglePointEvent*>(event);
    const bool left = pointer && pointer->button() == Qt::LeftButton;
    const double x = pointer ? pointer->position().x() : 0;
    switch (event->type()) {
    case QEvent::MouseMove:
        point(x);
        return true;
    case QEvent::Leave:
        point({});
        break;
    case QEvent::MouseButtonPress:
        m_pressed = left ? std::optional(x) : std::nullopt;
        return true;
    case QEvent::MouseButtonRelease:
        release(x);
        return true;
    case QEvent::MouseButtonDblClick:
        emit doubleClicked();
        return true;
    case QEvent::Wheel:
        if (!m_zoomable)
            return false;
        emit wheeled(std::pow(1.002, static_cast<QWheelEvent*>(event)->angleDelta().y()),
                     timeAt(x));
        return true;
    default:
        break;
    }
    return QChartView::viewportEvent(event);
}

void TimeChart::point(std::optional<double> x)
{
    const bool inside = x && *x >= plotRect().left() - space::xs;
    m_pointer = inside || m_pressed ? x : std::nullopt;
    const auto reading = inside ? readingAt(*x) : std::nullopt;
    emit hovered(reading ? reading->key : std::nullopt);
    viewport()->update();
}

void TimeChart::release(double x)
{
    const std::optional<double> start = std::exchange(m_pressed, {});
    viewport()->update();
    if (!start)
        return;
    if (m_zoomable && std::abs(x - *start) > space::s)
        emit dragged({timeAt(std::min(x, *start)), timeAt(std::max(x, *start))});
    else if (const auto reading = readingAt(x); reading && reading->key)
        emit clicked(*reading->key);
}

void TimeChart::drawBackground(QPainter* painter, const QRectF& exposed)
{
    const QRectF plot = plotRect();
    painter->fillRect(exposed, color(Tone::Surface));
    painter->setFont(textFont(TextSize::Caption));
    painter->setPen(color(Tone::Muted));
    for (const auto& [label, value] : m_levels) {
        const int y = qRound(yOf(value));
        painter->fillRect(QRectF(plot.left(), y, plot.width(), 1), tint(Tone::Divider, 0.7F));
        painter->drawText(QRectF(0, y - space::l, plot.left() - 6, 2 * space::l),
                          Qt::AlignRight | Qt::AlignVCenter, label);
    }
    for (const auto& [label, time] : m_times) {
        const double half = painter->fontMetrics().horizontalAdvance(label) / 2.0;
        if (xOf(time) + half <= width()) {
            painter->drawText(QPointF(xOf(time) - half,
                                      plot.bottom() + space::xs + painter->fontMetrics().ascent()),
                              label);
        }
    }
}

void TimeChart::drawForeground(QPainter* painter, const QRectF&)
{
    const QRectF plot = plotRect();
    const auto shade = [&](double from, double to) {
        QColor ink = color(Tone::Accent);
        ink.setAlphaF(0.16F);
        painter->fillRect(QRectF(from, plot.top(), to - from, plot.height()).normalized() & plot,
                          ink);
    };
    painter->setFont(textFont(TextSize::Caption));
    if (m_marked && m_span.contains(*m_marked))
        shade(xOf(*m_marked) - 5, xOf(*m_marked) + 5);
    painter->save();
    paintMarks(*painter);
    painter->restore();
    if (m_zoomable && m_pointer && m_pressed && std::abs(*m_pointer - *m_pressed) > space::s)
        shade(*m_pressed, *m_pointer);
    else if (const auto reading = m_pointer ? readingAt(*m_pointer) : std::nullopt)
        paintReading(*painter, *reading);
}

void TimeChart::paintReading(QPainter& painter, const Reading& reading) const
{
    const QRectF plot = plotRect();
    const double x = reading.point.x();
    painter.setPen(color(Tone::Outline));
    painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
    painter.setPen(QPen(color(Tone::Surface), 2));
    painter.setBrush(color(Tone::Text));
    painter.drawEllipse(reading.point, 4, 4);

    QRectF box({}, painter.fontMetrics().size(0, reading.text) + QSize(space::l, space::s));
    const double left = x < plot.center().x() ? x + space::s : x - space::s - box.width();
    box.moveTopLeft({std::max(0.0, std::min(left, width() - box.width())),
                     std::max(0.0, std::min(plot.top(), height() - box.height()))});
    paintBox(painter, box, color(Tone::Text));
    painter.setPen(color(Tone::Surface));
    painter.drawText(box.adjusted(space::s, 0, 0, 0), Qt::AlignVCenter, reading.text);
}

} // namespace freshet::ui
