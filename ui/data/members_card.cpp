#include "ui/data/members_card.h"

#include "ui/routines/runs_tab.h"
#include "ui/widgets/grid.h"

#include <QAction>

#include <algorithm>

namespace freshet::ui {
namespace {

using monitor::Kind;
using monitor::Object;

std::string warehouseOf(const Object& object)
{
    return object.freshness    ? object.freshness->warehouse
           : isRoutine(object) ? object.activity->routine->warehouse
                               : "";
}

bool holds(const Object& container, const Object& member)
{
    if (container.kind == Kind::Warehouse)
        return warehouseOf(member) == container.name;
    if (container.kind == Kind::Database)
        return member.kind == Kind::Schema && member.database == container.name;
    return container.kind == Kind::Schema && member.database == container.database &&
           member.schema == container.name;
}

} // namespace

MembersCard::MembersCard(Workbench& bench)
    : Panel(bench), m_model(new CellsModel({{.title = tr("Name"), .stretch = 2},
                                            {.title = tr("Type"), .stretch = 1},
                                            {.title = tr("Status"), .stretch = 1},
                                            {.title = tr("Rows"), .numeric = true}},
                                           this))
{
    auto* grid = new Grid(m_model, tr("Contents"));
    grid->setObjectName("members");
    connect(grid, &QAbstractItemView::activated, this,
            [this, &bench](const QModelIndex& index) { bench.select({m_ids.at(index.row())}); });
    m_placeholder = new Placeholder(grid);
    setLayout(column({new Card(column({m_placeholder}), Card::flush)}));
}

bool MembersCard::hasMembers(const Object& object)
{
    return object.kind == Kind::Database || object.kind == Kind::Schema ||
           object.kind == Kind::Warehouse;
}

void MembersCard::present()
{
    std::vector<const Object*> members;
    for (const Object& object : bench().snapshot().objects()) {
        if (bench().current() && holds(*bench().current(), object))
            members.push_back(&object);
    }
    std::ranges::sort(members, {},
                      [](const Object* one) { return std::tie(one->kind, one->name); });

    m_ids.clear();
    std::vector<std::vector<Cell>> rows;
    for (const Object* member : members) {
        m_ids.push_back(member->id);
        rows.push_back({{.text = qs(member->name), .face = Cell::Face::Strong},
                        Cell::of(Wording::look(member->kind, member->variety)),
                        member->health(bench().now())
                            ? Cell::of(Wording::look(*member, bench().now()))
                            : Cell(),
                        {member->rowCount ? Wording::count(*member->rowCount) : QString()}});
    }
    m_model->setRows(std::move(rows));
    QAction* create = bench().actions().createTable;
    if (members.empty())
        m_placeholder->showMessage("folder", tr("Nothing here yet"),
                                   {create->text(), [create] { create->trigger(); }});
    else
        m_placeholder->showContent();
}

} // namespace freshet::ui
