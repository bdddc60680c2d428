// One run of a task or an alert: a session of its own, in the object's schema and with its owner's
// role, whose credits are put down to the object.
#pragma once

#include "engine/session/session.h"
#include "engine/session/session_state.h"

namespace freshet::session {

class Errand {
public:
    // Without a warehouse it is serverless, and billed by the second at `serverlessSize`.
    // Time limits are the caller's, through `cancellation`.
    Errand(Workspace& workspace, const catalog::Object& object, const std::string& warehouse,
           const Cancellation& cancellation, int serverlessSize = 0);
    Errand(const Errand&) = delete;
    ~Errand();

    [[nodiscard]] SessionState& state() { return m_state; }

    // Errors come in the answer. It is one to leave a transaction open.
    [[nodiscard]] Answer run(const std::string& text, std::string queryId = {});
    // As cloud services: it takes no warehouse, and stays out of query history.
    [[nodiscard]] Answer runUnlogged(const std::string& text);

private:
    Workspace& m_workspace;
    const Cancellation& m_cancellation;
    double m_serverlessRate = 0; // Credits an hour.
    SessionState m_state;
};

} // namespace freshet::session
