// Says in the status bar whether the server is on, or the window a client of another program.
#pragma once

class QMenu;
class QWidget;

namespace freshet::ui {

class Session;

// It adds its command to `menu`, and is hidden unless the workspace can be shared.
[[nodiscard]] QWidget* makeServerControl(Session& session, QMenu* menu, QWidget* dialogParent);

} // namespace freshet::ui
