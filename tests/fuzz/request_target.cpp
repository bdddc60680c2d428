// What other programs send: the bodies of the server's routes, and a guest's messages.
#include "engine/client/link/message.h"
#include "tests/fuzz/target.h"
#include "tests/support/served.h"

#include <fmt/core.h>

namespace freshet::fuzz {
namespace {

using test::Json;

struct Client {
    Client()
    {
        served.run("CREATE TABLE t (a VARCHAR, b VARCHAR)");
        served.run("CREATE STAGE s");
        served.run("CREATE PIPE p AS COPY INTO t FROM @s");
        bearer.secret = served.token;
    }

    test::Served served;
    std::unique_ptr<test::Driver> session = served.logIn();
    test::Driver bearer{served.address};
};

// The server gives this status for an exception that it did not expect.
void check(const test::HttpAnswer& answer)
{
    require(answer.status != 0 && answer.status != 500 &&
                answer.body.find("internal error") == std::string::npos,
            fmt::format("status {}: {}", answer.status, answer.body));
}

// A word for the route, then a body. The SQL that runs is never the input's.
void takeRequest(std::string_view input)
{
    const std::string_view route = takeLine(input);
    if (route == "link") {
        (void)client::link::decoded(input);
        return;
    }
    Client& client = lasting<Client>();
    const std::string body(input);
    const std::string pipe = "/v1/data/pipes/FRESHET.PUBLIC.P/";
    Json json = Json::parse(body, nullptr, false);
    if ((route == "select" || route == "insert") && json.is_object()) {
        json["sqlText"] =
            route == "select" ? "SELECT ?, ?" : "INSERT OVERWRITE INTO t VALUES (?, ?)";
        const test::HttpAnswer answer =
            client.session->send("POST", "/queries/v1/query-request", json.dump());
        check(answer);
        check({answer.status, client.session->await(answer.json()).dump()});
    } else if (route == "login" && json.is_object()) {
        test::Driver driver(client.served.address);
        driver.logIn(client.served.token, {}, json);
        check(driver.send("POST", "/session?delete=true"));
    } else if (route == "files" || route == "paths") {
        check(client.bearer.send(
            "POST", pipe + "insertFiles", body,
            {{"Content-Type", route == "files" ? "application/json" : "text/plain"}}));
    } else if (route == "scan") {
        const std::string text = httplib::detail::encode_query_param(body);
        check(client.bearer.send("GET", pipe + "loadHistoryScan?startTimeInclusive=" + text));
        check(client.bearer.send("GET", pipe + "insertReport?beginMark=" + text));
    } else if (route == "event") {
        check(client.bearer.send("POST", "/v1/events/s3", body));
    }
}

Inputs requestSeeds()
{
    const auto sent = [](const char* route, const std::string& body) {
        return route + ('\n' + body);
    };
    const auto binding = [&](const char* route, const char* type, const Json& value) {
        const Json one{{"type", type}, {"value", value}};
        return sent(route, Json{{"bindings", {{"1", one}, {"2", one}}},
                                {"describeOnly", false},
                                {"parameters", {{"MULTI_STATEMENT_COUNT", 1}}}}
                               .dump());
    };
    client::Reply reply = client::link::failedReply({ErrorCode::Syntax, "no"});
    reply.result.columns = {{"N", types::integer}};
    reply.result.rows = {{integerValue(1)}, {std::string("a")}};
    const std::string object = R"("bucket": {"name": "lake"}, "object": {"key": "in/a+b%2F.csv"})";
    return {
        binding("select", "FIXED", "12.5"),
        binding("select", "REAL", "1e3"),
        binding("select", "DATE", "1769817600000"),
        binding("select", "TIME", "45000000000000"),
        binding("select", "TIMESTAMP_TZ", "1769860800000000000 1500"),
        binding("select", "TIMESTAMP_LTZ", "-1"),
        binding("select", "BINARY", "00FF"),
        binding("select", "BOOLEAN", true),
        binding("select", "VARIANT", "[1]"),
        binding("insert", "TEXT", {"a", nullptr, 1}),
        sent(
            "login",
            R"({"TIMEZONE": "Europe/Oslo", "AUTOCOMMIT": false, "WEEK_START": 1, "QUERY_TAG": "a"})"),
        sent("files", R"({"files": [{"path": "a.csv", "size": 1}]})"),
        "paths\na.csv\n../b.csv",
        "scan\n2026-01-01T00:00:00.000Z",
        "scan\n12",
        sent("event",
             R"({"Records": [{"eventName": "ObjectCreated:Put", "s3": {)" + object + "}}]}"),
        sent("event", R"({"detail-type": "Object Created", "detail": {)" + object + "}}"),
        sent("event", R"({"Type": "Notification", "Message": "{\"Records\": []}"})"),
        "link\n" + client::link::encoded(reply),
        "link\n" + client::link::encoded(client::Request{"SELECT 1"}),
        "link\n" + client::link::encoded(client::link::Greeting{"1", "key", "/a", "/b"})};
}

} // namespace

const Target requestsTarget{"requests", takeRequest, requestSeeds};

} // namespace freshet::fuzz
