#include "engine/client/local_engine.h"

#include "engine/session/session.h"
#include "engine/session/session_state.h"
#include "engine/session/workspace.h"

namespace freshet::client {
namespace {

class LocalConnection : public Connection {
public:
    LocalConnection(std::shared_ptr<session::Workspace> workspace, const std::string& workingFolder)
        : m_session(std::move(workspace))
    {
        m_session.state().workingFolder = workingFolder;
    }

    Reply execute(const Request& request) override
    {
        session::Answer answer = m_session.execute(request.sql, request.origin, request.logged);
        Reply reply{{},
                    std::move(answer.result),
                    std::move(answer.notices),
                    answer.queryId,
                    answer.elapsed};
        if (answer.error)
            reply.failure =
                Failure{*answer.error, describe(*answer.error, request.sql, request.origin)};
        return reply;
    }

    void cancel() override { m_session.cancellation().cancel(); }

    [[nodiscard]] std::optional<double> progress() const override
    {
        const double done = m_session.cancellation().progress;
        return done < 0 ? std::nullopt : std::optional(done);
    }

private:
    session::Session m_session;
};

} // namespace

LocalEngine::LocalEngine(const EngineOptions& options)
    : m_workspace(std::make_shared<session::Workspace>(options.workspace, options.simulatedStart,
                                                       options.schedule))
{
}

std::unique_ptr<Connection> LocalEngine::connect() const
{
    return connect({});
}

std::unique_ptr<Connection> LocalEngine::connect(const std::string& workingFolder) const
{
    return std::make_unique<LocalConnection>(m_workspace, workingFolder);
}

} // namespace freshet::client
