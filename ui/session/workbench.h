// What all panes share: the session, the selection, and the commands that act on it.
#pragma once

#include "ui/session/commands.h"
#include "ui/session/session.h"

class QAction;

namespace freshet::ui {

// Where a link can lead.
enum class Place { Data, History, Graph };

class Workbench : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* suspend;
        QAction* resume;
        QAction* refresh;
        QAction* cancelRefresh;
        QAction* goToCause;
        QAction* openInData;
        QAction* showInGraph;
        QAction* zoomIn;
        QAction* zoomOut;
        QAction* fit;
        QAction* openSample;
        QAction* createTable;
        QAction* changeTable;
        QAction* drop;
        QAction* queryTable;
        QAction* showDropped;
        QAction* setUpNotifications;
        QAction* backUp;
    };

    Workbench(Session& session, QObject* parent);

    [[nodiscard]] Session& session() const { return m_session; }
    [[nodiscard]] const monitor::Snapshot& snapshot() const { return *m_session.snapshot(); }
    [[nodiscard]] Instant now() const { return m_session.now(); }
    [[nodiscard]] const Actions& actions() const { return m_actions; }
    // Those for the selected tables, as menus list them.
    [[nodiscard]] QList<QAction*> tableActions() const;

    [[nodiscard]] const std::vector<monitor::ObjectId>& selection() const { return m_selection; }
    // The first selected object, if any. Valid until the next poll.
    [[nodiscard]] const monitor::Object* current() const;
    void select(std::vector<monitor::ObjectId> ids);

    void reveal(monitor::ObjectId id, Place place, std::optional<monitor::RunId> run = {});
    // Opens the failed run of the table that holds `id` back, or of `id` itself if none does.
    void revealCause(monitor::ObjectId id);

signals:
    void changed(); // The time, the snapshot or the selection.
    void revealed(freshet::ui::Place place, std::optional<freshet::monitor::RunId> run);
    void cascadeFound(const freshet::ui::Cascade& cascade); // Nothing has run yet.
    void worksheetRequested(const QString& sql); // Anyone may emit it. The SQL is not run.

private:
    [[nodiscard]] std::vector<const monitor::Object*>
    targets(Verb verb, const std::vector<monitor::ObjectId>& ids) const;
    void bindCommand(QAction* action, Verb verb);
    void perform(Verb verb);
    void perform(Verb verb, const std::vector<monitor::ObjectId>& chosen,
                 const std::vector<monitor::ObjectId>& reached);
    void followSnapshot();

    Session& m_session;
    std::shared_ptr<const monitor::Snapshot> m_followed;
    Actions m_actions{};
    std::vector<monitor::ObjectId> m_selection;
    Job m_cascade;
};

[[nodiscard]] QAction* makeAction(QObject* parent, const QString& text, const QString& shortcut,
                                  const char* iconName = nullptr);

} // namespace freshet::ui
