#include "ui/charts/time_chart.h"

#include "ui/charts/ticks.h"
#include "ui/theme/style.h"
#include "ui/widgets/wording.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace freshet::ui {
namespace {

using namespace std::chrono_literals;
using Ticks = QList<std::pair<QString, double>>;

void setTicks(QCategoryAxis& axis, double low, double high, const Ticks& ticks)
{
    Ticks shown;
    for (const QString& label : axis.categoriesLabels())
        shown.append({label, axis.endValue(label)});
    if (shown != ticks) {
        for (const auto& tick : shown)
            axis.remove(tick.first);
        axis.setStartValue(low - 1);
        for (const auto& [label, value] : ticks)
            axis.append(label, value);
    }
    axis.setRange(low, high);
}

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
    : m_x(new QCategoryAxis), m_y(new QCategoryAxis), m_headroom(space::m)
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
    for (QCategoryAxis* axis : {m_x, m_y}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setLabelsFont(textFont(TextSize::Caption));
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
    }
    m_x->setGridLineVisible(false);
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

void TimeChart::setSpan(TimeSpan span)
{
    m_span = span;
    const Duration step = roundStep(span.length(), std::max(2, width() / scaled(84)));
    const std::chrono::seconds offset(localTime(span.to).offsetFromUtc());
    Ticks ticks;
    for (const Instant time : roundTimes(span.from - 1us, span.to, step, offset)) {
        QString label = timeLabel(time, step);
        if (xOf(time) + fontMetrics().horizontalAdvance(label) / 2.0 > width())
            break;
        // An axis takes each label once, and a time of day comes round again.
        while (std::ranges::count(ticks, label, &Ticks::value_type::first) > 0)
            label += QChar(0x200B);
        ticks.append({label, seconds(time.time_since_epoch())});
    }
    setTicks(*m_x, seconds(span.from.time_since_epoch()), seconds(span.to.time_since_epoch()),
             ticks);
    viewport()->update();
}

void TimeChart::setScale(double highest, double step, const std::function<QString(double)>& label)
{
    const int steps = std::max(1, static_cast<int>(std::ceil(highest / step)));
    const QFontMetrics metrics(m_y->labelsFont());
    m_top = steps * step;
    m_labelWidth = 0;
    Ticks ticks;
    for (int i = 0; i <= steps; ++i) {
        ticks.append({label(i * step).toHtmlEscaped(), i * step});
        m_labelWidth = std::max(m_labelWidth, metrics.horizontalAdvance(label(i * step)));
    }
    setTicks(*m_y, 0, m_top, ticks);
    if (chart()->plotArea() != plotRect())
        chart()->setPlotArea(plotRect());
}

int TimeChart::gridLineCount() const
{
    return std::clamp(static_cast<int>(plotRect().height()) / scaled(24), 2, 6);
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
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Polish) {
        setBackgroundBrush(color(Tone::Surface));
        m_y->setGridLineColor(tint(Tone::Divider, 0.7F));
        for (QCategoryAxis* axis : {m_x, m_y})
            axis->setLabelsColor(color(Tone::Muted));
        applyColors();
    }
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
