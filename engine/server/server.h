// Serves a workspace over HTTP: to Snowflake's drivers, to those who feed pipes, and to Prometheus.
#pragma once

#include "engine/server/options.h"

#include <memory>

namespace freshet::session {
class Workspace;
}

namespace freshet::server {

class Server {
public:
    // It is listening when this returns. Raises SqlError if it cannot, or must not.
    Server(std::shared_ptr<session::Workspace> workspace, const std::filesystem::path& folder,
           const Options& options);
    ~Server(); // Cancels its sessions' statements, and rolls their transactions back.

    // Such as http://127.0.0.1:8085.
    [[nodiscard]] std::string address() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace freshet::server
