// The time zone in which the window shows times. For the GUI thread only.
#pragma once

#include <QTimeZone>

namespace freshet::ui {

[[nodiscard]] const QTimeZone& displayTimeZone();
// An invalid zone stands for the computer's.
void setDisplayTimeZone(const QTimeZone& zone);

} // namespace freshet::ui
