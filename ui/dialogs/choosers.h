// Asks for files or a folder. These return at once, so a window that is rebuilt meanwhile takes the
// dialog along, and `chosen` is called only once it has closed.
#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace freshet::ui {

// `kinds` is a filter such as "SQL (*.sql)", or empty for any file.
void chooseFiles(QWidget* parent, const QString& title, const QString& kinds,
                 std::function<void(const QStringList&)> chosen);
void chooseFolder(QWidget* parent, const QString& title, const QString& start,
                  std::function<void(const QString&)> chosen);

} // namespace freshet::ui
