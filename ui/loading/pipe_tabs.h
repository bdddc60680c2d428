// What a pipe has loaded, and what waits for it.
#pragma once

#include "engine/monitor/loading.h"
#include "ui/data/object_tab.h"

namespace freshet::ui {

class FilesModel;
class LogView;

[[nodiscard]] bool isPipe(const monitor::Object& object);

class LoadsTab : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(LoadsTab)

public:
    explicit LoadsTab(Workbench& bench);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& pipe) override;
    void present() override;

private:
    void showLoads(const std::vector<monitor::FileLoad>& loads, bool errorsOnly);

    Figure* m_loaded;
    Figure* m_failed;
    Figure* m_rows;
    Figure* m_backlog;
    Switch* m_filter;
    LogView* m_log;
};

class BacklogTab : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(BacklogTab)

public:
    explicit BacklogTab(Workbench& bench);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& pipe) override;
    void present() override;

private:
    Label* m_summary;
    FilesModel* m_model;
    Placeholder* m_placeholder;
};

} // namespace freshet::ui
