// The runs of a task or an alert.
#pragma once

#include "engine/monitor/routines.h"
#include "ui/data/object_tab.h"

#include <map>

namespace freshet::ui {

class BarChart;
class LogView;

[[nodiscard]] bool isRoutine(const monitor::Object& object);

class RunsTab : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(RunsTab)

public:
    explicit RunsTab(Workbench& bench);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& routine) override;

private:
    void showRuns(monitor::Kind kind, const std::vector<monitor::RoutineRun>& runs);
    void plot(const std::vector<monitor::RoutineRun>& runs);

    Switch* m_filter;
    BarChart* m_chart;
    LogView* m_log;
    std::map<monitor::RunId, Instant> m_plotted;
};

} // namespace freshet::ui
