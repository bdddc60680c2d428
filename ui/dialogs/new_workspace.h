// The dialog that chooses a new workspace's folder and clock.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace freshet::ui {

// Without a `folder`, it proposes a free name among the user's documents.
void showNewWorkspace(QWidget* parent, const QString& folder,
                      const std::function<void(const QString& folder, bool simulated)>& create);

} // namespace freshet::ui
