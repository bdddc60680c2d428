// What the workspace, or one part of it, has cost over a time range: totals and charts.
#pragma once

#include "engine/monitor/costs.h"
#include "ui/widgets/live_loader.h"
#include "ui/widgets/panel.h"

namespace freshet::ui {

class BarChart;
class ChartDeck;

class CostSummary : public Panel {
    Q_OBJECT

public:
    explicit CostSummary(Workbench& bench);

    // Nothing for the whole workspace. With `leave`, a button offers the way back to that.
    void setSubject(std::optional<monitor::CostGroup> group, const QString& title,
                    Offer leave = {});

    [[nodiscard]] Instant since() const; // Credits are metered by the hour, so one starts here.
    // Changes with the workspace, and as idle time is billed.
    [[nodiscard]] LiveLoader::Version version() const;

signals:
    void rangeChanged();

protected:
    void present() override;

private:
    class Total;

    void narrowIfNew();
    [[nodiscard]] Duration period() const;
    [[nodiscard]] Work work();
    void showTotals(const std::vector<monitor::CostLine>& lines);
    void plot(const std::vector<monitor::CostLine>& lines, Instant from, Duration period);

    LiveLoader* m_loader;
    Label* m_title;
    OfferButton* m_leave;
    Switch* m_range;
    Total* m_total;
    Total* m_compute;
    Total* m_services;
    Total* m_storage;
    Total* m_refreshes;
    BarChart* m_costs;
    BarChart* m_work;
    ChartDeck* m_deck;
    QLabel* m_basis;
    std::optional<monitor::CostGroup> m_group;
    bool m_started = false;
};

} // namespace freshet::ui
