// The Costs pane for the selected object, as a tab of Data.
#pragma once

#include "ui/widgets/panel.h"

namespace freshet::ui {

class CostSummary;

class CostTab : public Panel {
    Q_DECLARE_TR_FUNCTIONS(CostTab)

public:
    explicit CostTab(Workbench& bench);

    // A warehouse, or anything that works on one.
    [[nodiscard]] static bool hasCost(const monitor::Object& object);

protected:
    void present() override;

private:
    CostSummary* m_summary;
    QWidget* m_savings;
};

} // namespace freshet::ui
