// The commands that move a simulated clock. They show only while the workspace has one.
#pragma once

#include "ui/session/workbench.h"

class QMenu;
class QWidget;

namespace freshet::ui {

// Fills the menu, and gives the same commands as a row of buttons.
[[nodiscard]] QWidget* makeClockControl(Workbench& bench, QMenu* menu, QWidget* dialogParent);

} // namespace freshet::ui
