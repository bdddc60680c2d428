// The server over real HTTP on loopback. tests/app/serve_test.cpp has the real drivers.
#include "engine/server/gate.h"
#include "tests/support/checks.h"
#include "tests/support/served.h"

#include <QProcess>
#include <QTest>
#include <fmt/core.h>

using namespace freshet;
using namespace std::chrono_literals;
using test::Driver;
using test::failureOf;
using test::Json;
using test::Served;

#define COMPARE_TEXT(actual, expected)                                                             \
    QCOMPARE(QString::fromStdString(actual), QString::fromStdString(expected))
namespace {

Json bound(const std::vector<std::pair<const char*, Json>>& values)
{
    Json bindings;
    for (const auto& [type, value] : values)
        bindings[std::to_string(bindings.size() + 1)] = {{"type", type}, {"value", value}};
    return {{"bindings", bindings}};
}

std::string pathIn(const std::string& url)
{
    return url.substr(url.find('/', url.find("//") + 2));
}

} // namespace

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void everyRouteNeedsTheToken();
    void refusesOtherSites();
    void anotherInterfaceNeedsTls();
    void keepsToItsLimits();
    void remoteSqlStaysInAllowedFolders();
    void bindsArrays();
    void runsEachRequestOnce();
    void sessionsKeepTheirSettings();
    void movesFilesByTicket();
    void feedsPipes();
    void givesMetrics();
};

void ServerTest::everyRouteNeedsTheToken()
{
    Served served;
    served.run("CREATE TABLE t (n INT)");
    const auto open = served.logIn();
    const std::string id = open->submit("SELECT 1")["data"]["queryId"];
    const auto closed = served.logIn();
    QCOMPARE(closed->send("POST", "/session?delete=true").status, 200);
    const std::string session = open->secret.substr(0, open->secret.find('-'));

    const std::vector<std::string> paths{"/queries/v1/query-request",
                                         "/queries/v1/abort-request",
                                         "/queries/" + id + "/result",
                                         "/queries/" + id + "/chunks/0",
                                         "/queries/" + id + "/abort-request",
                                         "/monitoring/queries/" + id,
                                         "/session?delete=true",
                                         "/session/heartbeat",
                                         "/session/token-request",
                                         "/telemetry/send",
                                         "/stage-files/" + session + "/0",
                                         "/v1/data/pipes/P/insertFiles",
                                         "/v1/data/pipes/P/insertReport",
                                         "/v1/data/pipes/P/loadHistoryScan",
                                         "/v1/events/s3",
                                         "/metrics",
                                         "/"};
    for (const std::string& secret :
         {std::string(), served.token + "0", session + "-0", closed->secret}) {
        for (const std::string& path : paths) {
            for (const std::string method : {"GET", "POST", "PUT", "DELETE", "OPTIONS"}) {
                Driver stranger(served.address);
                stranger.secret = secret;
                const char* body =
                    method == "POST" ? R"j({"sqlText":"INSERT INTO t VALUES (1)"})j" : "";
                QVERIFY2(stranger.send(method, path, body).status == 401, (method + path).c_str());
            }
        }
        COMPARE_TEXT(Driver(served.address).logIn(secret)["code"], "390100");
    }
    COMPARE_TEXT(open->run("SELECT COUNT(*) FROM t"), "0");
    QCOMPARE(served.token.size(), 64U);
#ifndef Q_OS_WIN
    using std::filesystem::perms;
    QVERIFY(status(served.engine.tokenFile()).permissions() ==
            (perms::owner_read | perms::owner_write));
#endif
}

void ServerTest::refusesOtherSites()
{
    const Served served({.hostNames = {"Shop.test"}});
    const auto status = [&](const httplib::Headers& headers) {
        Driver driver("http://127.0.0.1" + served.address.substr(served.address.rfind(':')));
        driver.secret = served.token;
        return driver.send("GET", "/metrics", {}, headers).status;
    };
    QCOMPARE(status({}), 200);
    QCOMPARE(status({{"Host", "localhost:1"}, {"Origin", "http://localhost:1"}}), 200);
    QCOMPARE(status({{"Host", "shop.test"}}), 200);
    for (const char* host : {"other.test", "localhost.other.test", "127.0.0.1:1.other.test"})
        QCOMPARE(status({{"Host", host}}), 403);
    for (const char* origin : {"http://other.test", "null", "http://127.0.0.1:1"})
        QCOMPARE(status({{"Origin", origin}}), 403);
}

