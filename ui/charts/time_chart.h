// What all charts share: a time axis with round labels, a reading under the pointer, and zooming by
// drag and wheel. Screen readers cannot see a chart, so a list beside it must repeat its facts.
#pragma once

#include "ui/charts/time_span.h"

#include <QChartView>

#include <functional>
#include <optional>
#include <vector>

class QValueAxis;

namespace freshet::ui {

class TimeChart : public QChartView {
    Q_OBJECT

public:
    explicit TimeChart(const QString& accessibleName);

    void setZoomable(bool zoomable) { m_zoomable = zoomable; }
    void setMarkedTime(std::optional<Instant> time); // Of whatever is selected elsewhere.

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] double xOf(Instant time) const;

signals:
    void hovered(std::optional<qint64> key);
    void clicked(qint64 key);
    void dragged(freshet::ui::TimeSpan span);
    void wheeled(double factor, freshet::Instant anchor);
    void doubleClicked();

protected:
    struct Reading {
        QPointF point;
        QString text;
        std::optional<qint64> key;
    };

    // A subclass sets the scale, the span and then its series, in redraw().
    virtual void redraw() = 0;
    virtual void applyColors() {}
    virtual void paintMarks(QPainter& painter) const = 0;
    [[nodiscard]] virtual std::optional<Reading> readingAt(double x) const = 0;

    void attach(QAbstractSeries* series);
    void setSpan(TimeSpan span, Duration leastStep = {}); // The least between two labels.
    // From zero to the first multiple of `step` that is not below `highest`.
    void setScale(double highest, double step, const std::function<QString(double)>& label);
    void setHeadroom(int pixels) { m_headroom = pixels; }

    [[nodiscard]] const TimeSpan& span() const { return m_span; }
    [[nodiscard]] int gridLineCount() const;
    [[nodiscard]] QRectF plotRect() const;
    [[nodiscard]] double yOf(double value) const;
    [[nodiscard]] Instant timeAt(double x) const;
    [[nodiscard]] static double seconds(Duration duration);

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF&) override;

private:
    void paintReading(QPainter& painter, const Reading& reading) const;
    void point(std::optional<double> x);
    void release(double x);

    QValueAxis* m_x;
    QValueAxis* m_y;
    std::vector<std::pair<QString, Instant>> m_times;
    std::vector<std::pair<QString, double>> m_levels;
    TimeSpan m_span;
    double m_top = 1;
    int m_headroom;
    int m_labelWidth = 0;
    bool m_zoomable = false;
    std::optional<Instant> m_marked;
    std::optional<double> m_pointer;
    std::optional<double> m_pressed;
};

} // namespace freshet::ui
