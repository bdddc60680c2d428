// A slider for one table's target lag, which replays the recorded past under that lag.
#pragma once

#include "engine/monitor/costs.h"
#include "ui/widgets/live_loader.h"
#include "ui/widgets/panel.h"

#include <array>

class QSlider;
class QTimer;

namespace freshet::ui {

class CostSummary;

class WhatIfCard : public Panel {
    Q_DECLARE_TR_FUNCTIONS(WhatIfCard)

public:
    // The replay covers the time range of `summary`.
    WhatIfCard(Workbench& bench, const CostSummary& summary);

    // The table to show while the selection has none.
    void setFallback(std::optional<monitor::ObjectId> table);
    [[nodiscard]] const monitor::Object* table() const;

protected:
    void present() override;

private:
    struct Comparison {
        Label* today;
        Label* proposed;
    };

    [[nodiscard]] QLayout* makeComparisons();
    [[nodiscard]] Duration lag() const;
    [[nodiscard]] std::string statement() const;
    [[nodiscard]] Work work();
    void startOver(const monitor::Freshness& table);
    void showChoice();
    void showForecast(const monitor::WhatIf& forecast);
    void showOutcome(const QString& text, QPalette::ColorRole role);

    const CostSummary& m_summary;
    LiveLoader* m_loader;
    QTimer* m_pause;
    Label* m_name;
    Label* m_lag;
    QSlider* m_slider;
    std::array<Comparison, 3> m_comparisons{}; // Cost, refreshes and peak lag.
    QLabel* m_outcome;
    Button* m_apply;
    Placeholder* m_placeholder = nullptr;

    std::optional<monitor::ObjectId> m_fallback;
    std::optional<std::pair<monitor::ObjectId, std::string>> m_shown; // With its lag then.
    std::vector<Duration> m_steps;
    int m_presentStep = 0;
};

} // namespace freshet::ui