void ServerTest::anotherInterfaceNeedsTls()
{
    // The gate alone, which opens no socket.
    const QTemporaryDir folder;
    const auto refusal = [&](const server::Options& options) {
        return failureOf([&] { const server::Gate gate(folder.path().toStdString(), options); });
    };
    VERIFY_HAS(refusal({.address = "0.0.0.0"}), "needs TLS");
    VERIFY_HAS(refusal({.address = "::", .certificate = "c", .privateKey = "k"}), "its own name");
    VERIFY_HAS(refusal({.certificate = "c"}), "and its key");
    qputenv("FRESHET_TOKEN", "short");
    VERIFY_HAS(refusal({.address = "::", .certificate = "c", .privateKey = "k"}), "too short");

    const std::string certificate = folder.filePath("certificate").toStdString();
    const std::string key = folder.filePath("key").toStdString();
    const server::Options tls{.certificate = certificate, .privateKey = key};
    VERIFY_HAS(failureOf([&] { const Served served(tls); }), "cannot use the certificate");
    QProcess openssl;
    openssl.setWorkingDirectory(folder.path());
    openssl.startCommand("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
                         "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 "
                         "-keyout key -out certificate");
    QVERIFY(openssl.waitForFinished() && openssl.exitCode() == 0);
    const Served served(tls);
    QVERIFY(served.address.starts_with("https://127.0.0.1:"));
    Driver driver(served.address);
    driver.http.set_ca_cert_path(certificate.c_str());
    driver.logIn(served.token);
    COMPARE_TEXT(driver.run("SELECT 1"), "1");
}

void ServerTest::keepsToItsLimits()
{
    Served served({.limits = {.loginBytes = 1000,
                              .bodyBytes = 5000,
                              .resultBytes = 1000,
                              .keptQueries = 2,
                              .sessions = 2,
                              .idleTime = 1500ms}});
    const std::string large(6000, ' ');
    QCOMPARE(Driver(served.address).send("POST", "/session/v1/login-request", large).status, 413);
    const auto driver = served.logIn();
    const auto post = [&](const std::string& body) {
        return driver->send("POST", "/queries/v1/query-request", body).status;
    };
    QCOMPARE(post(large), 413);
    driver->http.set_compress(true);
    driver->http.set_bearer_token_auth(driver->secret);
    QCOMPARE(driver->http.Post("/queries/v1/query-request", large, "application/json")->status,
             413);
    driver->http.set_bearer_token_auth("");
    driver->http.set_compress(false);
    QCOMPARE(post("{"), 400);
    QCOMPARE(post("{\"a\":" + std::string(2000, '[') + std::string(2000, ']') + "}"), 400);
    VERIFY_HAS(driver->run("SELECT REPEAT('x', 2000)"), "larger than 1000 bytes");

    const std::string first = driver->submit("CREATE TABLE t (n INT)")["data"]["queryId"];
    driver->run("BEGIN");
    COMPARE_TEXT(driver->run("INSERT INTO t VALUES (1)"), "1");
    COMPARE_TEXT(driver->send("GET", "/queries/" + first + "/result").json()["code"], "000709");
    const auto second = served.logIn();
    VERIFY_HAS(Driver(served.address).logIn(served.token).dump(), "2 sessions are open");

    served.run("DELETE FROM t WHERE n = 2"); // It has its lock once the idle session has ended.
    COMPARE_TEXT(served.run("SELECT COUNT(*) FROM t")[0][0], "0");
    QCOMPARE(post("{}"), 401);

    const Served other;
    const int taken = std::stoi(served.address.substr(served.address.rfind(':') + 1));
    VERIFY_HAS(failureOf([&] { other.engine.listen({.port = taken}); }), "cannot listen");
}

