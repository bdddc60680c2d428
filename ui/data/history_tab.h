// How well a dynamic table has kept its lag, its refreshes, and the profile of one of them.
#pragma once

#include "ui/widgets/panel.h"

namespace freshet::ui {

class Grid;
class ProfileView;
class RunCharts;
class RunsModel;

class HistoryTab : public Panel {
    Q_DECLARE_TR_FUNCTIONS(HistoryTab)

public:
    explicit HistoryTab(Workbench& bench);

protected:
    void present() override;

private:
    [[nodiscard]] QWidget* makeLagCard();
    [[nodiscard]] QWidget* makeRunsCard();
    [[nodiscard]] const monitor::Object* table() const;
    [[nodiscard]] Instant since() const;

    [[nodiscard]] Work readAll();
    [[nodiscard]] Work readMetrics();
    void keepUp();
    void widenTo(Duration span);
    void reveal(std::optional<monitor::RunId> run);
    void pin(std::optional<monitor::RunId> run);
    void clearFilters();
    void applyFilters();

    void showMetrics(const monitor::LagMetrics& metrics);
    void showRuns();
    void showLag();

    Loader* m_loader;
    Switch* m_range;
    Figure* m_current;
    Figure* m_target;
    Figure* m_mean;
    Figure* m_maximum;
    Figure* m_timeAbove;
    Figure* m_within;
    RunsModel* m_runs;
    RunCharts* m_charts;
    QComboBox* m_state;
    QComboBox* m_trigger;
    Label* m_count;
    Grid* m_grid;
    Placeholder* m_placeholder;
    QAction* m_enlarge;
    ProfileView* m_profile;

    std::optional<monitor::ObjectId> m_table;
    std::vector<monitor::Run> m_seen; // The table's recent runs when the list was last updated.
    Instant m_seenAt;
    bool m_loaded = false;
    std::optional<monitor::RunId> m_pinned; // Without one, the profile follows the latest run.
};

} // namespace freshet::ui
