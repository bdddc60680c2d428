// The DAG under its tools. It is laid out off the GUI thread, and only when its shape changes.
#pragma once

#include "ui/graph/graph_export.h"
#include "ui/widgets/panel.h"

class QMenu;

namespace freshet::ui {

class GraphView : public Panel {
    Q_DECLARE_TR_FUNCTIONS(GraphView)

public:
    enum class Scope { Everything, Lineage }; // The latter of the current object.

    GraphView(Workbench& bench, Scope scope);

    [[nodiscard]] QList<QAction*> commands() const; // For the View menu.

protected:
    void present() override;

private:
    [[nodiscard]] QWidget* makeExportButton();
    [[nodiscard]] std::set<monitor::ObjectId> lineage() const;
    [[nodiscard]] std::set<monitor::ObjectId> found() const;
    void redraw();
    void layOut();
    void light();
    void open(monitor::ObjectId id);
    void goTo(monitor::ObjectId id);
    void goToNextFound();
    void exportAs(GraphFormat format, const QString& suffix);

    Scope m_scope;
    QLineEdit* m_search;
    Label* m_foundCount;
    Switch* m_reach;
    QAction* m_group;
    QMenu* m_export;
    BusyBar* m_busy;
    Banner* m_failure;
    Canvas* m_canvas;
    Drawing m_drawing;
    std::shared_ptr<const monitor::Snapshot> m_seen;
    std::set<monitor::ObjectId> m_expanded;    // Schemas, while the others are collapsed.
    std::optional<monitor::ObjectId> m_sought; // To be brought into view once it is laid out.
    Job m_layout;
    Job m_saving;
};

} // namespace freshet::ui
