#include "engine/client/engine.h"

#include "engine/client/link/guest.h"
#include "engine/client/link/host.h"
#include "engine/load/store/reach.h"
#include "engine/server/gate.h"
#include "engine/server/server.h"
#include "engine/session/folder.h"
#include "engine/session/workspace.h"

#include <spdlog/spdlog.h>

#include <fstream>

namespace freshet::client {
namespace {

std::filesystem::path simulationMark(const std::filesystem::path& workspace)
{
    return workspace / "simulated";
}

void noteClock(const std::filesystem::path& workspace, bool simulated)
{
    std::error_code absent;
    if (!simulated)
        std::filesystem::remove(simulationMark(workspace), absent);
    else if (!isSimulated(workspace))
        std::ofstream(simulationMark(workspace)) << "This workspace runs on a simulated clock.\n";
}

} // namespace

bool isWorkspace(const std::filesystem::path& folder)
{
    std::error_code unreadable;
    return std::filesystem::exists(folder / "data.duckdb", unreadable);
}

bool isSimulated(const std::filesystem::path& workspace)
{
    std::error_code unreadable;
    return isWorkspace(workspace) && std::filesystem::exists(simulationMark(workspace), unreadable);
}

std::optional<Instant> startOf(const EngineOptions& options)
{
    // It resumes at its own last time, which is later than the epoch.
    const bool resumes =
        !options.simulatedStart && !options.leaveSimulation && isSimulated(options.workspace);
    return resumes ? Instant() : options.simulatedStart;
}

struct Engine::Parts {
    std::filesystem::path folder;
    std::optional<LocalEngine> own;
    std::mutex mutex;
    std::optional<link::Host> host;
    std::optional<server::Server> server;
};

Engine::Engine(const EngineOptions& options) : m_parts(std::make_shared<Parts>())
{
    m_parts->folder = std::filesystem::absolute(options.workspace);
    try {
        EngineOptions own = options;
        own.simulatedStart = startOf(options);
        m_parts->own.emplace(own);
        noteClock(options.workspace, own.simulatedStart.has_value());
    } catch (SqlError& error) {
        if (error.code != ErrorCode::WorkspaceInUse)
            throw;
        const Reply reply = connect()->execute({.sql = "SELECT 1", .logged = false});
        if (reply.failure && reply.failure->error.code == ErrorCode::SessionEnded)
            throw;
        if (reply.failure)
            throw SqlError(reply.failure->error);
        if (options.simulatedStart || (options.leaveSimulation && isSimulated(options.workspace))) {
            error.hint = options.simulatedStart
                             ? "Its clock is that program's: leave out --simulate-clock."
                             : "Its clock is that program's: leave out --real-clock.";
            throw;
        }
    }
}

std::unique_ptr<Connection> Engine::connect() const
{
    return m_parts->own ? m_parts->own->connect() : link::guestConnection(m_parts->folder);
}

bool Engine::isOwner() const
{
    return m_parts->own.has_value();
}

void Engine::host() const
{
    const std::lock_guard lock(m_parts->mutex);
    try {
        if (m_parts->own && !m_parts->host)
            m_parts->host.emplace(*m_parts->own, m_parts->folder);
    } catch (const SqlError& error) { // They will find the workspace in use.
        spdlog::warn("Other programs cannot share the workspace: {}", error.message);
    }
}

void Engine::listen(const server::Options& options) const
{
    if (!m_parts->own) {
        throw SqlError(ErrorCode::WorkspaceInUse, "another program has the workspace open", {},
                       "Close that window or server first, or switch the server on there.");
    }
    const std::lock_guard lock(m_parts->mutex);
    m_parts->server.emplace(m_parts->own->workspace(), m_parts->folder, options);
}

void Engine::stopListening() const
{
    const std::lock_guard lock(m_parts->mutex);
    m_parts->server.reset();
}

std::optional<std::string> Engine::address() const
{
    const std::lock_guard lock(m_parts->mutex);
    return m_parts->server ? std::optional(m_parts->server->address()) : std::nullopt;
}

std::filesystem::path Engine::tokenFile() const
{
    return server::hasTokenInEnvironment() ? std::filesystem::path()
                                           : server::tokenFile(m_parts->folder);
}

std::vector<std::filesystem::path> Engine::allowedFolders() const
{
    if (!m_parts->own)
        return {};
    return m_parts->own->workspace()->allowedFolders().list();
}

} // namespace freshet::client
