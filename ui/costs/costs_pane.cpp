#include "ui/costs/costs_pane.h"

#include "ui/costs/advice_card.h"
#include "ui/costs/breakdown_model.h"
#include "ui/costs/cost_summary.h"
#include "ui/costs/storage_list.h"
#include "ui/costs/what_if_card.h"

#include <QHeaderView>
#include <QSplitter>

namespace freshet::ui {

using monitor::Grouping;

CostsPane::CostsPane(Workbench& bench)
    : Panel(bench), m_summary(new CostSummary(bench)), m_whatIf(new WhatIfCard(bench, *m_summary)),
      m_loader(new LiveLoader(bench.session())),
      m_grouping(
          new Switch(tr("Group by"), {tr("Table"), tr("DAG"), tr("Warehouse"), tr("Storage")}, 0)),
      m_model(new BreakdownModel(this)), m_grid(new Grid(m_model, tr("Breakdown")))
{
    QSplitter* bill =
        splitter("billSplitter", Qt::Vertical, {{m_summary, 500}, {makeBreakdown(), 500}});
    QWidget* side =
        holder(column({m_whatIf, {new AdviceCard(bench, AdviceCard::Scope::Workspace), 1}}));
    side->setMinimumWidth(scaled(290));
    setLayout(column({splitter("costsSplitter", Qt::Horizontal, {{bill, 0}, {side, 320}})}));
    setFocusProxy(m_grid);
    showPicked();
}

QWidget* CostsPane::makeBreakdown()
{
    m_grouping->setObjectName("grouping");
    m_grid->setObjectName("breakdown");
    m_grid->header()->setObjectName("breakdownHeader");
    m_grid->setSortingEnabled(true);
    m_grid->sortByColumn(BreakdownModel::Total, Qt::DescendingOrder);
    m_grid->setItemDelegateForColumn(BreakdownModel::Share, new ShareDelegate(m_grid, *m_model));

    auto* pages = new QStackedWidget;
    pages->addWidget(m_grid);
    pages->addWidget(new StorageList(bench()));

    const auto reload = [this] { m_loader->restart(work(), m_summary->version()); };
    connect(m_summary, &CostSummary::rangeChanged, this, reload);
    connect(m_grouping, &Switch::chosen, this, [this, reload, pages](int choice) {
        const bool storage = choice > static_cast<int>(Grouping::Warehouse);
        pages->setCurrentIndex(storage ? 1 : 0);
        m_by = storage ? Grouping::Table : static_cast<Grouping>(choice);
        showLines({}); // The same id means something else in another grouping.
        reload();
    });
    connect(m_grid, &Grid::picked, this, [this] {
        showPicked();
        const auto keys = m_grid->selectedKeys();
        if (!keys.empty() && m_by == Grouping::Table && bench().snapshot().find(keys.front()))
            bench().select(keys);
    });
    connect(m_grid, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        if (const monitor::ObjectId id = m_model->keyAt(index.row()); bench().snapshot().find(id))
            bench().reveal(id, m_by == Grouping::Dag ? Place::Graph : Place::Data);
    });

    QLayout* heading = row({sectionTitle(tr("Breakdown")), {}, m_grouping}, space::s,
                           {space::s, space::xs, space::s, 0});
    return new Card(column({heading, m_loader, {pages, 1}}, 0), Card::flush);
}

void CostsPane::present()
{
    m_loader->follow(work(), m_summary->version());
}

Work CostsPane::work()
{
    return [this, since = m_summary->since(), by = m_by](client::Connection& connection) {
        return
            [this, lines = monitor::readCostsByGroup(connection, since, by)] { showLines(lines); };
    };
}

void CostsPane::showLines(const std::vector<monitor::CostLine>& lines)
{
    m_model->setLines(lines);
    showPicked();
    // The dearest table, chosen once so that the slider is not taken from under the user's hand.
    if (m_whatIf->table() || m_by != Grouping::Table)
        return;
    const monitor::CostLine* dearest = nullptr;
    for (const monitor::CostLine& line : lines) {
        const monitor::Object* object = bench().snapshot().find(line.group);
        if (object && object->freshness && (!dearest || line.total() > dearest->total()))
            dearest = &line;
    }
    if (dearest)
        m_whatIf->setFallback(dearest->group);
}

void CostsPane::showPicked()
{
    const auto keys = m_grid->selectedKeys();
    if (keys.empty())
        return m_summary->setSubject({}, tr("Whole workspace"));
    m_summary->setSubject(monitor::CostGroup{m_by, keys.front()},
                          m_model->cell(keys.front(), BreakdownModel::Name).text,
                          {tr("Show all"), [this] { m_grid->clearSelection(); }});
}

} // namespace freshet::ui
