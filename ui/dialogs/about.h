// The About box.
#pragma once

class QWidget;

namespace freshet::ui {

void showAbout(QWidget* parent);

} // namespace freshet::ui
