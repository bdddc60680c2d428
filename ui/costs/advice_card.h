// What `freshet check` advises, each finding with the statement that mends it.
#pragma once

#include "engine/monitor/advice.h"
#include "ui/widgets/live_loader.h"
#include "ui/widgets/panel.h"

namespace freshet::ui {

class AdviceCard : public Panel {
    Q_DECLARE_TR_FUNCTIONS(AdviceCard)

public:
    enum class Scope { Workspace, CurrentTable };

    AdviceCard(Workbench& bench, Scope scope);

protected:
    void present() override;
    void showEvent(QShowEvent*) override { lookAgain(); }

private:
    [[nodiscard]] QWidget* entry(const monitor::Advice& advice, const QStringList& names);
    void lookAgain();
    void showAdvice(const std::vector<monitor::Advice>& advice);

    Scope m_scope;
    LiveLoader* m_loader;
    Label* m_count;
    QScrollArea* m_area;
    int m_looks = 0; // Snapshots do not show every setting that advice depends on.
    std::optional<monitor::ObjectId> m_table;
    std::optional<std::vector<monitor::Advice>> m_shown;
};

// Changes with any definition or setting that a check depends on, and not with refreshes.
[[nodiscard]] LiveLoader::Version definitionsVersion(const monitor::Snapshot& snapshot);

} // namespace freshet::ui
