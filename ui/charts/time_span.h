// A stretch of time on a chart.
#pragma once

#include "engine/base/clock.h"

namespace freshet::ui {

struct TimeSpan {
    Instant from;
    Instant to;

    [[nodiscard]] Duration length() const { return to - from; }
    [[nodiscard]] bool contains(Instant time) const { return from <= time && time <= to; }
    bool operator==(const TimeSpan&) const = default;
};

} // namespace freshet::ui
