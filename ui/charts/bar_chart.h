// Stacked bars on a time axis, under a title and a legend. Qt's own bar series takes categories
// only and makes an item of every bar, so these are painted onto its axes.
#pragma once

#include "ui/charts/time_chart.h"
#include "ui/theme/theme.h"

#include <array>

namespace freshet::ui {

class BarChart : public TimeChart {
public:
    struct Part {
        QString name;
        Tone tone;
    };

    struct Bar {
        qint64 key = 0;
        Instant time;
        std::array<double, 3> values{}; // For each part, from the bottom up.
    };

    struct Unit {
        double least = 1; // The smallest step of the scale.
        std::function<QString(double)> text;
    };

    [[nodiscard]] static Unit milliseconds();
    [[nodiscard]] static std::vector<Part> kindsOfRefresh(); // Incremental, full and failed.

    // `describe` gives the first line of a bar's reading, from its key.
    BarChart(const QString& title, std::vector<Part> parts, Unit unit,
             std::function<QString(qint64)> describe);

    // With a `period`, each bar stands for one, centred on its start. Without, it is an event.
    void plot(std::vector<Bar> bars, TimeSpan span, Duration period = {});

protected:
    void redraw() override;
    void paintMarks(QPainter& painter) const override;
    [[nodiscard]] std::optional<Reading> readingAt(double x) const override;

private:
    struct Placed {
        const Bar* bar;
        int left;
        int width;
    };

    void paintLegend(QPainter& painter) const;

    std::vector<Part> m_parts;
    Unit m_unit;
    std::function<QString(qint64)> m_describe;
    std::vector<Bar> m_bars;
    std::vector<Placed> m_placed; // The tallest of those that share a pixel.
    TimeSpan m_wanted;
    Duration m_period{};
};

} // namespace freshet::ui