void ServerTest::remoteSqlStaysInAllowedFolders()
{
    Served served;
    const std::string open = served.path("open");
    const std::string closed = served.path("closed");
    std::ofstream(open + "/a.csv") << "1\n";
    std::ofstream(closed + "/a.csv") << "2\n";
    std::filesystem::create_directory_symlink(closed, open + "/link");
    served.run("CREATE TABLE t (n INT)");
    served.run("CREATE STAGE owners URL = 'file://" + closed + "/'");
    served.run("ALTER ACCOUNT SET BUCKET_FOLDERS = ('s3://lake' = '" + closed + "')");
    const auto driver = served.logIn();
    VERIFY_HAS(driver->run("CREATE STAGE mine URL = 'file://" + open + "/'"), "created");
    VERIFY_HAS(driver->run("COPY INTO t FROM @mine/a.csv"), "LOADED");

    for (const std::string& folder :
         {closed, open + "/../closed", open + "/link", open + "/none/../link", open + "er",
          served.path("workspace/secrets")}) {
        for (const char* statement :
             {"CREATE STAGE s URL = 'file://{}/'", "ALTER STAGE mine SET URL = 'file://{}/'",
              "COPY INTO t FROM 'file://{}/a.csv'", "COPY INTO 'file://{}/out' FROM t",
              "IMPORT '{}/a.csv' INTO made", "EXPLAIN IMPORT '{}/a.xlsx'",
              "ALTER ACCOUNT SET BUCKET_FOLDERS = ('s3://b' = '{}')"}) {
            VERIFY_HAS(driver->run(fmt::format(fmt::runtime(statement), folder)),
                       "remote SQL may not reach");
        }
    }
    for (const char* statement :
         {"LIST @owners", "REMOVE @owners", "SELECT $1 FROM @owners", "COPY INTO t FROM @owners",
          "COPY INTO @owners FROM t", "COPY INTO t FROM 's3://lake/a.csv'",
          "CREATE PIPE p AS COPY INTO t FROM @owners",
          "ALTER STAGE owners SET DIRECTORY = (ENABLE = TRUE AUTO_REFRESH = TRUE)",
          "CREATE STAGE s URL = 's3://lake/' DIRECTORY = (ENABLE = TRUE)",
          "EXECUTE IMMEDIATE 'LIST @owners'"})
        VERIFY_HAS(driver->run(statement), "remote SQL may not reach");
    VERIFY_HAS(driver->run("SELECT $1 FROM @mine/link/"), "leads outside");
    for (const char* statement : {"PUT file://{}/a.csv @~", "GET @~ file://{}"}) {
        served.run("COPY INTO @~ FROM t OVERWRITE = TRUE");
        const std::string inner = fmt::format(fmt::runtime(statement), closed);
        VERIFY_HAS(driver->run("EXECUTE IMMEDIATE '" + inner + "'"), "remote SQL may not reach");
    }

    // What it leaves behind is held too, whoever runs it.
    driver->run("CREATE PROCEDURE fetch_it() RETURNS INT LANGUAGE SQL AS $$ BEGIN COPY INTO t FROM "
                "@owners; END $$");
    VERIFY_HAS(served.engine.connect()->execute({"CALL fetch_it()"}).failure.value().description,
               "remote SQL may not reach");
    served.run("CREATE TASK changed AS SELECT 1");
    driver->run("ALTER TASK changed MODIFY AS COPY INTO t FROM @owners");
    driver->run("CREATE TASK made AS COPY INTO t FROM @owners");
    served.run("EXECUTE TASK changed");
    served.run("EXECUTE TASK made");
    COMPARE_TEXT(served.run("SELECT COUNT(*) FROM TABLE(INFORMATION_SCHEMA.TASK_HISTORY()) WHERE "
                            "error_message LIKE '%remote SQL may not reach%'")[0][0],
                 "2");
    COMPARE_TEXT(driver->run("SELECT * FROM t"), "1");
    QCOMPARE(QDir(closed.c_str()).entryList(QDir::Files), QStringList{"a.csv"});

    for (const std::string& folder : {served.path(""), served.path("workspace/secrets")}) {
        VERIFY_HAS(
            failureOf([&] { served.engine.listen({.port = 0, .allowedFolders = {folder}}); }),
            "the workspace's own files");
    }
}

