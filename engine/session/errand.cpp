#include "engine/session/errand.h"

#include "engine/catalog/access.h"
#include "engine/history/query_record.h"
#include "engine/schedule/cost/warehouses.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/definitions/definitions.h"
#include "engine/session/execution.h"

#include <spdlog/spdlog.h>

#include <cmath>

namespace freshet::session {

Errand::Errand(Workspace& workspace, const catalog::Object& object, const std::string& warehouse,
               const Cancellation& cancellation, int serverlessSize)
    : m_workspace(workspace), m_cancellation(cancellation)
{
    const catalog::SnapshotPtr snapshot = workspace.store().snapshot();
    std::vector<std::string> path = snapshot->catalog->path(object);
    path.resize(2);
    m_state.id = catalog::SessionId{static_cast<std::int64_t>(workspace.store().newId())};
    m_state.environment = {.database = path[0],
                           .schema = path[1],
                           .warehouse = warehouse,
                           .role = object.owner,
                           .user = "SYSTEM"};
    m_state.remote = object.remote;
    m_state.payer = object.id;
    // Whoever holds a lock may be waiting for the simulated clock, which waits for this.
    if (workspace.clock().isSimulated()) {
        m_state.lockTimeout = std::chrono::seconds(1);
        m_state.parameters["LOCK_TIMEOUT"] = "1";
    }
    if (warehouse.empty()) {
        const double multiplier = object.kind() == catalog::Kind::Alert ? 1.2 : 0.9;
        m_serverlessRate = std::ldexp(multiplier, serverlessSize);
    }
    workspace.scheduler().warehouses().namePayer(
        object.id, {object.kind(), snapshot->catalog->qualifiedName(object)});
}

Errand::~Errand()
{
    m_state.transaction.reset();
    try {
        definitions::endSession(m_workspace.store(), m_state);
    } catch (const std::exception& error) {
        spdlog::warn("temporary objects stay until the next opening: {}", error.what());
    }
}

Answer Errand::run(const std::string& text, std::string queryId)
{
    Context context(m_workspace, m_state, m_cancellation, text,
                    queryId.empty() ? history::newQueryId() : std::move(queryId));
    if (const std::string& warehouse = m_state.environment.warehouse; !warehouse.empty()) {
        try {
            (void)context.resolver().require({{warehouse}}, catalog::Kind::Warehouse,
                                             catalog::usage);
        } catch (const SqlError& error) {
            return {.error = error};
        }
    }
    (void)context.bill.open();
    Answer answer = answerOf(context);
    if (m_serverlessRate > 0) {
        m_workspace.scheduler().warehouses().addServerless(
            m_state.payer, m_serverlessRate * (std::chrono::duration<double>(answer.elapsed) /
                                               std::chrono::hours(1)));
    }
    if (m_state.transaction && !answer.error) {
        answer.error.emplace(ErrorCode::Compilation,
                             "the run left a transaction open, which was rolled back", Span(),
                             "End it with COMMIT.");
    }
    m_state.transaction.reset();
    return answer;
}

Answer Errand::runUnlogged(const std::string& text)
{
    Context context(m_workspace, m_state, m_cancellation, text, history::newQueryId());
    context.logged = false;
    Answer answer = answerOf(context);
    m_workspace.scheduler().warehouses().addServices({}, m_state.payer, answer.elapsed);
    return answer;
}

} // namespace freshet::session
