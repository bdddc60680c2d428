// Who has been granted what on a table or view. It takes no room while only the owner has any.
#pragma once

#include "ui/data/object_tab.h"

namespace freshet::ui {

class GrantsLine : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(GrantsLine)

public:
    explicit GrantsLine(Workbench& bench);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& relation) override;

private:
    QLabel* m_grants;
    QWidget* m_line;
};

} // namespace freshet::ui
