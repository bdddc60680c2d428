#include "engine/server/gate.h"

#include "engine/base/binary_format.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/load/store/private_file.h"

#include <QHostAddress>

namespace freshet::server {
namespace {

constexpr const char* tokenName = "token";
constexpr const char* tokenVariable = "FRESHET_TOKEN";
constexpr std::size_t shortestExposedToken = 16;

std::string tokenOf(const std::filesystem::path& workspace)
{
    if (hasTokenInEnvironment())
        return qgetenv(tokenVariable).toStdString();
    std::string token(trimmed(load::readPrivateFile(workspace, tokenName).value_or("")));
    if (token.empty())
        token = load::newSecret();
    // Written each time, since a copy of the workspace may have lost its permissions.
    load::writePrivateFile(workspace, tokenName, token);
    return token;
}

std::string asInUrl(const std::string& host)
{
    return lower(host.find(':') == std::string::npos ? host : "[" + host + "]");
}

} // namespace

std::filesystem::path tokenFile(const std::filesystem::path& workspace)
{
    return load::privateFolder(workspace) / tokenName;
}

bool hasTokenInEnvironment()
{
    return !qEnvironmentVariableIsEmpty(tokenVariable);
}

std::string credentialOf(const Request& request)
{
    const std::string header = request.header("authorization");
    const std::size_t space = std::min(header.find(' '), header.size());
    const std::string scheme = lower(header.substr(0, space));
    const std::string rest(trimmed(std::string_view(header).substr(space)));
    if (scheme == "basic") {
        const std::string pair = decodeBinary(rest, BinaryFormat::Base64).value_or("");
        return pair.substr(pair.find(':') + 1);
    }
    constexpr std::string_view opening = "Token=\"";
    if (scheme == "snowflake" && rest.starts_with(opening) && rest.size() > opening.size())
        return rest.substr(opening.size(), rest.size() - opening.size() - 1);
    return scheme == "bearer" ? rest : "";
}

Gate::Gate(const std::filesystem::path& workspace, const Options& options)
    : m_token(tokenOf(workspace)), m_hosts{"localhost", "127.0.0.1", "[::1]"}
{
    const auto invalid = [](const std::string& message, const char* hint) {
        return SqlError(ErrorCode::InvalidValue, message, {}, hint);
    };
    const QHostAddress address(QString::fromStdString(options.address));
    if (address.isNull())
        throw invalid(options.address + " is not an IP address", "A name goes in --host-name.");
    if (options.certificate.empty() != options.privateKey.empty())
        throw invalid("TLS takes a certificate and its key", "Give --tls-cert and --tls-key.");
    if (!address.isLoopback() && options.certificate.empty()) {
        throw invalid("listening on " + options.address + " needs TLS",
                      "Give --tls-cert and --tls-key, or the token would cross the network bare.");
    }
    if (!address.isLoopback() && m_token.size() < shortestExposedToken)
        throw invalid("the token is too short for a network", "Use 16 characters or more.");
    const bool everywhere = address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
    if (everywhere && options.hostNames.empty()) {
        throw invalid("on every interface, the server cannot know its own name",
                      "Give the name that clients will use with --host-name.");
    }
    if (!everywhere)
        m_hosts.insert(asInUrl(options.address));
    for (const std::string& name : options.hostNames)
        m_hosts.insert(asInUrl(name));
    m_host = asInUrl(options.hostNames.empty() ? options.address : options.hostNames.front());
}

void Gate::requireOwnOrigin(const Request& request) const
{
    // Any port passes, since a tunnel changes it.
    std::string host = lower(request.header("host"));
    if (const std::size_t colon = host.find_last_not_of("0123456789");
        colon != std::string::npos && host[colon] == ':')
        host.resize(colon);
    if (!m_hosts.contains(host))
        throw Refusal(403, "the Host header does not name this server; see --host-name");
    if (request.headers.contains("origin") &&
        !equalsIgnoringCase(request.header("origin"), request.origin()))
        throw Refusal(403, "requests from other sites are refused");
}

bool Gate::isToken(const std::string& secret) const
{
    return load::isSameSecret(secret, m_token);
}

} // namespace freshet::server
