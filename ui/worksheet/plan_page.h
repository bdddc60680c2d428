// The Plan tab: a query's operators as a tree, or the stages of a dynamic table's refresh.
#pragma once

#include "ui/widgets/states.h"
#include "ui/worksheet/outcome.h"

class QTreeWidget;

namespace freshet::ui {

class PlanPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PlanPage)

public:
    PlanPage();

    void present(const Outcome& explained);

private:
    void addOperators(const ResultSet& steps);
    void addStages(const ResultSet& stages);

    Banner* m_banner;
    QTreeWidget* m_tree;
    Placeholder* m_placeholder;
};

} // namespace freshet::ui
