// The dialog that copies the open workspace into another folder.
#pragma once

class QWidget;

namespace freshet::ui {

class Workbench;

void showBackup(Workbench& bench, QWidget* parent);

} // namespace freshet::ui
