// The two tabs that read a table or view itself: its columns, and its rows a page at a time.
#pragma once

#include "engine/monitor/contents.h"
#include "ui/data/object_tab.h"

namespace freshet::ui {

class CellsModel;
class Grid;

class ColumnsTab : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(ColumnsTab)

public:
    explicit ColumnsTab(Workbench& bench);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& relation) override;

private:
    CellsModel* m_model;
};

class PreviewTab : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(PreviewTab)

public:
    explicit PreviewTab(Workbench& bench);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& relation) override;

private:
    void turnTo(std::int64_t number);
    void showPage(const monitor::Page& page);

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
