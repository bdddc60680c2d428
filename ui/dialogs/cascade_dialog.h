// Before a command reaches beyond the selection, the list of the tables that it would take along.
#pragma once

#include "ui/session/workbench.h"

class QWidget;

namespace freshet::ui {

// Returns at once. Going ahead runs the script like any other command.
void confirmCascade(Workbench& bench, QWidget* parent, const Cascade& cascade);

} // namespace freshet::ui
