#include "ui/charts/ticks.h"

#include <cmath>

namespace freshet::ui {

using namespace std::chrono_literals;

Duration roundStep(Duration span, int parts)
{
    for (const Duration step : std::initializer_list<Duration>{
             5s, 10s, 15s, 30s, 1min, 2min, 5min, 10min, 15min, 30min, 1h, 2h, 3h, 6h, 12h}) {
        if (step * parts >= span)
            return step;
    }
    Duration days = 24h;
    while (days * parts < span)
        days *= 2;
    return days;
}

double roundStep(double span, int parts)
{
    if (span <= 0)
        return 0;
    const double power = std::pow(10, std::floor(std::log10(span / parts)));
    for (const int factor : {1, 2, 5}) {
        if (factor * power * parts >= span)
            return factor * power;
    }
    return 10 * power;
}

std::vector<Instant> roundTimes(Instant from, Instant to, Duration step, Duration utcOffset)
{
    std::vector<Instant> times;
    const Duration past = (from.time_since_epoch() + utcOffset) % step;
    for (Instant time = from - past + step; time <= to; time += step)
        times.push_back(time);
    return times;
}

} // namespace freshet::ui
