#include "ui/loading/pipes_model.h"
#include "ui/monitoring/painted_cells.h"
#include "ui/monitoring/section.h"

namespace freshet::ui {
namespace {

using monitor::Status;

Section* tablesSection(Workbench& bench)
{
    auto* model = new TablesModel;
    auto* section = new Section(bench, "tables", model,
                                {{Group::Fresh, Status::Fresh},
                                 {Group::Behind, Status::Behind},
                                 {Group::Failed, Status::Failed},
                                 {Group::Suspended, Status::Suspended}},
                                bench.actions().createTable);
    Grid* grid = &section->grid();
    grid->setItemDelegateForColumn(TablesModel::LagBar, new LagBarDelegate(grid, *model));
    grid->setItemDelegateForColumn(TablesModel::RecentRuns,
                                   new RunStripDelegate(grid, *model, [&bench](const auto& run) {
                                       bench.reveal(run.table, Place::History, run.id);
                                   }));
    return section;
}

} // namespace

std::vector<Section*> makeSections(Workbench& bench)
{
    return {tablesSection(bench), new Section(bench, "pipes", new PipesModel,
                                              {{Group::Fresh, Status::Running},
                                               {Group::Failed, Status::Failed},
                                               {Group::Suspended, Status::Paused}})};
}

} // namespace freshet::ui
