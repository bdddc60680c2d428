// The object tree, and beside it all about the selected object.
#pragma once

#include "ui/data/tabs.h"
#include "ui/widgets/panel.h"

class QTabWidget;

namespace freshet::ui {

class DataPane : public Panel {
    Q_DECLARE_TR_FUNCTIONS(DataPane)

public:
    explicit DataPane(Workbench& bench);

protected:
    void present() override;

private:
    void addTab(const Tab& tab);
    void showTab(int index);
    void showHistoryTab();
    void showTabsFor(const monitor::Object& object);

    Label* m_container;
    Label* m_name;
    Pill* m_pill;
    QWidget* m_buttons;
    Banner* m_banner;
    QTabWidget* m_tabs;
    Placeholder* m_placeholder = nullptr;
    std::vector<Tab> m_pages;
    int m_wantedTab = 0; // Comes back once an object has it again.
    bool m_adjusting = false;
};

} // namespace freshet::ui
