// The selected node in brief. It also says in words what the graph shows in arrows.
#pragma once

#include "ui/widgets/panel.h"

namespace freshet::ui {

class LagChart;

class Inspector : public Panel {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit Inspector(Workbench& bench);

protected:
    void present() override;

private:
    void showFreshness(const monitor::Freshness& table);
    [[nodiscard]] QString neighbours(const monitor::Object& object,
                                     monitor::Direction direction) const;

    Label* m_container;
    Label* m_name;
    Pill* m_pill;
    Label* m_rows;
    Banner* m_banner;
    Figure* m_lag;
    Figure* m_target;
    Figure* m_mode;
    LagChart* m_chart;
    QWidget* m_freshness;
    Figure* m_schedule;
    QLabel* m_sources;
    QLabel* m_readers;
    QWidget* m_buttons;
    Placeholder* m_placeholder = nullptr;
};

} // namespace freshet::ui
