// Notices when a dynamic table or a pipe begins to fail.
#pragma once

#include "ui/session/session.h"

namespace freshet::ui {

struct Alert {
    QString title;
    QString text;
    monitor::ObjectId table = 0;
};

// A table is reported once until it has succeeded again. Failures that the workspace had when it
// opened are not new, and tables held back by another have the same cause.
class FailureWatch : public QObject {
    Q_OBJECT

public:
    explicit FailureWatch(Session& session);

signals:
    void failed(const freshet::ui::Alert& alert); // One for all that a poll finds.

private:
    void look();

    Session& m_session;
    std::weak_ptr<const monitor::Snapshot> m_seen;
    std::optional<std::set<monitor::ObjectId>>
        m_failing; // Nothing before a workspace's first poll.
};

} // namespace freshet::ui
