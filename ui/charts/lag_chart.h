// The sawtooth of one table's lag against its target. A tooth's key is the run that ends it.
#pragma once

#include "engine/monitor/lag_curve.h"
#include "engine/monitor/snapshot.h"
#include "ui/charts/time_chart.h"

class QAreaSeries;
class QLineSeries;

namespace freshet::ui {

class LagChart : public TimeChart {
    Q_OBJECT

public:
    LagChart();

    // `runs` come newest first.
    void plot(const monitor::Freshness& table, const std::vector<monitor::Run>& runs, TimeSpan span,
              Instant now);

protected:
    void redraw() override;
    void applyColors() override;
    void paintMarks(QPainter& painter) const override;
    [[nodiscard]] std::optional<Reading> readingAt(double x) const override;

private:
    struct Mark {
        monitor::RunId id;
        Instant time;
        monitor::RunState state;
    };

    QLineSeries* m_line;
    QLineSeries* m_targetLine;
    QAreaSeries* m_band; // Under the peaks, where teeth are too close to tell apart.
    QAreaSeries* m_excess;
    TimeSpan m_wanted;
    Instant m_now;
    std::optional<Duration> m_target;
    monitor::LagCurve m_curve;
    std::vector<Mark> m_marks; // Oldest first.
};

} // namespace freshet::ui
