// Lag over time: a sawtooth that climbs one second per second and drops at each commit.
#pragma once

#include "engine/monitor/run.h"

#include <vector>

namespace freshet::monitor {

struct LagPoint {
    Instant time;
    Duration lag;

    bool operator==(const LagPoint&) const = default;
};

using LagCurve = std::vector<LagPoint>;

// Two points per commit: the peak, then the age of the new data. `runs` come newest first, and
// `dataTimestamp` is the table's present one, which is all there is to go by without a commit.
[[nodiscard]] LagCurve lagCurve(const std::vector<Run>& runs, std::optional<Instant> dataTimestamp,
                                Instant from, Instant to);

// The outline of a curve whose teeth are too many to draw: its highest point in each of `buckets`
// equal spans of time. A tooth that is wider than a span keeps its shape.
[[nodiscard]] LagCurve peaks(const LagCurve& curve, int buckets);

// The curve raised to `floor` wherever it lies below, with a point at each crossing.
[[nodiscard]] LagCurve raisedTo(const LagCurve& curve, Duration floor);

// Just before any drop at `time`. Nothing outside the curve.
[[nodiscard]] std::optional<Duration> lagAt(const LagCurve& curve, Instant time);

} // namespace freshet::monitor
