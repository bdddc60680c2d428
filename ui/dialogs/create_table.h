// The dialog that writes and runs CREATE DYNAMIC TABLE.
#pragma once

class QWidget;

namespace freshet::ui {

class Workbench;

// It starts from the selected table, and shows the new one when it is made.
void showCreateTable(Workbench& bench, QWidget* parent);

} // namespace freshet::ui
