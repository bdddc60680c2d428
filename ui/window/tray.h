// The window's presence on the desktop: its tray icon and its notifications.
#pragma once

#include "ui/window/failure_watch.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace freshet::ui {

class MainWindow;

class Tray : public QObject {
    Q_OBJECT

public:
    explicit Tray(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private slots:
    void onNotificationClicked(uint id);

private:
    void followPreferences();
    void showHealth();
    void notify(const Alert& alert);
    void notifyFromIcon(const Alert& alert);
    void revealAlerted();

    MainWindow& m_window;
    QMenu m_menu;
    QSystemTrayIcon m_icon;
    std::optional<int> m_shownFailures;
    monitor::ObjectId m_alerted = 0;
    uint m_notification = 0; // The desktop's number for the last one.
};

} // namespace freshet::ui
