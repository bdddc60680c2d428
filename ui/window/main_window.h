// The menus, the status bar and the desk around one session.
#pragma once

#include "ui/window/failure_watch.h"
#include "ui/window/opener.h"

#include <QMainWindow>

namespace freshet::ui {

class Desk;
class Sheets;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Sources sources);
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return m_session; }

    // Without a tray that shows its icon, closing the window always quits.
    void setTrayCheck(std::function<bool()> hasTray) { m_hasTray = std::move(hasTray); }
    void bringBack();
    void revealFailure(monitor::ObjectId table);
    void quit(); // Asks first if that would stop anything.
    void quitAtOnce();

signals:
    void assembled(); // Anew, for another workspace or other settings.
    void alerted(const freshet::ui::Alert& alert);
    void finished();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void assemble();
    void assembleLater();
    QMenu* addMenu(const QString& title);
    QAction* addCommand(QMenu* menu, const QString& text, const QString& shortcut,
                        const std::function<void()>& perform);
    [[nodiscard]] QWidget* addFileMenu(); // Gives the status bar its control of the server.
    void addViewMenu();
    void addPreferences(QMenu* view);
    void addTableMenu();
    void addSampleMenu();
    void addHelpMenu();

    Session m_session;
    Opener m_opener;
    FailureWatch m_failures{m_session};
    std::function<bool()> m_hasTray;
    bool m_finished = false;
    bool m_workspaceChanged = true;
    std::unique_ptr<Sheets> m_sheets;
    Desk* m_desk = nullptr;
};

} // namespace freshet::ui
