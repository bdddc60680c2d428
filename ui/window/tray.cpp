#include "ui/window/tray.h"

#include "ui/theme/icons.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QPainter>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

#include <algorithm>

namespace freshet::ui {
namespace {

#ifdef QT_DBUS_LIB
// GNOME has no tray, but like every Linux desktop it has this service.
constexpr const char* service = "org.freedesktop.Notifications";
constexpr const char* servicePath = "/org/freedesktop/Notifications";
#endif

QIcon failingIcon()
{
    constexpr int extent = 64;
    QPixmap pixmap = applicationIcon().pixmap({extent, extent}, 1);
    QPainter painter(&pixmap);
    const QRect badge(26, 26, 36, 36);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 3));
    painter.setBrush(QColor(0xD92D3C));
    painter.drawEllipse(badge);
    paintIcon(painter, badge.adjusted(5, 5, -5, -5), "close", Qt::white);
    painter.end();
    return pixmap;
}

} // namespace

Tray::Tray(MainWindow& window) : m_window(window)
{
    m_icon.setContextMenu(&m_menu);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](auto reason) {
        if (reason == QSystemTrayIcon::Trigger)
            m_window.bringBack();
    });
    connect(&m_icon, &QSystemTrayIcon::messageClicked, this, &Tray::revealAlerted);
    connect(&window, &MainWindow::alerted, this, &Tray::notify);
    connect(&window, &MainWindow::assembled, this, &Tray::followPreferences);
    connect(&window.session(), &Session::polled, this, &Tray::showHealth);
    window.setTrayCheck(
        [this] { return m_icon.isVisible() && QSystemTrayIcon::isSystemTrayAvailable(); });
    qApp->installEventFilter(this);
    followPreferences();
}

// The system's own Quit, as from the Dock, would only close the window into the tray.
bool Tray::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Quit || watched != qApp)
        return false;
    m_window.quit();
    return true;
}

void Tray::followPreferences()
{
    m_menu.clear();
    m_menu.addAction(tr("Show Freshet"), &m_window, &MainWindow::bringBack);
    m_menu.addAction(tr("Quit"), &m_window, &MainWindow::quit);
    m_shownFailures.reset();
    showHealth();
    m_icon.setVisible(preferences::staysInTray());
}

void Tray::showHealth()
{
    const auto failures = static_cast<int>(
        std::ranges::count_if(m_window.session().snapshot()->objects(), &monitor::Object::failing));
    if (std::exchange(m_shownFailures, failures) == failures)
        return;
    m_icon.setIcon(failures > 0 ? failingIcon() : applicationIcon());
    m_icon.setToolTip(failures > 0 ? "Freshet – " + tr("%n failed", nullptr, failures) : "Freshet");
}

void Tray::notify(const Alert& alert)
{
    m_alerted = alert.table;
    QApplication::alert(&m_window);
#ifdef QT_DBUS_LIB
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (m_notification == 0)
        bus.connect({}, servicePath, service, "ActionInvoked", this,
                    SLOT(onNotificationClicked(uint)));
    QDBusMessage call = QDBusMessage::createMethodCall(service, servicePath, service, "Notify");
    // The body may be read as markup; the title never is.
    call << "Freshet" << 0U << "freshet" << alert.title << alert.text.toHtmlEscaped()
         << QStringList{"default", tr("Go to cause")} << QVariantMap() << -1;
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(call), this);
    const auto answered = [this, alert, watcher] {
        watcher->deleteLater();
        if (const QDBusPendingReply<uint> reply = *watcher; reply.isValid())
            m_notification = reply.value();
        else
            notifyFromIcon(alert);
    };
    if (bus.isConnected())
        connect(watcher, &QDBusPendingCallWatcher::finished, this, answered);
    else
        answered();
#else
    notifyFromIcon(alert);
#endif
}

void Tray::notifyFromIcon(const Alert& alert)
{
    m_icon.show();
    m_icon.showMessage(alert.title, alert.text, QSystemTrayIcon::Critical);
}

void Tray::onNotificationClicked(uint id)
{
    if (id == m_notification)
        revealAlerted();
}

void Tray::revealAlerted()
{
    m_window.revealFailure(m_alerted);
}

} // namespace freshet::ui
