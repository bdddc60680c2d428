// What the window shows while no workspace is open: new, open, the sample, and recent ones.
#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

namespace freshet::ui {

class Session;

class Welcome : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Welcome)

public:
    using OpenWorkspace = std::function<void(const QString& folder)>;

    struct Commands {
        QAction* create;
        QAction* open;
        QAction* sample;
        OpenWorkspace reopen;
    };

    // It also says why the session's last workspace did not open.
    Welcome(Session& session, const Commands& commands);

private:
    [[nodiscard]] QWidget* recentList(const OpenWorkspace& reopen);
};

} // namespace freshet::ui
