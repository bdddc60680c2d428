// Delivery to a webhook, which is always a server of the test's own on loopback.
#include "tests/support/engine.h"
#include "tests/support/scripted_server.h"

#include <QDirIterator>
#include <QTest>

using namespace freshet::test;

namespace {

constexpr const char* secretPath = "T0/hush-hush";

class Webhook : public Engine {
public:
    explicit Webhook(std::vector<std::string> answers,
                     std::optional<freshet::Instant> simulatedStart = start)
        : Engine(simulatedStart), server(std::move(answers))
    {
        run(std::string("CREATE SECRET s TYPE = GENERIC_STRING SECRET_STRING = '") + secretPath +
            "'");
        run("CREATE NOTIFICATION INTEGRATION ops TYPE = WEBHOOK WEBHOOK_URL = '" +
            server.endpoint() + R"(/services/SNOWFLAKE_WEBHOOK_SECRET' WEBHOOK_SECRET = s
            WEBHOOK_BODY_TEMPLATE = '{"text": "SNOWFLAKE_WEBHOOK_MESSAGE"}'
            WEBHOOK_HEADERS = ('Content-Type' = 'application/json'))");
        setSending(true);
    }
    ~Webhook() { close(); }

    void setSending(bool on)
    {
        run(std::string("CALL SYSTEM$FRESHET_SET('SEND_NOTIFICATIONS', ") + (on ? "1)" : "0)"));
    }
    void send(const std::string& text)
    {
        run("CALL SYSTEM$SEND_SNOWFLAKE_NOTIFICATION(SNOWFLAKE.NOTIFICATION.TEXT_PLAIN($$" + text +
            "$$), SNOWFLAKE.NOTIFICATION.INTEGRATION('ops'))");
    }
    void wait(int seconds) { run("CALL SYSTEM$WAIT(" + std::to_string(seconds) + ")"); }
    // Each attempt, newest first.
    QString history(const std::string& columns)
    {
        QStringList rows;
        for (const auto& row : run("SELECT CONCAT_WS(' ', " + columns +
                                   ") FROM TABLE(INFORMATION_SCHEMA.NOTIFICATION_HISTORY())"))
            rows << QString::fromStdString(row[0]);
        return rows.join(", ");
    }
    [[nodiscard]] QStringList bodies() const
    {
        QStringList all;
        for (const QString& request : server.requests())
            all << request.section("\r\n\r\n", 1);
        return all;
    }

    ScriptedServer server;
};

} // namespace

class NotificationTest : public QObject {
    Q_OBJECT

private slots:
    void escapesTheMessageIntoTheBody()
    {
        Webhook hook({httpAnswer(200), httpAnswer(200), httpAnswer(204)});
        hook.send("a \"b\" \\ é\nSNOWFLAKE_WEBHOOK_SECRET");
        hook.wait(1);
        hook.run(R"(ALTER INTEGRATION ops SET WEBHOOK_BODY_TEMPLATE =
                    '{"type": "message", "attachments": SNOWFLAKE_WEBHOOK_MESSAGE}')");
        hook.send("[{\"n\": 1}]");
        hook.wait(1);
        hook.run(R"(ALTER INTEGRATION ops SET WEBHOOK_BODY_TEMPLATE = 'm=SNOWFLAKE_WEBHOOK_MESSAGE'
                    WEBHOOK_HEADERS = ('content-type' = 'application/x-www-form-urlencoded',
                                       'Authorization' = 'Bearer SNOWFLAKE_WEBHOOK_SECRET'))");
        hook.send("a&b=c");
        hook.wait(1);
        const QStringList expected{"{\"text\": \"a \\\"b\\\" \\\\ é\\nSNOWFLAKE_WEBHOOK_SECRET\"}",
                                   "{\"type\": \"message\", \"attachments\": [{\"n\": 1}]}",
                                   "m=a%26b%3Dc"};
        QCOMPARE(hook.bodies(), expected);
        QVERIFY(hook.server.requests()[0].startsWith("POST /services/T0/hush-hush HTTP/1.1"));
        QVERIFY(hook.server.requests()[2].contains("Authorization: Bearer T0/hush-hush\r\n"));
        QCOMPARE(hook.history("status"), "SUCCESS, SUCCESS, SUCCESS");
    }