void ServerTest::bindsArrays()
{
    const Served served;
    const auto driver = served.logIn();
    driver->run("CREATE TABLE t (n INT NOT NULL, s STRING)");
    const Json rows = bound({{"FIXED", {"1", "2", "3"}}, {"ANY", {nullptr, "b", "c"}}});
    COMPARE_TEXT(driver->run("INSERT INTO t VALUES (?, UPPER(?))", rows), "3");
    COMPARE_TEXT(driver->run("INSERT INTO t SELECT :1 * 10, :2", rows), "3");
    COMPARE_TEXT(driver->run("DELETE FROM t WHERE n = :1 * 10 AND s = :2", rows), "2");
    const char* all = "SELECT * FROM t ORDER BY 1";
    COMPARE_TEXT(driver->run(all), "1|NULL;2|B;3|C;10|NULL");

    // A row that fails takes the others back, and leaves an open transaction as it was.
    const Json bad = bound({{"FIXED", {"7", nullptr}}});
    VERIFY_HAS(driver->run("INSERT INTO t (n) SELECT ?", bad), "error 100072");
    driver->run("BEGIN");
    driver->run("DELETE FROM t WHERE n = 10");
    VERIFY_HAS(driver->run("INSERT INTO t (n) SELECT ?", bad), "error 100072");
    driver->run("COMMIT");
    COMPARE_TEXT(driver->run(all), "1|NULL;2|B;3|C");

    // Nor does it consume a stream that its earlier rows have read.
    driver->run("CREATE STREAM s ON TABLE t SHOW_INITIAL_ROWS = TRUE");
    driver->run("BEGIN");
    VERIFY_HAS(driver->run("INSERT INTO t (n) SELECT n + ? FROM s", bad), "error 100072");
    driver->run("COMMIT");
    COMPARE_TEXT(driver->run("SELECT SUM(n) FROM s"), "6");

    VERIFY_HAS(driver->run("SELECT ?", bad), "takes no arrays");
    VERIFY_HAS(driver->run("INSERT INTO t VALUES (?, ?)", bad), ":2 not set");
    VERIFY_HAS(driver->run("SELECT ?", bound({{"DATE", "soon"}})), "not a valid DATE");
    VERIFY_HAS(driver->run("SELECT ?, ?", bound({{"FIXED", {"1", "2"}}, {"FIXED", "1"}})),
               "another length");
    COMPARE_TEXT(driver->run("SELECT s FROM IDENTIFIER(?) ORDER BY n DESC LIMIT ?",
                             bound({{"TEXT", "t"}, {"FIXED", "1"}})),
                 "C");
}

void ServerTest::runsEachRequestOnce()
{
    Served served({.limits = {.patience = 20ms}}, std::nullopt);
    const auto driver = served.logIn();
    driver->run("CREATE TABLE t (n INT)");
    for (int attempt = 0; attempt < 2; ++attempt)
        COMPARE_TEXT(
            Driver::textOf(driver->await(driver->submit("INSERT INTO t VALUES (1)", {}, "a"))),
            "1");
    driver->run("DELETE FROM t", {{"describeOnly", true}});
    VERIFY_HAS(driver->run("DELETE FROM t; SELECT 1"), "error 000008");
    VERIFY_HAS(driver->run("-- nothing"), "error 000900");
    const Json any{{"parameters", {{"MULTI_STATEMENT_COUNT", 0}}}};
    VERIFY_HAS(driver->run("SELECT 1;\nSELECT x; DELETE FROM t", any), "line 2, column 8");

    // One that is cancelled while it waits for its turn never runs.
    Json slow = driver->submit("CALL SYSTEM$WAIT(100)", {}, "b");
    COMPARE_TEXT(slow["code"], "333333");
    const Json behind = driver->submit("DELETE FROM t", {}, "c");
    driver->send("POST", "/queries/v1/abort-request", R"({"requestId":"c"})");
    driver->send("POST",
                 "/queries/" + slow["data"]["queryId"].get<std::string>() + "/abort-request");
    COMPARE_TEXT(driver->await(slow)["code"], "000604");
    COMPARE_TEXT(driver->await(behind)["code"], "000604");

    // An asynchronous one outlives its session, but not the server.
    driver->submit("CALL SYSTEM$WAIT(100, 'MILLISECONDS')", {{"asyncExec", true}});
    const Json apart = driver->submit("INSERT INTO t VALUES (2)", {{"asyncExec", true}});
    driver->send("POST", "/session?delete=true");
    const auto next = served.logIn();
    COMPARE_TEXT(Driver::textOf(next->await(apart)), "1");
    next->run("BEGIN; DELETE FROM t", any);
    next->submit("CALL SYSTEM$WAIT(100)", {{"asyncExec", true}});
    driver->http.stop();
    next->http.stop();
    served.engine.stopListening();
    served.run("INSERT INTO t VALUES (3)");
    COMPARE_TEXT(served.run("SELECT SUM(n) FROM t")[0][0], "6");
}

