// How a dynamic table refreshes and why, here and in Snowflake.
#pragma once

#include "ui/data/object_tab.h"

namespace freshet::ui {

class ModeCard : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(ModeCard)

public:
    explicit ModeCard(Workbench& bench);

protected:
    void present() override;
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& table) override;
    [[nodiscard]] LiveLoader::Version version(const monitor::Object&) const override;

private:
    Pill* m_mode;
    QLabel* m_reason;
    Pill* m_verdict;
    QLabel* m_verdictReason;
};

} // namespace freshet::ui
