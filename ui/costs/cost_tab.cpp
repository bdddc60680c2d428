#include "ui/costs/cost_tab.h"

#include "ui/costs/advice_card.h"
#include "ui/costs/cost_summary.h"
#include "ui/costs/what_if_card.h"

#include <QScrollArea>

namespace freshet::ui {

using monitor::Grouping;
using monitor::Kind;

CostTab::CostTab(Workbench& bench)
    : Panel(bench), m_summary(new CostSummary(bench)),
      m_savings(holder(row({{new WhatIfCard(bench, *m_summary), 1},
                            {new AdviceCard(bench, AdviceCard::Scope::CurrentTable), 1}},
                           space::m)))
{
    setLayout(column({scrolling(holder(column({{m_summary, 1}, m_savings})), QPalette::Window)}));
}

bool CostTab::hasCost(const monitor::Object& object)
{
    return takesCommands(object) || object.kind == Kind::MaterializedView ||
           object.kind == Kind::Warehouse;
}

void CostTab::present()
{
    const monitor::Object* object = bench().current();
    if (!object || !hasCost(*object))
        return;
    const auto grouping = object->kind == Kind::Warehouse ? Grouping::Warehouse : Grouping::Table;
    m_summary->setSubject(monitor::CostGroup{grouping, object->id}, tr("Cost"));
    m_savings->setVisible(object->freshness.has_value());
}

} // namespace freshet::ui
