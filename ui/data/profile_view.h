// One refresh in full: its error or reason, and its plan with the time and rows of each stage.
#pragma once

#include "ui/widgets/states.h"

class QScrollArea;

namespace freshet::ui {

class ProfileView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ProfileView)

public:
    // `enlarge` is checkable, and gets a button here.
    ProfileView(Session& session, QAction* enlarge);

    void showRun(const QString& table, const monitor::Run* run); // Null for none.

private:
    void render(const std::vector<monitor::Stage>& stages);

    Label* m_time;
    Loader* m_loader;
    QScrollArea* m_area;
    QString m_table;
    std::optional<monitor::Run> m_run;
};

} // namespace freshet::ui
