#include "engine/session/session.h"

#include "engine/history/query_record.h"
#include "engine/session/definitions/definitions.h"
#include "engine/session/execution.h"

#include <spdlog/spdlog.h>

namespace freshet::session {

Session::Session(std::shared_ptr<Workspace> workspace)
    : m_workspace(std::move(workspace)), m_state(std::make_unique<SessionState>())
{
    m_state->id = catalog::SessionId{static_cast<std::int64_t>(m_workspace->store().newId())};
    definitions::startSession(m_workspace->store(), *m_state);
}

Session::~Session()
{
    m_state->transaction.reset();
    try {
        definitions::endSession(m_workspace->store(), *m_state);
    } catch (const std::exception& error) {
        spdlog::warn("temporary objects stay until the next opening: {}", error.what());
    }
}

Answer Session::execute(const std::string& text, Position origin, bool logged)
{
    return execute(text, origin, logged, {});
}

Answer Session::execute(const std::string& text, Position origin, bool logged,
                        const std::vector<plan::Constant>& binds)
{
    return perform(text, history::newQueryId(), logged, [&](Context& context) {
        context.origin = origin;
        context.binds = byPosition(binds);
        return answerOf(context);
    });
}

Answer Session::perform(const std::string& text, const std::string& queryId, bool logged,
                        const std::function<Answer(Context&)>& answer)
{
    m_cancellation.reset();
    if (m_state->statementTimeout.count() > 0)
        m_cancellation.setTimeout(m_state->statementTimeout);
    Context context(*m_workspace, *m_state, m_cancellation, text, queryId);
    context.logged = logged;
    if (const auto limit = logged ? context.bill.open() : std::nullopt;
        limit && *limit < m_state->statementTimeout)
        m_cancellation.setTimeout(*limit);
    return answer(context);
}

} // namespace freshet::session
