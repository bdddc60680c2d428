// Tells the webhooks that ask for it when a dynamic table begins to fail or falls behind its target
// lag, and when that is over. What has been told is in history, so a restart repeats nothing.
#pragma once

#include "engine/history/notification_log.h"
#include "engine/session/workspace.h"

namespace freshet::session::views {
struct TableStatus;
}

namespace freshet::session::alerts {

// The timeline must stop before it ends.
class Incidents {
public:
    explicit Incidents(Workspace& workspace);

private:
    // What one integration has seen of one table's lag since the workspace opened.
    struct Lateness {
        Instant excusedOn; // When there last was another reason for it, such as a failure.
        std::optional<Instant> freshSince;
    };

    [[nodiscard]] Instant poll();
    void check();
    [[nodiscard]] bool isLate(const history::Incident& incident, const views::TableStatus& status,
                              bool excused, Instant now);
    // Sends `text` if the integration does not know yet how things stand.
    void tell(const catalog::Object& integration, const history::Incident& incident, bool troubled,
              const std::string& text);

    Workspace& m_workspace;
    Instant m_due; // Only poll() touches it.

    std::mutex m_checking; // Guards what follows.
    std::set<history::Incident> m_open;
    std::map<history::Incident, Lateness> m_lateness;
};

} // namespace freshet::session::alerts
