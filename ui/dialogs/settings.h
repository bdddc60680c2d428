// The Settings dialog: the window's own preferences, and the open workspace's prices.
#pragma once

#include <functional>

class QWidget;

namespace freshet::ui {

class Workbench;

// `applied` is called once the settings are in effect, for the window to show them.
void showSettings(Workbench& bench, QWidget* parent, const std::function<void()>& applied);

} // namespace freshet::ui
