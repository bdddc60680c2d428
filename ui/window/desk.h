// The rail and the panes of one workspace, in one language. A change of either makes a new desk.
#pragma once

#include "ui/widgets/states.h"
#include "ui/window/panes.h"

namespace freshet::ui {

class WorksheetPane;

class Desk : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Desk)

public:
    Desk(Session& session, Sheets& sheets);
    ~Desk() override;

    [[nodiscard]] Workbench& bench() const { return *m_bench; }
    [[nodiscard]] const std::vector<Pane>& panes() const { return m_panes; }
    [[nodiscard]] const QList<QAction*>& paneActions() const { return m_paneActions; }
    [[nodiscard]] WorksheetPane& worksheet() const;

    void showInstead(QWidget* welcome); // Of the rail and the panes.
    void focusSearch();
    void focusNextRegion();

private:
    struct FailedScript {
        Script remainder;
        Problem problem;
    };

    void showState();
    void takeOver();
    void showNotices(const QString& sql, const QStringList& notices);
    void showFailedScript();

    Session& m_session;
    Workbench* m_bench;
    std::vector<Pane> m_panes;
    QList<QAction*> m_paneActions;
    QStackedWidget* m_stack;
    Placeholder* m_placeholder;
    bool m_hasShownPanes = false;
    Banner* m_pollFailure;
    Banner* m_scriptFailure;
    Banner* m_notice;
    Banner* m_warning;
    QStringList m_notices;                // Of the latest script.
    std::optional<FailedScript> m_failed; // Waits for the poll that follows it.
};

} // namespace freshet::ui
