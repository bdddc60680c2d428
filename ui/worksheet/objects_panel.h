// The objects beside a worksheet, and the selected table's columns. Activating one gives its name.
#pragma once

#include "ui/widgets/panel.h"

namespace freshet::ui {

class CellsModel;
class ColumnCache;

class ObjectsPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(ObjectsPanel)

public:
    ObjectsPanel(Workbench& bench, const std::function<void(const QString&)>& insert);

protected:
    void present() override;

private:
    ColumnCache* m_cache;
    CellsModel* m_columns;
    Label* m_title;
    QWidget* m_card;
};

} // namespace freshet::ui