void ServerTest::sessionsKeepTheirSettings()
{
    const Served served;
    Driver driver(served.address);
    VERIFY_HAS(driver.logIn(served.token, "?roleName=nobody").dump(), "NOBODY");
    VERIFY_HAS(driver.logIn(served.token, "", {{"TIMEZOEN", "UTC"}}).dump(), "TIMEZONE");
    driver.logIn(served.token, "?databaseName=later&roleName=sysadmin", {{"query_tag", "all"}});
    COMPARE_TEXT(driver.run("SELECT CURRENT_DATABASE(), CURRENT_ROLE()"), "NULL|SYSADMIN");
    const char* tag = "SHOW PARAMETERS LIKE 'QUERY_TAG'";
    VERIFY_HAS(driver.run(tag, {{"parameters", {{"QUERY_TAG", "it's one"}}}}), "|it's one|");
    VERIFY_HAS(driver.run(tag), "|all|");
    driver.run("ALTER SESSION SET QUERY_TAG = 'lasting'", {{"parameters", {{"QUERY_TAG", "x"}}}});
    VERIFY_HAS(driver.run(tag), "|lasting|");
    VERIFY_HAS(driver.run(tag, {{"parameters", {{"AUTOCOMMIT", false}}}}), "for one statement");
    Json missing = driver.submit("SHOW OBJECTS IN later.public");
    COMPARE_TEXT(missing["code"], "002043");
    COMPARE_TEXT(missing["data"]["sqlState"], "02000");
}

void ServerTest::movesFilesByTicket()
{
    const Served served;
    const auto driver = served.logIn();
    const std::string put =
        pathIn(driver->submit("PUT file:///any/a.csv @~/in")["data"]["stageInfo"]["presignedUrl"]);
    Driver bare(served.address);
    QCOMPARE(bare.send("PUT", put, "1\n", {{"Content-Encoding", "deflate"}}).status, 200);
    QCOMPARE(bare.send("PUT", put, "2\n").status, 409);
    COMPARE_TEXT(bare.send("GET", put).body, "");
    const std::string get =
        pathIn(driver->submit("GET @~/in file:///any")["data"]["presignedUrls"][0]);
    QCOMPARE(bare.send("PUT", get, "3\n").status, 403);
    COMPARE_TEXT(bare.send("GET", get, {}, {{"Range", "bytes=9-99"}}).body, "1\n");
    VERIFY_HAS(driver->run("PUT file:///any/a.csv @~/../out"), "leads outside");
    driver->send("POST", "/session?delete=true");
    QCOMPARE(bare.send("GET", get).status, 401);
}

