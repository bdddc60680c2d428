#include "ui/window/panes.h"

#include "ui/costs/costs_pane.h"
#include "ui/data/data_pane.h"
#include "ui/graph/graph_pane.h"
#include "ui/monitoring/monitoring_pane.h"
#include "ui/worksheet/worksheet_pane.h"

namespace freshet::ui {
namespace {

struct Titles {
    Q_DECLARE_TR_FUNCTIONS(Panes)
};

} // namespace

std::vector<Pane> makePanes(Workbench& bench, Sheets& sheets)
{
    return {
        {"data",
         "database",
         Titles::tr("Data"),
         new DataPane(bench),
         {Place::Data, Place::History}},
        {"monitoring", "pulse", Titles::tr("Monitoring"), new MonitoringPane(bench), {}},
        {"graph", "graph", Titles::tr("Graph"), new GraphPane(bench), {Place::Graph}},
        {"costs", "bars", Titles::tr("Costs"), new CostsPane(bench), {}},
        {"worksheet", "worksheet", Titles::tr("Worksheet"), new WorksheetPane(bench, sheets), {}},
    };
}

} // namespace freshet::ui
