// `freshet serve` with its guests, and with Snowflake's real drivers.
#include "tests/app/program.h"
#include "tests/support/python.h"

#include <QTemporaryDir>
#include <QTest>

#include <csignal>

using namespace freshet::tests;

namespace {

class Owner : public Program {
public:
    explicit Owner(const QString& workspace) : Program({"serve", "-w", workspace, "--port", "0"})
    {
        start();
        waitForReadyRead(patienceMs);
        greeting = readLine();
    }

    QByteArray greeting;
};

class Prompt : public Program {
public:
    explicit Prompt(const QString& workspace, const QString& folder = {})
        : Program({"sql", "-w", workspace, "--format", "jsonl", "--keep-going"})
    {
        setProgram(QFileInfo(program()).absoluteFilePath());
        setWorkingDirectory(folder);
        start();
    }
};

void runIsolated(const QStringList& command)
{
    constexpr int noNamespace = 77;
    QProcess client;
    client.setProcessChannelMode(QProcess::MergedChannels);
    client.start("clients/isolated", command);
    if (!client.waitForStarted() ||
        (client.waitForFinished(600'000) && client.exitCode() == noNamespace))
        QSKIP("a driver runs only in a network namespace of its own, and none can be made here");
    const QByteArray output = client.readAll();
    QVERIFY2(client.exitCode() == 0 && output.endsWith("OK\n"), output.right(3000).constData());
}

} // namespace

class ServeTest : public QObject {
    Q_OBJECT

private slots:
    void otherCommandsBecomeGuests();
    void guestsEndCleanly();
    void guestsLearnOfTheOwnersEnd();
    void pythonConnector();
    void nodeSdk();
};

void ServeTest::otherCommandsBecomeGuests()
{
    const QTemporaryDir folder;
    const QString workspace = folder.filePath(QString(100, 'w')); // Too long to hold a socket.
    Owner owner(workspace);
    QVERIFY2(owner.greeting.startsWith("Listening on http://127.0.0.1:"), owner.greeting);
    QFile file(folder.filePath("a.csv"));
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write("n\n1\n2\n") > 0 && file.flush());

    QCOMPARE(run({"import", "-w", workspace, file.fileName()}).status, 0);
    Prompt guest(workspace, folder.path());
    QVERIFY(guest.query("PUT file://a.csv @~").value(0).contains("UPLOADED"));
    guest.query("CREATE DYNAMIC TABLE d TARGET_LAG = '1 hour' WAREHOUSE = compute_wh AS "
                "SELECT SUM(n) total FROM a");
    guest.query("ALTER SESSION SET DATE_OUTPUT_FORMAT = 'DD.MM.YYYY'");
    QCOMPARE(guest.query("SELECT total, 1.5::FLOAT, TRUE, '2026-03-01'::DATE, 'é' FROM d"),
             QStringList{"3|1.5|true|01.03.2026|é"});
    QCOMPARE(run({"status", "-w", workspace}).errors, "0 of 1 stale\n");
    QCOMPARE(run({"verify", "-w", workspace}).status, 0);
    QVERIFY(
        run({"sql", "-w", workspace, "-q", "SELECT totl FROM d"}).errors.contains("^^^^\nHint"));

    for (const QStringList& command :
         {QStringList{"compact"}, QStringList{"serve", "--port", "0"},
          QStringList{"status", "--simulate-clock", "2030-01-01T00:00:00Z"}}) {
        const Outcome refused = run(command + QStringList{"-w", workspace});
        QVERIFY2(refused.status == 1 && refused.errors.contains("workspace"),
                 qPrintable(refused.errors));
    }
    owner.terminate();
    QCOMPARE(owner.finish().status, 0);
}

void ServeTest::guestsEndCleanly()
{
    const QTemporaryDir folder;
    const QString workspace = folder.filePath("shop");
    const Owner owner(workspace);
    Prompt other(workspace);
    other.query("CREATE TABLE t AS SELECT 1 n");
    {
        Prompt killed(workspace);
        killed.query("BEGIN");
        QCOMPARE(killed.query("DELETE FROM t"), QStringList{"1"});
        killed.write("CALL SYSTEM$WAIT(1000);\n");
        QVERIFY(!killed.reply(QDeadlineTimer(200)));
    }
    QCOMPARE(other.query("UPDATE t SET n = 2"), QStringList{"1|0"});
    const QString backup = folder.filePath("backup");
    QCOMPARE(run({"backup", "-w", workspace, backup}).status, 0);
    QCOMPARE(Prompt(backup).query("SELECT n FROM t"), QStringList{"2"});
#ifndef Q_OS_WIN
    other.write("CALL SYSTEM$WAIT(1000);\n");
    QVERIFY(!other.reply(QDeadlineTimer(500)));
    kill(static_cast<pid_t>(other.processId()), SIGINT);
    QCOMPARE(other.finish().status, 130);

    // A copy holds the lock and the address of the original.
    const QString copy = folder.filePath("copy");
    QCOMPARE(QProcess::execute("cp", {"-a", workspace, copy}), 0);
    QVERIFY(run({"sql", "-w", copy, "-q", "DROP TABLE t"}).errors.contains("another workspace"));
#endif
}

void ServeTest::guestsLearnOfTheOwnersEnd()
{
    const QTemporaryDir folder;
    const QString workspace = folder.filePath("shop");
    std::optional<Owner> owner(std::in_place, workspace);
    Prompt guest(workspace);
    guest.query("CREATE TABLE t AS SELECT 1 n");
    guest.query("BEGIN");
    QCOMPARE(guest.query("DELETE FROM t"), QStringList{"1"});
    owner.emplace(workspace); // Which kills the first.
    QVERIFY(owner->greeting.startsWith("Listening"));

    guest.write("INSERT INTO t VALUES (2);\nINSERT INTO t VALUES (3);\n");
    const Outcome end = guest.finish();
    QCOMPARE(end.status, 1);
    QVERIFY2((end.output + end.errors).contains("has closed it"), qPrintable(end.errors));
    QCOMPARE(Prompt(workspace).query("SELECT n FROM t"), QStringList{"1"});
}

void ServeTest::pythonConnector()
{
    const QString python = freshet::test::pythonOf("connector");
    FRESHET_NEEDS_PYTHON(python)
    runIsolated({python, "clients/connector.py"});
}

void ServeTest::nodeSdk()
{
    const QString package = qEnvironmentVariable("XDG_CACHE_HOME", QDir::homePath() + "/.cache") +
                            "/freshet/node/node_modules/snowflake-sdk";
    if (!QFileInfo::exists(package)) {
        QVERIFY2(!qEnvironmentVariableIsSet("FRESHET_REQUIRE_NODE"), "snowflake-sdk is missing");
        QSKIP("./dev test installs snowflake-sdk");
    }
    runIsolated({"node", "clients/sdk.js", package});
}

QTEST_GUILESS_MAIN(ServeTest)
#include "serve_test.moc"
