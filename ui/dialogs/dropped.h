// The dialog that lists what was dropped, and brings it back.
#pragma once

class QWidget;

namespace freshet::ui {

class Workbench;

void showDropped(Workbench& bench, QWidget* parent);

} // namespace freshet::ui
