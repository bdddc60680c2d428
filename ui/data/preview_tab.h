// The rows of a table or view, a page at a time, as they are or were.
#pragma once

#include "engine/monitor/contents.h"
#include "ui/data/object_tab.h"

namespace freshet::ui {

class CellsModel;
class Grid;
class MomentBar;

class PreviewTab : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(PreviewTab)

public:
    explicit PreviewTab(Workbench& bench);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& relation) override;
    void present() override;

private:
    void turnTo(std::int64_t number);
    void showPage(const monitor::Page& page);

    MomentBar* m_moment;
    CellsModel* m_model;
    Grid* m_grid;
    Placeholder* m_placeholder;
    Label* m_range;
    QLineEdit* m_pageField;
    Label* m_pageCount;
    std::vector<Button*> m_backwards;
    std::vector<Button*> m_forwards;
    monitor::PageRequest m_request;
    std::vector<monitor::Page::Heading> m_headings;
};

} // namespace freshet::ui
