// The tabs of the Data pane, in order. A new one needs only its line in makeTabs().
#pragma once

#include "ui/session/workbench.h"

class QWidget;

namespace freshet::ui {

struct Tab {
    QString title;
    QWidget* page; // Its own QActions go into the View menu.
    std::function<bool(const monitor::Object&)> applies;
    QString shortcut;
    bool showsHistory = false; // A link to an object's history leads here.
};

[[nodiscard]] std::vector<Tab> makeTabs(Workbench& bench);

} // namespace freshet::ui
