// All that works by itself, with its status: a section for each kind that the workspace has.
#pragma once

#include "ui/widgets/panel.h"

class QTabBar;

namespace freshet::ui {

class Section;

class MonitoringPane : public Panel {
    Q_DECLARE_TR_FUNCTIONS(MonitoringPane)

public:
    explicit MonitoringPane(Workbench& bench);

protected:
    void present() override;
    void resizeEvent(QResizeEvent*) override { fitButtons(); }

private:
    void fitButtons();

    std::vector<Section*> m_sections;
    Label* m_title;
    QTabBar* m_kinds; // In place of the title, when there are several.
    QWidget* m_wideButtons;
    QWidget* m_narrowButtons;
    QStackedWidget* m_stack;
    Placeholder* m_placeholder = nullptr;
};

} // namespace freshet::ui
