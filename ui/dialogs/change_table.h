// The dialogs that change or drop the selected tables.
#pragma once

class QWidget;

namespace freshet::ui {

class Workbench;

// Their target lag, warehouse and refresh mode. Only what differs is set.
void showChangeTables(Workbench& bench, QWidget* parent);
void showDropTables(Workbench& bench, QWidget* parent);

} // namespace freshet::ui
