// Who may ask: the workspace's token, and the names by which the server may be called.
#pragma once

#include "engine/server/http.h"

#include <set>

namespace freshet::server {

// Where the token is, unless FRESHET_TOKEN gives it.
[[nodiscard]] std::filesystem::path tokenFile(const std::filesystem::path& workspace);
[[nodiscard]] bool hasTokenInEnvironment();

// The secret in the Authorization header: a bearer's, a driver's, or Basic's password.
[[nodiscard]] std::string credentialOf(const Request& request);

class Gate {
public:
    // Makes the token if there is none. Raises SqlError for options that would leave it exposed.
    Gate(const std::filesystem::path& workspace, const Options& options);

    // Raises Refusal for a request that a web page may have made its browser send.
    void requireOwnOrigin(const Request& request) const;
    [[nodiscard]] bool isToken(const std::string& secret) const;
    // What a URL for this server names.
    [[nodiscard]] const std::string& host() const { return m_host; }

private:
    std::string m_token;
    std::string m_host;
    std::set<std::string> m_hosts;
};

} // namespace freshet::server
