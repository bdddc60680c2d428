#include "ui/loading/pipes_model.h"
#include "ui/monitoring/painted_cells.h"
#include "ui/monitoring/section.h"
#include "ui/routines/routine_models.h"

namespace freshet::ui {
namespace {

using monitor::Status;

void paintRuns(Workbench& bench, Grid& grid, const ObjectsModel& model, int column)
{
    grid.setItemDelegateForColumn(column,
                                  new RunStripDelegate(&grid, model, [&bench](const auto& run) {
                                      bench.reveal(run.table, Place::History, run.id);
                                  }));
}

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
    paintRuns(bench, *grid, *model, TablesModel::RecentRuns);
    return section;
}

Section* routinesSection(Workbench& bench, const char* name, monitor::Kind kind)
{
    std::vector<Section::TileKind> tiles{{Group::Fresh, Status::Started},
                                         {Group::Failed, Status::Failed},
                                         {Group::Suspended, Status::Suspended}};
    if (kind == monitor::Kind::Alert)
        tiles.insert(tiles.begin() + 1, {Group::Behind, Status::Triggered});
    auto* model = new RoutinesModel(kind);
    auto* section = new Section(bench, name, model, tiles);
    paintRuns(bench, section->grid(), *model, RoutinesModel::RecentRuns);
    return section;
}

} // namespace

std::vector<Section*> makeSections(Workbench& bench)
{
    return {tablesSection(bench),
            new Section(bench, "pipes", new PipesModel,
                        {{Group::Fresh, Status::Running},
                         {Group::Failed, Status::Failed},
                         {Group::Suspended, Status::Paused}}),
            new Section(bench, "streams", new StreamsModel,
                        {{Group::Fresh, Status::Consumed},
                         {Group::Behind, Status::Unconsumed},
                         {Group::Failed, Status::Stale}}),
            routinesSection(bench, "tasks", monitor::Kind::Task),
            routinesSection(bench, "alerts", monitor::Kind::Alert)};
}

} // namespace freshet::ui
