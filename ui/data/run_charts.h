// The lag, duration and rows-changed charts of one table, which zoom together.
#pragma once

#include "engine/monitor/snapshot.h"
#include "ui/charts/time_span.h"

#include <QWidget>

namespace freshet::ui {

class BarChart;
class ChartDeck;
class LagChart;
class RunsModel;

class RunCharts : public QWidget {
    Q_OBJECT

public:
    explicit RunCharts(const RunsModel& runs);

    [[nodiscard]] QWidget* chooser() const;

    void plot(const monitor::Freshness& table, TimeSpan range);
    void markRun(const monitor::Run* run); // Null for none.

    [[nodiscard]] const std::optional<TimeSpan>& zoomed() const { return m_zoomed; }
    void zoom(double factor); // About the marked run, or else the latest time in view.
    void zoomTo(std::optional<TimeSpan> span);

signals:
    void runHovered(std::optional<qint64> run);
    void runClicked(qint64 run);
    void zoomChanged();

private:
    [[nodiscard]] TimeSpan span() const { return m_zoomed.value_or(m_range); }
    void zoomAbout(double factor, Instant anchor);
    void replot();

    const RunsModel& m_runs;
    LagChart* m_lag;
    BarChart* m_durations;
    BarChart* m_rows;
    ChartDeck* m_deck;
    monitor::Freshness m_table;
    TimeSpan m_range;
    std::optional<TimeSpan> m_zoomed;
    std::optional<Instant> m_marked;
};

} // namespace freshet::ui