void ServerTest::feedsPipes()
{
    Served served;
    QDir().mkpath(served.path("closed/in").c_str());
    std::ofstream(served.path("closed/in/a b.csv")) << "1\n";
    std::ofstream(served.path("closed/in/bad.csv")) << "x\n";
    served.run("ALTER ACCOUNT SET BUCKET_FOLDERS = ('s3://lake' = '" + served.path("closed") +
               "')");
    served.run("CREATE STAGE s URL = 's3://lake/'");
    served.run("CREATE TABLE t (n INT)");
    served.run("CREATE PIPE p AS COPY INTO t FROM @s/in PATTERN = '.*csv'");
    Driver feeder(served.address);
    feeder.secret = served.token;
    const std::string pipe = "/v1/data/pipes/FRESHET.PUBLIC.P/";
    const char* files = R"({"files":[{"path":"a b.csv","size":2},{"path":"c.txt"}]})";
    Json queued = feeder.send("POST", pipe + "insertFiles?requestId=r", files).json();
    COMPARE_TEXT(queued["responseCode"], "SUCCESS");
    COMPARE_TEXT(queued["unmatchedPatternFiles"].dump(), R"(["c.txt"])");
    served.run("CALL SYSTEM$WAIT(0)");
    Json report = feeder.send("GET", pipe + "insertReport").json();
    COMPARE_TEXT(report["files"][0]["path"], "a b.csv");
    COMPARE_TEXT(report["files"][0]["lastInsertTime"], "2026-01-01T00:00:00.000Z");

    feeder.send("POST", pipe + "insertFiles", "a b.csv\n./a b.csv\n.//a b.csv\nbad.csv\n",
                {{"Content-Type", "text/plain"}});
    served.run("CALL SYSTEM$WAIT(1)");
    const std::string mark = report["nextBeginMark"];
    report = feeder.send("GET", pipe + "insertReport?beginMark=" + mark).json();
    QCOMPARE(report["files"].size(), 1U);
    COMPARE_TEXT(report["files"][0]["status"], "LOAD_FAILED");
    const std::string scan = pipe + "loadHistoryScan?startTimeInclusive=";
    QCOMPARE(feeder.send("GET", scan + "2026-01-01T00:00:00Z").json()["files"].size(), 2U);
    QCOMPARE(feeder.send("GET", scan + "2026-01-01T00:00:01Z").json()["files"].size(), 0U);
    QCOMPARE(feeder.send("GET", scan + "then").status, 400);
    QCOMPARE(feeder.send("POST", pipe + "insertFiles", R"({"files":[{"path":"../x"}]})").status,
             400);
    QCOMPARE(feeder.send("GET", "/v1/data/pipes/A.B.C/insertReport").status, 404);
    COMPARE_TEXT(served.run("SELECT COUNT(*) FROM t")[0][0], "1");

    // A file from before a pipe was made is loaded only if something announces it.
    served.run("CREATE TABLE u (n INT)");
    served.run("CREATE PIPE q AUTO_INGEST = TRUE AS COPY INTO u FROM @s/in");
    const auto announce = [&](const char* bucket, const char* event) {
        const Json place{{"bucket", {{"name", bucket}}}, {"object", {{"key", "in/a+b%2Ecsv"}}}};
        const Json records{{"Records", {{{"eventName", event}, {"s3", place}}}}};
        const Json wrapped{{"Type", "Notification"}, {"Message", records.dump()}};
        return feeder.send("POST", "/v1/events/s3", wrapped.dump()).json()["queued"].dump();
    };
    COMPARE_TEXT(announce("other", "ObjectCreated:Put"), "0");
    COMPARE_TEXT(announce("lake", "ObjectRemoved:Delete"), "0");
    COMPARE_TEXT(announce("lake", "ObjectCreated:Put"), "1");
    served.run("CALL SYSTEM$WAIT(1)");
    COMPARE_TEXT(announce("lake", "s3:ObjectCreated:Put"), "0");
    COMPARE_TEXT(served.run("SELECT COUNT(*) FROM u")[0][0], "1");
    QCOMPARE(feeder.send("POST", "/v1/events/s3", "{}").status, 400);
    VERIFY_HAS(feeder.send("GET", "/metrics").body,
               R"(freshet_pipe_failed_files{database="FRESHET",schema="PUBLIC",name="P"} 1)");
}

void ServerTest::givesMetrics()
{
    Served served;
    served.run("CREATE TABLE t AS SELECT 1 n");
    served.run(R"(CREATE DYNAMIC TABLE "a""b" TARGET_LAG = '1 minute' WAREHOUSE = compute_wh )"
               "AS SELECT 1 / n x FROM t");
    served.run("INSERT INTO t VALUES (0)");
    served.run("CALL SYSTEM$WAIT(100)");
    const std::string failures = served.run(
        "SELECT COUNT(*) FROM TABLE(INFORMATION_SCHEMA.DYNAMIC_TABLE_REFRESH_HISTORY(ERROR_ONLY "
        "=> TRUE))")[0][0];
    QVERIFY(failures != "0");
    Driver scraper(served.address);
    scraper.http.set_basic_auth("anyone", served.token);
    const std::string text = scraper.send("GET", "/metrics").body;
    for (const auto& [name, value] :
         std::map<std::string, std::string>{{"lag_seconds", "100"},
                                            {"target_lag_seconds", "60"},
                                            {"stale", "1"},
                                            {"failing", "1"},
                                            {"refresh_failures_total", failures}}) {
        VERIFY_HAS(text, "\nfreshet_dynamic_table_" + name +
                             R"({database="FRESHET",schema="PUBLIC",name="a\"b"} )" + value + "\n");
    }
}

QTEST_GUILESS_MAIN(ServerTest)
#include "server_test.moc"
