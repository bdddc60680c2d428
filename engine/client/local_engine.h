// An engine inside this process, which owns a workspace for as long as it lives.
#pragma once

#include "engine/client/connection.h"

#include <filesystem>
#include <memory>

namespace freshet::session {
class Workspace;
}

namespace freshet::client {

struct EngineOptions {
    std::filesystem::path workspace;       // Created if absent.
    std::optional<Instant> simulatedStart; // Without it, the real clock; but see startOf().
    bool schedule = true;                  // False leaves every refresh to ALTER ... REFRESH.
    bool leaveSimulation = false; // Moves a workspace that has a simulated clock to the real one.
};

class LocalEngine {
public:
    // Raises SqlError when the workspace is in use, unreadable or of a newer format.
    explicit LocalEngine(const EngineOptions& options);

    // A connection keeps the workspace open, even after this object is gone.
    [[nodiscard]] std::unique_ptr<Connection> connect() const;
    // For another program, whose relative paths start in that folder.
    [[nodiscard]] std::unique_ptr<Connection> connect(const std::string& workingFolder) const;

    [[nodiscard]] const std::shared_ptr<session::Workspace>& workspace() const
    {
        return m_workspace;
    }

private:
    std::shared_ptr<session::Workspace> m_workspace;
};

} // namespace freshet::client
