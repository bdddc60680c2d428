#include "ui/data/tabs.h"

#include "ui/costs/cost_tab.h"
#include "ui/data/columns_tab.h"
#include "ui/data/history_tab.h"
#include "ui/data/overview_tab.h"
#include "ui/data/preview_tab.h"
#include "ui/graph/graph_view.h"
#include "ui/loading/files_tab.h"
#include "ui/loading/pipe_tabs.h"
#include "ui/notify/messages_tab.h"
#include "ui/routines/runs_tab.h"

namespace freshet::ui {
namespace {

using monitor::Object;

struct Titles {
    Q_DECLARE_TR_FUNCTIONS(DataPane)
};

bool isDynamic(const Object& object)
{
    return object.freshness.has_value();
}

} // namespace

std::vector<Tab> makeTabs(Workbench& bench)
{
    const auto always = [](const Object&) { return true; };
    const auto inGraph = [&bench](const Object& object) {
        return bench.snapshot().isInPipeline(object);
    };
    const bool live = !bench.session().source().readOnly;
    const auto hasRows = [live](const Object& object) { return live && object.hasRows(); };
    const auto hasCost = [live](const Object& object) { return live && CostTab::hasCost(object); };
    return {
        {Titles::tr("Overview"), new OverviewTab(bench), always, "Alt+1"},
        {Titles::tr("Columns"), new ColumnsTab(bench), hasRows, "Alt+2"},
        {Titles::tr("Preview"), new PreviewTab(bench), hasRows, "Alt+3"},
        {Titles::tr("Graph"), new GraphView(bench, GraphView::Scope::Lineage), inGraph, "Alt+4"},
        {Titles::tr("Refresh History"), new HistoryTab(bench), isDynamic, "Alt+5", true},
        {Titles::tr("Run History"), new RunsTab(bench), isRoutine, {}, true},
        {Titles::tr("Messages"), new MessagesTab(bench), sendsMessages, {}, true},
        {Titles::tr("Cost"), new CostTab(bench), hasCost, "Alt+6"},
        {Titles::tr("Loads"), new LoadsTab(bench), isPipe, {}, true},
        {Titles::tr("Backlog"), new BacklogTab(bench), isPipe, "Alt+7"},
        {Titles::tr("Files"), new FilesTab(bench), isStage, "Alt+8"},
    };
}

} // namespace freshet::ui
