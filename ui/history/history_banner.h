// Says that the panes show the history of a Snowflake account, and what its files leave out.
#pragma once

#include "ui/widgets/states.h"

#include <QCoreApplication>

namespace freshet::ui {

class HistoryBanner : public Banner {
public:
    // It stays hidden over a workspace.
    explicit HistoryBanner(Session& session);

private:
    void read(Session& session);

    Job m_reading;
};

// Whether the pane of this id has nothing to show of such a history.
[[nodiscard]] inline bool needsWorkspace(const QString& pane)
{
    return pane == "costs" || pane == "worksheet";
}

} // namespace freshet::ui
