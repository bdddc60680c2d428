// The panes, in the order of the rail. A new one needs only its line in makePanes().
#pragma once

#include "ui/session/workbench.h"

class QWidget;

namespace freshet::ui {

class Sheets;

struct Pane {
    const char* id;
    const char* icon;
    QString title;
    QWidget* widget; // Its own QActions go into the View menu.
    std::vector<Place> places;
};

[[nodiscard]] std::vector<Pane> makePanes(Workbench& bench, Sheets& sheets);

} // namespace freshet::ui
