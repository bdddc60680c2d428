// Speaks to a server on this machine as one of Snowflake's drivers does.
#pragma once

#include <httplib.h>
#include <nlohmann/json.hpp>

namespace freshet::test {

using Json = nlohmann::json;

struct HttpAnswer {
    int status = 0; // Stays so without an answer.
    std::string body;

    [[nodiscard]] Json json() const { return Json::parse(body, nullptr, false); }
};

class Driver {
public:
    explicit Driver(const std::string& address) : http(address)
    {
        http.set_keep_alive(true);
        http.set_tcp_nodelay(true);
        http.set_read_timeout(120);
    }

    HttpAnswer send(const std::string& method, const std::string& path,
                    const std::string& body = {}, const httplib::Headers& headers = {})
    {
        httplib::Request request;
        request.method = method;
        request.path = path;
        request.body = body;
        request.headers = headers;
        if (!secret.empty())
            request.headers.emplace("Authorization", "Bearer " + secret);
        if (!request.has_header("Content-Type"))
            request.headers.emplace("Content-Type", "application/json");
        const httplib::Result result = http.send(request);
        return result ? HttpAnswer{result->status, result->body} : HttpAnswer();
    }

    Json logIn(const std::string& password, const std::string& query = {},
               const Json& parameters = {})
    {
        const Json body{{"data", {{"PASSWORD", password}, {"SESSION_PARAMETERS", parameters}}}};
        Json answer = send("POST", "/session/v1/login-request" + query, body.dump()).json();
        if (answer["success"] == true)
            secret = answer["data"]["token"];
        return answer;
    }

    // The first answer, which may be to ask again.
    Json submit(const std::string& sql, Json request = {}, const std::string& requestId = {})
    {
        request["sqlText"] = sql;
        return send("POST", "/queries/v1/query-request?requestId=" + requestId, request.dump())
            .json();
    }

    Json await(Json answer)
    {
        while (answer["code"] == "333333" || answer["code"] == "333334")
            answer = send("GET", answer["data"]["getResultUrl"]).json();
        return answer;
    }

    // The first rows as "a|b;c|d", or else the error's code and message.
    std::string run(const std::string& sql, const Json& request = {})
    {
        return textOf(await(submit(sql, request)));
    }

    static std::string textOf(Json answer)
    {
        if (answer["success"] != true)
            return "error " + answer.value("code", "") + " " + answer.value("message", "");
        std::string text;
        for (const Json& row : answer["data"]["rowset"]) {
            text += text.empty() ? "" : ";";
            for (std::size_t i = 0; i < row.size(); ++i)
                text +=
                    (i == 0 ? "" : "|") + (row[i].is_null() ? "NULL" : row[i].get<std::string>());
        }
        return text;
    }

    httplib::Client http;
    std::string secret;
};

} // namespace freshet::test
