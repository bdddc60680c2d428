// The routes that Snowflake's drivers call.
#pragma once

#include "engine/server/gate.h"

namespace freshet::session {
class Workspace;
}

namespace freshet::server::drivers {

class Client;

inline constexpr std::string_view loginPath = "/session/v1/login-request";
// Then a session's id, a slash and one of its tickets.
inline constexpr std::string_view stageFilesPath = "/stage-files/";

// Safe on several threads. Its routes raise Refusal.
class Protocol {
public:
    Protocol(std::shared_ptr<session::Workspace> workspace, const Gate& gate, const Limits& limits);
    ~Protocol();

    // These two check the request's secret themselves.
    [[nodiscard]] Response logIn(const Request& request);
    [[nodiscard]] Response moveFile(const Request& request);

    // Null unless `token` is that of an open session.
    [[nodiscard]] std::shared_ptr<Client> clientOf(const std::string& token) const;
    [[nodiscard]] Response serve(const Request& request, Client& client);

    // Cancels every query, and takes no more.
    void shutDown();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace freshet::server::drivers
