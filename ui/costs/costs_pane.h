// What the workspace would cost in Snowflake, who is to blame, and what would cost less.
#pragma once

#include "engine/monitor/costs.h"
#include "ui/widgets/live_loader.h"
#include "ui/widgets/panel.h"

namespace freshet::ui {

class BreakdownModel;
class CostSummary;
class Grid;
class WhatIfCard;

class CostsPane : public Panel {
    Q_DECLARE_TR_FUNCTIONS(CostsPane)

public:
    explicit CostsPane(Workbench& bench);

protected:
    void present() override;

private:
    [[nodiscard]] QWidget* makeBreakdown();
    [[nodiscard]] Work work();
    void showLines(const std::vector<monitor::CostLine>& lines);
    void showPicked();

    CostSummary* m_summary;
    WhatIfCard* m_whatIf;
    LiveLoader* m_loader;
    Switch* m_grouping;
    BreakdownModel* m_model;
    Grid* m_grid;
    monitor::Grouping m_by = monitor::Grouping::Table;
};

} // namespace freshet::ui
