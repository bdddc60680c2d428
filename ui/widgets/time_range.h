// How far back a pane looks.
#pragma once

#include "ui/widgets/parts.h"

#include <array>

namespace freshet::ui {

inline constexpr std::array<Duration, 4> timeRanges{std::chrono::hours(1), std::chrono::days(1),
                                                    std::chrono::days(7), std::chrono::days(30)};

// Its choice is an index into timeRanges.
[[nodiscard]] Switch* timeRangeSwitch(int chosen);

} // namespace freshet::ui
