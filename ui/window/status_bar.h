// The scheduler, the count of failures, the statement last run, the server and the workspace's
// clock.
#pragma once

#include "ui/widgets/states.h"

#include <QStatusBar>

namespace freshet::ui {

class StatusBar : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(StatusBar)

public:
    StatusBar(Session& session, QWidget* serverControl, QWidget* clockControl);

private:
    class Mark;

    void present();

    Session& m_session;
    Mark* m_scheduler;
    Mark* m_failures;
    Label* m_statement;
    BusyBar* m_busy;
    Label* m_updated;
};

} // namespace freshet::ui
