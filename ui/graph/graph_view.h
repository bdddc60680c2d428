// The DAG under its tools. It is laid out off the GUI thread, and only when its shape changes.
#pragma once

#include "ui/graph/canvas.h"
#include "ui/widgets/panel.h"

namespace freshet::ui {

class GraphView : public Panel {
    Q_DECLARE_TR_FUNCTIONS(GraphView)

public:
    enum class Scope { Everything, Lineage }; // The latter of the current object.

    GraphView(Workbench& bench, Scope scope);

protected:
    void present() override;

private:
    [[nodiscard]] std::set<monitor::ObjectId> lineage() const;
    [[nodiscard]] std::set<monitor::ObjectId> found() const;
    [[nodiscard]] Drawing drawing() const;
    void layOut();
    void light();
    void goToNextFound();

    Scope m_scope;
    QLineEdit* m_search;
    Label* m_foundCount;
    Switch* m_reach;
    BusyBar* m_busy;
    Banner* m_failure;
    Canvas* m_canvas;
    Drawing m_drawing;
    std::shared_ptr<const monitor::Snapshot> m_seen;
    Job m_layout;
};

} // namespace freshet::ui
