// The columns of a table or view, with their defaults, masking policies and tags where it has any.
#pragma once

#include "engine/monitor/contents.h"
#include "engine/monitor/details.h"
#include "ui/data/object_tab.h"

namespace freshet::ui {

class CellsModel;

class ColumnsTab : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(ColumnsTab)

public:
    explicit ColumnsTab(Workbench& bench);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& relation) override;

private:
    void showColumns(const std::vector<monitor::ColumnInfo>& columns,
                     std::map<std::string, monitor::Details> details);

    CellsModel* m_model;
};

} // namespace freshet::ui
