// What a pipe has loaded, and what waits for it.
#pragma once

#include "engine/monitor/loading.h"
#include "ui/data/object_tab.h"

namespace freshet::ui {

class Grid;
class FilesModel;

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
    class Model;

    void showLoads(std::vector<monitor::FileLoad> loads, bool errorsOnly);
    void showSelected();

    Figure* m_loaded;
    Figure* m_failed;
    Figure* m_rows;
    Figure* m_backlog;
    Switch* m_filter;
    Model* m_model;
    Grid* m_grid;
    Placeholder* m_placeholder;
    Banner* m_detail;
    Label* m_limit;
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
