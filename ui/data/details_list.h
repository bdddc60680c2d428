// What is particular to an object, each thing under its caption. It takes no room without any.
#pragma once

#include "engine/monitor/details.h"
#include "ui/data/object_tab.h"

namespace freshet::ui {

class DetailsList : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(DetailsList)

public:
    explicit DetailsList(Workbench& bench);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& object) override;

private:
    void showDetails(const monitor::Details& details);

    std::map<monitor::Aspect, QLabel*> m_texts;
};

} // namespace freshet::ui
