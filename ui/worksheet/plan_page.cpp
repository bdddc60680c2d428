#include "ui/worksheet/plan_page.h"

#include "engine/monitor/records.h"
#include "ui/theme/icons.h"
#include "ui/worksheet/results_page.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace freshet::ui {

PlanPage::PlanPage()
    : m_banner(new Banner), m_tree(new QTreeWidget), m_placeholder(new Placeholder(m_tree))
{
    m_tree->setObjectName("plan");
    m_tree->setAccessibleName(tr("Plan"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setIndentation(scaled(20));
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setHeaderLabels({tr("Step"), tr("Details")});
    m_tree->header()->setSectionsMovable(false);
    setLayout(column({m_banner, {m_placeholder, 1}}, space::xs, {0, space::xs, 0, 0}));
    m_placeholder->showMessage(
        nullptr, tr("No plan yet"), {},
        tr("Queries, CREATE DYNAMIC TABLE and ALTER DYNAMIC TABLE … REFRESH have one."));
}

void PlanPage::present(const Outcome& explained)
{
    m_tree->clear();
    if (!explained.result) {
        m_placeholder->setCurrentIndex(1);
        return tellFailure(*m_banner, explained, {}, {});
    }
    if (explained.result->columns.at(0).name == "stage")
        addStages(*explained.result);
    else
        addOperators(*explained.result);
    m_tree->expandAll();
    m_tree->resizeColumnToContents(0);
    m_tree->setColumnWidth(0, m_tree->columnWidth(0) + space::xl);
    m_banner->hide();
    m_placeholder->showContent();
}

void PlanPage::addOperators(const ResultSet& steps)
{
    QHash<QString, QTreeWidgetItem*> items; // By the id as a child names it: [3].
    for (const Row& row : steps.rows) {
        const monitor::Record step(steps, row);
        const QString object = qs(step.text("objects"));
        auto* item = new QTreeWidgetItem({qs(step.text("operation")), object});
        item->setIcon(0,
                      object.isEmpty() ? icon("graph", Tone::Muted) : icon("table", Tone::Accent));
        items.value(qs(step.text("parentOperators")), m_tree->invisibleRootItem())->addChild(item);
        items[QString("[%1]").arg(step.integer("id").value_or(0))] = item;
    }
}

void PlanPage::addStages(const ResultSet& stages)
{
    for (const Row& row : stages.rows) {
        const monitor::Record stage(stages, row);
        auto* item =
            new QTreeWidgetItem(m_tree, {tr("Stage %1").arg(stage.integer("stage").value_or(0)),
                                         qs(stage.text("description"))});
        item->setIcon(0, icon("dynamic-table", Tone::Accent));
        for (const auto& [label, field] :
             {std::pair(tr("Reads from"), "inputs"), std::pair(tr("Each refresh"), "method"),
              std::pair(tr("Reason"), "reason")}) {
            if (const QString text = capitalized(qs(stage.text(field))); !text.isEmpty())
                item->addChild(new QTreeWidgetItem({label, text}));
        }
    }
}

} // namespace freshet::ui
