#include "engine/monitor/lag_curve.h"

#include <algorithm>
#include <cmath>

namespace freshet::monitor {
namespace {

// `span` times part / whole.
Duration share(Duration span, Duration part, Duration whole)
{
    const double ratio = static_cast<double>(part.count()) / static_cast<double>(whole.count());
    return Duration(std::llround(static_cast<double>(span.count()) * ratio));
}

} // namespace

LagCurve lagCurve(const std::vector<Run>& runs, std::optional<Instant> dataTimestamp, Instant from,
                  Instant to)
{
    const auto oldest =
        std::find_if(runs.rbegin(), runs.rend(), [](const Run& run) { return run.succeeded(); });
    std::optional<Instant> data =
        oldest == runs.rend() ? dataTimestamp : oldest->previousDataTimestamp;

    LagCurve curve;
    const auto climbTo = [&](Instant time) {
        if (!data || time < *data)
            return;
        if (const Instant start = std::max(from, *data); curve.empty())
            curve.push_back({start, start - *data});
        curve.push_back({time, time - *data});
    };
    for (auto run = oldest; run != runs.rend(); ++run) {
        if (!run->succeeded() || run->time() > to)
            continue;
        if (run->time() >= from) {
            climbTo(run->time());
            curve.push_back({run->time(), run->time() - run->dataTimestamp});
        }
        data = run->dataTimestamp;
    }
    climbTo(to);
    return curve;
}

LagCurve peaks(const LagCurve& curve, int buckets)
{
    if (curve.empty())
        return curve;
    const Duration width = (curve.back().time - curve.front().time) / buckets + Duration(1);
    const auto byLag = [](const LagPoint& a, const LagPoint& b) { return a.lag < b.lag; };
    LagCurve kept;
    for (auto first = curve.begin(); first != curve.end();) {
        const Instant limit = first->time + width;
        const auto last =
            std::find_if(first, curve.end(), [&](const LagPoint& p) { return p.time >= limit; });
        const LagPoint& high = *std::max_element(first, last, byLag);
        // Level across the span, so that the outline never claims a slope that was not there.
        kept.push_back({first->time, high.lag});
        if (std::prev(last)->time > first->time)
            kept.push_back({std::prev(last)->time, high.lag});
        if (last != curve.end() && last->time - std::prev(last)->time > width)
            kept.push_back(*std::prev(last));
        first = last;
    }
    return kept;
}

LagCurve raisedTo(const LagCurve& curve, Duration floor)
{
    LagCurve raised;
    const LagPoint* previous = nullptr;
    for (const LagPoint& point : curve) {
        if (previous && (previous->lag > floor) != (point.lag > floor)) {
            const Duration offset = share(point.time - previous->time, floor - previous->lag,
                                          point.lag - previous->lag);
            raised.push_back({previous->time + offset, floor});
        }
        raised.push_back({point.time, std::max(point.lag, floor)});
        previous = &point;
    }
    return raised;
}

std::optional<Duration> lagAt(const LagCurve& curve, Instant time)
{
    const auto next = std::ranges::lower_bound(curve, time, {}, &LagPoint::time);
    if (next == curve.end() || time < curve.front().time)
        return {};
    return next->lag - (next->time - time);
}

} // namespace freshet::monitor
