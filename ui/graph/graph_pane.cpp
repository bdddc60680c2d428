#include "ui/graph/graph_pane.h"

#include "ui/graph/graph_view.h"
#include "ui/graph/inspector.h"

#include <QSplitter>

namespace freshet::ui {

GraphPane::GraphPane(Workbench& bench) : Panel(bench)
{
    auto* view = new GraphView(bench, GraphView::Scope::Everything);
    m_placeholder = new Placeholder(
        splitter("graphSplitter", Qt::Horizontal, {{view, 0}, {new Inspector(bench), 320}}));
    addActions(view->commands());
    setFocusProxy(view->findChild<Canvas*>());
    setLayout(column({m_placeholder}));
}

void GraphPane::present()
{
    const monitor::Snapshot& snapshot = bench().snapshot();
    if (std::ranges::any_of(snapshot.objects(),
                            [&](const auto& object) { return snapshot.isInPipeline(object); }))
        m_placeholder->showContent();
    else
        offerSample(*m_placeholder, bench());
}

} // namespace freshet::ui