    void neverSendsWhatCameWhileSendingWasOff()
    {
        Webhook hook({httpAnswer(500), httpAnswer(200), httpAnswer(200)});
        hook.send("retried");
        hook.wait(1);
        hook.setSending(false);
        hook.send("unsent");
        hook.wait(60);
        hook.setSending(true);
        hook.restart();
        hook.send("sent");
        hook.wait(3600);
        QCOMPARE(hook.history("message, status"),
                 "sent SUCCESS, unsent NOT_SENT, retried NOT_SENT, retried RETRIABLE_FAILURE");
        QCOMPARE(hook.bodies().size(), 2);
    }

    void retriesInOrderAcrossARestart()
    {
        Webhook hook({httpAnswer(503), httpAnswer(500), httpAnswer(429, "", "Retry-After: 600\r\n"),
                      httpAnswer(200), httpAnswer(200)});
        hook.send("first");
        hook.send("second");
        hook.wait(100);
        QCOMPARE(hook.history("attempt, status"),
                 "1 QUEUED, 4 QUEUED, 3 RETRIABLE_FAILURE, 2 RETRIABLE_FAILURE, "
                 "1 RETRIABLE_FAILURE");
        hook.restart();
        hook.wait(3600);
        QCOMPARE(hook.history("message, DATEDIFF(second, created, processed)"),
                 "second 630, first 630, first 30, first 10, first 0");
    }

    void givesUpAfterTenAttempts()
    {
        Webhook hook(std::vector(11, httpAnswer(502)));
        hook.send("lost");
        hook.wait(36'000);
        QVERIFY(hook.history("attempt, status").startsWith("10 FAILURE, 9 RETRIABLE_FAILURE"));
        QCOMPARE(hook.bodies().size(), 10);
    }

    void followsNoRedirectAndRepeatsNoRefusal()
    {
        const ScriptedServer elsewhere({httpAnswer(200)});
        Webhook hook({httpAnswer(307, "", "Location: " + elsewhere.endpoint() + "/\r\n"),
                      httpAnswer(404, "no such path: T0/hush-hush or T0%2Fhush-hush")});
        hook.send("moved");
        hook.send("refused");
        hook.wait(3600);
        QCOMPARE(hook.history("status, error_message"),
                 "FAILURE the server answered 404: no such path: *** or ***, "
                 "FAILURE the server answered 307: a redirect is never followed");
        QVERIFY(elsewhere.requests().isEmpty());

        hook.close();
        QStringList holders;
        for (QDirIterator files(QString::fromStdU16String(hook.folder().u16string()), QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            if (QFile file(files.next());
                file.open(QIODevice::ReadOnly) && file.readAll().contains(secretPath))
                holders << files.fileInfo().dir().dirName();
        }
        QCOMPARE(holders, QStringList{"secrets"});
    }

    void aSilentServerHoldsUpNeitherARefreshNorClosing()
    {
        Webhook hook({}, std::nullopt);
        hook.send("waits");
        hook.run("CREATE TABLE t AS SELECT 1 AS n");
        hook.run("CREATE DYNAMIC TABLE d TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS "
                 "SELECT n FROM t");
        hook.run("ALTER DYNAMIC TABLE d REFRESH");
        hook.restart();
        QCOMPARE(hook.history("attempt, status"), "1 QUEUED");
    }

    void sendsAtOnceOnTheRealClock()
    {
        Webhook hook({httpAnswer(200)}, std::nullopt);
        hook.run("CREATE ALERT a SCHEDULE = '1 HOUR' IF (EXISTS (SELECT 1)) THEN CALL "
                 R"(SYSTEM$SEND_SNOWFLAKE_NOTIFICATION('{"text/plain": "now"}', '{"ops": {}}'))");
        hook.run("EXECUTE ALERT a");
        QTRY_COMPARE(hook.history("message, status"), "now SUCCESS");
    }
};

QTEST_GUILESS_MAIN(NotificationTest)
#include "notification_test.moc"
