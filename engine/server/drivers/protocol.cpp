#include "engine/server/drivers/protocol.h"

#include "engine/base/sql_state.h"
#include "engine/server/drivers/clients.h"
#include "engine/server/drivers/parameters.h"
#include "engine/server/drivers/submission.h"
#include "engine/server/statement_call.h"
#include "engine/session/session_state.h"

#include <fmt/core.h>
#include <re2/re2.h>

namespace freshet::server::drivers {
namespace {

constexpr const char* stillRunning = "333333";
constexpr const char* runningApart = "333334";
// Some clients choose their features by it.
constexpr const char* snowflakeVersion = "9.0.0";

// Drivers take any status but 200 for trouble on the way, so a statement's error has that too.
Response succeeded(const Json& data = Json::object(), const Json& code = {})
{
    return documentResponse(
        {{"success", true}, {"code", code}, {"message", nullptr}, {"data", data}});
}

std::string codeText(const SqlError& error)
{
    return fmt::format("{:06}", static_cast<int>(error.code));
}

Response failed(const Outcome& outcome, const std::string& queryId = {})
{
    const SqlError& error = outcome.error.value();
    Json data{{"errorCode", codeText(error)}, {"sqlState", std::string(sqlStateOf(error.code))}};
    if (!queryId.empty())
        data["queryId"] = queryId;
    return documentResponse({{"success", false},
                             {"code", codeText(error)},
                             {"message", error.message},
                             {"data", data}});
}

Response underWay(const Query& query, const char* code)
{
    return succeeded({{"queryId", query.id}, {"getResultUrl", "/queries/" + query.id + "/result"}},
                     code);
}

Response statusOf(const QueryPtr& query)
{
    if (!query)
        return succeeded({{"queries", Json::array()}});
    const Outcome* outcome = query->outcome();
    Json entry{{"id", query->id}, {"status", outcome ? "SUCCESS" : "RUNNING"}};
    Json data;
    if (outcome && outcome->error) {
        entry.update({{"status", "FAILED_WITH_ERROR"},
                      {"errorCode", codeText(*outcome->error)},
                      {"errorMessage", outcome->error->message}});
        data["sqlState"] = std::string(sqlStateOf(outcome->error->code));
    }
    data["queries"] = Json::array({entry});
    return succeeded(data);
}

Response chunkOf(const QueryPtr& query, const std::string& number)
{
    const Outcome* outcome = query ? query->outcome() : nullptr;
    const std::size_t index = std::strtoull(number.c_str(), nullptr, 10);
    if (!outcome || index >= outcome->chunks.size())
        throw Refusal(404, "that part of the result is not held");
    return {outcome->chunks[index].text, "text/plain; charset=utf-8"}; // It lacks its brackets.
}

Response cancelled(const QueryPtr& query)
{
    if (!query)
        throw SqlError(ErrorCode::ResultIsGone,
                       "Identified SQL statement is not currently executing.");
    query->cancel();
    return succeeded();
}

} // namespace

struct Protocol::Parts {
    [[nodiscard]] Response submit(const Request& request, Client& client, const Json& body);
    [[nodiscard]] Response resultOf(const Request& request, const Client& client,
                                    const QueryPtr& query) const;
    [[nodiscard]] Response get(const Request& request, const Client& client) const;
    [[nodiscard]] Response post(const Request& request, Client& client);

