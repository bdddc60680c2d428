// Round places for the labels of an axis.
#pragma once

#include "engine/base/clock.h"

#include <vector>

namespace freshet::ui {

// The shortest round duration (15s, 5m, 6h...) that cuts `span` into at most `parts`.
[[nodiscard]] Duration roundStep(Duration span, int parts);

// The least of 1, 2 or 5 times a power of ten that cuts `span` into at most `parts`.
[[nodiscard]] double roundStep(double span, int parts);

// The multiples of `step` on the wall clock that lie between `from` and `to`.
[[nodiscard]] std::vector<Instant> roundTimes(Instant from, Instant to, Duration step,
                                              Duration utcOffset);

} // namespace freshet::ui
