#include "engine/server/server.h"

#include "engine/load/store/reach.h"
#include "engine/server/drivers/protocol.h"
#include "engine/server/gate.h"
#include "engine/server/routes.h"
#include "engine/server/statement_call.h"
#include "engine/session/execution.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

namespace freshet::server {

struct Server::Parts {
    Parts(std::shared_ptr<session::Workspace> served, const std::filesystem::path& folder,
          const Options& options)
        : workspace(std::move(served)), options(options), gate(folder, options),
          protocol(workspace, gate, options.limits), started(workspace->clock().now())
    {
    }

    [[nodiscard]] Response route(const Request& request);
    [[nodiscard]] Response inSession(const std::function<Response(session::Context&)>& work) const;

    const std::shared_ptr<session::Workspace> workspace;
    const Options options;
    const Gate gate;
    drivers::Protocol protocol;
    const Instant started;
    std::optional<Listener> listener;
};

Response Server::Parts::route(const Request& request)
{
    gate.requireOwnOrigin(request);
    // These two carry their secret elsewhere than in a header.
    if (request.method == "POST" && request.path == drivers::loginPath)
        return protocol.logIn(request);
    if (request.path.starts_with(drivers::stageFilesPath))
        return protocol.moveFile(request);

    const std::string secret = credentialOf(request);
    const std::shared_ptr<drivers::Client> client = protocol.clientOf(secret);
    if (!client && !gate.isToken(secret))
        throw Refusal(401, "this needs the workspace's token, or a session that is still open");
    const auto is = [&](const char* method, const char* path) {
        return request.method == method && request.path == path;
    };
    const auto body = [&] { return request.body(options.limits.bodyBytes); };
    if (is("GET", "/metrics"))
        return inSession([&](session::Context& context) { return metrics(context, started); });
    if (is("POST", "/v1/events/s3")) {
        const std::string events = body();
        return inSession([&](session::Context& context) { return takeS3Events(context, events); });
    }
    if (request.path.starts_with(pipesPath)) {
        const std::string text = body();
        return inSession(
            [&](session::Context& context) { return askPipe(context, request, text); });
    }
    if (!client)
        throw Refusal(404, "there is no such route outside a session");
    return protocol.serve(request, *client);
}

Response Server::Parts::inSession(const std::function<Response(session::Context&)>& work) const
{
    Response response;
    runOnStatementThread([&] {
        session::Session own(workspace);
        (void)own.perform({}, {}, false, [&](session::Context& context) {
            response = work(context);
            return session::Answer();
        });
    });
    return response;
}

Server::Server(std::shared_ptr<session::Workspace> workspace, const std::filesystem::path& folder,
               const Options& options)
    : m_parts(std::make_unique<Parts>(std::move(workspace), folder, options))
{
    m_parts->workspace->allowedFolders().set(options.allowedFolders);
    m_parts->listener.emplace(
        options, [parts = m_parts.get()](const Request& request) { return parts->route(request); });
    spdlog::info("Listening on {}", address());
}

Server::~Server()
{
    m_parts->protocol.shutDown(); // First, since the listener waits for those who wait for results.
}

std::string Server::address() const
{
    return fmt::format("{}://{}:{}", m_parts->options.certificate.empty() ? "http" : "https",
                       m_parts->gate.host(), m_parts->listener->port());
}

} // namespace freshet::server