    const std::shared_ptr<session::Workspace> workspace;
    const Gate& gate;
    const Limits limits;
    Queries queries{limits};
    Clients clients{limits};
};

Response Protocol::Parts::submit(const Request& request, Client& client, const Json& body)
{
    if (!memberOf(body, "bindStage").is_null())
        throw SqlError(ErrorCode::Unsupported, "Freshet takes no bind values through a stage");
    const auto submission = std::make_shared<const Submission>(
        Submission{.text = textOf(memberOf(body, "sqlText")),
                   .binds = bindRowsOf(memberOf(body, "bindings")),
                   .parameters = memberOf(body, "parameters"),
                   .describeOnly = memberOf(body, "describeOnly") == true,
                   .origin = request.origin()});
    const auto opened = queries.open(client.id, request.parameter("requestId"),
                                     memberOf(body, "asyncExec") == true);
    const QueryPtr query = opened.first;
    const auto work = [this, &client, query, submission](session::Session& session) {
        queries.finish(
            query, runSubmission({session, queries, client.tickets, limits}, *query, *submission));
    };
    try {
        if (opened.second)
            client.post(query, work, limits.waitingQueries);
    } catch (const SqlError& error) {
        queries.finish(query, failureOf(error));
        throw;
    }
    return query->asynchronous ? underWay(*query, runningApart) : resultOf(request, client, query);
}

Response Protocol::Parts::resultOf(const Request& request, const Client& client,
                                   const QueryPtr& query) const
{
    if (!query)
        throw SqlError(ErrorCode::ResultIsGone,
                       "Statement not found, or its result is no longer held");
    const Outcome* outcome = query->outcome(limits.patience);
    if (!outcome)
        return underWay(*query, stillRunning);
    if (outcome->error)
        return failed(*outcome, query->id);
    Json data = outcome->data;
    for (std::size_t i = 1; i < outcome->chunks.size(); ++i) {
        const Chunk& chunk = outcome->chunks[i];
        data["chunks"].push_back(
            {{"url", fmt::format("{}/queries/{}/chunks/{}", request.origin(), query->id, i)},
             {"rowCount", chunk.rows},
             {"uncompressedSize", chunk.text.size()},
             {"compressedSize", chunk.text.size()}});
        data["chunkHeaders"] = {{"Authorization", "Bearer " + client.token}};
    }
    std::string members = documentResponse(data).body;
    members.pop_back();
    return {
        fmt::format(R"({{"success":true,"code":null,"message":null,"data":{},"rowset":[{}]}}}})",
                    members, outcome->chunks.front().text)};
}

Response Protocol::Parts::get(const Request& request, const Client& client) const
{
    static const RE2 result("/queries/([^/]+)/result");
    static const RE2 chunk("/queries/([^/]+)/chunks/([0-9]+)");
    static const RE2 status("/monitoring/queries/([^/]+)");
    std::string id;
    std::string number;
    if (RE2::FullMatch(request.path, result, &id))
        return resultOf(request, client, queries.find(id));
    if (RE2::FullMatch(request.path, chunk, &id, &number))
        return chunkOf(queries.find(id), number);
    if (RE2::FullMatch(request.path, status, &id))
        return statusOf(queries.find(id));
    throw Refusal(404, "there is no such route");
}

Response Protocol::Parts::post(const Request& request, Client& client)
{
    static const RE2 abort("/queries/([^/]+)/abort-request");
    const std::string& path = request.path;
    const std::string body = request.body(limits.bodyBytes);
    if (path == "/queries/v1/query-request")
        return submit(request, client, parseDocument(body));
    if (path == "/queries/v1/abort-request") {
        return cancelled(
            queries.findRequest(client.id, textOf(memberOf(parseDocument(body), "requestId"))));
    }
    if (std::string id; RE2::FullMatch(path, abort, &id))
        return cancelled(queries.find(id));
    if (path == "/session" && request.parameter("delete") == "true") {
        client.end(Client::Spare::Asynchronous);
        client.awaitClosing();
        return succeeded();
    }
    if (path == "/session/token-request") // Tokens last as long as their session.
        return succeeded({{"sessionToken", client.token}, {"masterToken", client.token}});
    if (path == "/session/heartbeat" || path == "/telemetry/send") // Telemetry is thrown away.
        return succeeded();
    throw Refusal(404, "there is no such route");
}

Protocol::Protocol(std::shared_ptr<session::Workspace> workspace, const Gate& gate,
                   const Limits& limits)
    : m_parts(new Parts{std::move(workspace), gate, limits})
{
}

Protocol::~Protocol() = default;

Response Protocol::logIn(const Request& request)
try {
    const Json body = parseDocument(request.body(m_parts->limits.loginBytes));
    const Json& login = memberOf(body, "data");
    if (!m_parts->gate.isToken(textOf(memberOf(login, "PASSWORD"))) &&
        !m_parts->gate.isToken(textOf(memberOf(login, "TOKEN")))) {
        throw SqlError(ErrorCode::WrongPassword, "Incorrect username or password was specified.",
                       {}, "The password is the workspace's token.");
    }
    const auto lifetime = std::chrono::ceil<std::chrono::seconds>(m_parts->limits.idleTime).count();
    Json data{{"validityInSeconds", lifetime},
              {"masterValidityInSeconds", lifetime},
              {"serverVersion", snowflakeVersion}};
    runOnStatementThread([&] {
        auto session = std::make_unique<session::Session>(m_parts->workspace);
        prepareSession(*session, request, memberOf(login, "SESSION_PARAMETERS"));
        const plan::Environment& environment = session->state().environment;
        data.update({{"parameters", reportedParameters(session->state())},
                     {"sessionInfo",
                      {{"databaseName", currentName(environment.database)},
                       {"schemaName", currentName(environment.schema)},
                       {"warehouseName", currentName(environment.warehouse)},
                       {"roleName", currentName(environment.role)}}}});
        const std::shared_ptr<Client> client = m_parts->clients.add(std::move(session));
        data.update(
            {{"sessionId", client->id}, {"token", client->token}, {"masterToken", client->token}});
    });
    return succeeded(data);
} catch (const SqlError& error) {
    return failed(failureOf(error));
}

Response Protocol::moveFile(const Request& request)
{
    const std::string rest = request.path.substr(stageFilesPath.size());
    const std::shared_ptr<Client> client = m_parts->clients.withId(rest);
    if (!client)
        throw Refusal(401, "this needs a URL from PUT or GET");
    return client->tickets.redeem(rest.substr(rest.find('/') + 1), request, m_parts->limits);
}

std::shared_ptr<Client> Protocol::clientOf(const std::string& token) const
{
    return m_parts->clients.withToken(token);
}

Response Protocol::serve(const Request& request, Client& client)
{
    try {
        return request.method == "POST" ? m_parts->post(request, client)
                                        : m_parts->get(request, client);
    } catch (const SqlError& error) {
        return failed(failureOf(error));
    }
}

void Protocol::shutDown()
{
    m_parts->clients.shutDown();
}

} // namespace freshet::server::drivers
