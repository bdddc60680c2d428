// Pipes in the real program, on the real clock: files that are being written, kills, a bucket, and
// where credentials must not show. FRESHET_CRASH_KILLS and FRESHET_CRASH_SEED choose other kills.
#include "engine/load/pipes/ledger.h"
#include "tests/app/program.h"
#include "tests/support/s3_server.h"

#include <QDir>
#include <QDirIterator>
#include <QScopeGuard>
#include <QTest>

#include <fstream>
#include <random>

using namespace freshet;
using namespace freshet::tests;

namespace {

constexpr int lines = 200; // In each file that is loaded under kills.
const QString pipeState = "SELECT %1 FROM TABLE(INFORMATION_SCHEMA.FRESHET_PIPES())";

void append(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append));
    QCOMPARE(file.write(bytes), bytes.size());
}

} // namespace

#define RUN(statement) QVERIFY2(execute(statement), qPrintable(m_failure))
#define AWAIT_ROWS(sql, ...)                                                                       \
    QTRY_COMPARE_WITH_TIMEOUT(m_program->query(sql), QStringList({__VA_ARGS__}), patienceMs)

class PipeTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Program> m_program;
    QString m_failure;

    [[nodiscard]] QString drop(const QString& name) const
    {
        return m_folder->filePath("in/" + name);
    }
    [[nodiscard]] QStringList arguments() const
    {
        return {"sql", "-w", m_folder->filePath("workspace"), "--format=jsonl", "--keep-going"};
    }

    // Kills the one that is running.
    void start()
    {
        m_program.emplace(arguments() << "--real-clock");
        m_program->start();
    }

    bool execute(const QString& statement)
    {
        m_failure = m_program->query(statement).value(0);
        return !m_failure.startsWith("error: ");
    }

    void spinUntil(const QString& condition)
    {
        for (const QDeadlineTimer deadline(patienceMs);
             m_program->query(condition).value(0) != "true";)
            QVERIFY2(!deadline.hasExpired(), qPrintable(condition));
    }

    void dropNumbered(int first, int end) const
    {
        for (int file = first; file < end; ++file) {
            QByteArray rows;
            for (int n = 0; n < lines; ++n)
                rows += QByteArray::number(file) + ',' + QByteArray::number(n) + '\n';
            append(drop(QString("%1.csv").arg(file)), rows);
        }
    }

    void startPipe(const QString& quietSeconds)
    {
        start();
        RUN("CALL SYSTEM$FRESHET_SET('PIPE_QUIET_SECONDS', " + quietSeconds + ")");
        RUN("CREATE TABLE t (file INT, n INT)");
        RUN("CREATE STAGE s URL = 'file://" + drop("") + "'");
        RUN("CREATE PIPE p AUTO_INGEST = TRUE AS COPY INTO t FROM @s");
    }

private slots:
    void init()
    {
        qputenv("AWS_ENDPOINT_URL_S3", "offline://tests");
        m_folder.emplace();
        QVERIFY(QDir().mkpath(drop("")));
    }
    void cleanup() { m_program.reset(); }

    void waitsForAFileThatIsOpen()
    {
#ifdef Q_OS_MACOS
        QSKIP("macOS does not tell whether a file is open for writing.");
#endif
        startPipe("0");
        QFile slow(drop("a.csv"));
        QVERIFY(slow.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        slow.write("1,1\n1,2");
        // The pipe has passed the open file by when it loads one that came later.
        append(drop("b.csv"), "2,5\n");
        AWAIT_ROWS("SELECT * FROM t", "2|5");
        AWAIT_ROWS(pipeState.arg("unfinished_files, pending_files"), "1|0");
        slow.write("0\n");
        slow.close();
        AWAIT_ROWS("SELECT * FROM t WHERE file = 1 ORDER BY n", "1|1", "1|20");
        AWAIT_ROWS(pipeState.arg("unfinished_files, loaded_files, last_error"), "0|2|");
    }

    void waitsForAFileThatKeepsGrowing()
    {
        startPipe("3600");
        append(drop("a.csv"), "1,1\n");
        AWAIT_ROWS(pipeState.arg("unfinished_files"), "1");
        RUN("ALTER PIPE p REFRESH");
        append(drop("a.csv"), "1,2\n");
        append(drop("b.csv.part"), "2,3\n");
        QVERIFY(QFile::rename(drop("b.csv.part"), drop("b.csv")));
        AWAIT_ROWS(pipeState.arg("unfinished_files, loaded_files"), "2|0");
        RUN("CALL SYSTEM$FRESHET_SET('PIPE_QUIET_SECONDS', 0)");
        AWAIT_ROWS("SELECT * FROM t ORDER BY n", "1|1", "1|2", "2|3");
    }

    void reportsWhatItCannotReadAndGoesOn()
    {
#ifndef Q_OS_LINUX
        QSKIP("Other systems allow neither such names nor such links.");
#endif
        startPipe("0");
        const std::string latin = drop("").toStdString() + "caf\xE9.csv";
        std::ofstream(latin) << "1,1\n";
        const auto beyondQt = qScopeGuard([&] { std::filesystem::remove(latin); });
        QVERIFY(QFile::link(m_folder->filePath("elsewhere.csv"), drop("link.csv")));
        append(drop("it's \"fine\" *.csv"), "2,2\n");
        AWAIT_ROWS(pipeState.arg("state, loaded_files, failed_files, pending_files"),
                   "RUNNING|1|2|0");
        QCOMPARE(m_program->query("SELECT COUNT(*) FROM snowflake.account_usage.copy_history "
                                  "WHERE first_error_message LIKE '%its name is not UTF-8%'"),
                 QStringList{"1"});
        RUN("ALTER STAGE s SET DIRECTORY = (ENABLE = TRUE)");
        QCOMPARE(m_program->query("ALTER STAGE s REFRESH").filter("|REGISTER_FAILED|").size(), 2);
        QCOMPARE(m_program->query("SELECT size FROM DIRECTORY(@s)"), QStringList{"4"});
    }

    void forgetsOnlyOldFilesThatAreGone()
    {
        using State = load::LedgerEntry::State;
        Clock clock;
        catalog::Store store(m_folder->filePath("data.duckdb").toStdU16String(), clock);
        const ObjectId pipe = store.newId();
        const Instant now = clock.now();
        const Instant old = now - std::chrono::days(15);
        load::LedgerEntries entries{{{"present"}, State::Done, old, old},
                                    {{"queued"}, State::Queued, old},
                                    {{"recent"}, State::Done, old, now}};
        for (int i = 0; i < 11'000; ++i)
            entries.push_back({{"gone" + std::to_string(i)}, State::Done, old, old});
        catalog::Transaction transaction(store);
        load::Ledger::create(transaction, pipe, entries);
        transaction.commit();

        const load::Ledger before(store, pipe);
        before.rewrite(transaction, before.worthKeeping({{"present"}}, now).value_or(entries));
        transaction.commit();
        const load::Ledger after(store, pipe);
        QCOMPARE(std::ssize(after.entries()), 3);
        QCOMPARE(std::ssize(after.queue()), 1);
        QVERIFY(after.find("present") && after.find("recent"));
    }

    void loadsEachFileOnceThroughKills()
    {
        startPipe("0");
        RUN("CREATE DYNAMIC TABLE per_file TARGET_LAG = DOWNSTREAM WAREHOUSE = compute_wh AS "
            "SELECT file, COUNT(*) AS lines, SUM(n) AS total FROM t GROUP BY file");
        const QString broken = QString("SELECT file FROM t GROUP BY 1 HAVING COUNT(*) <> %1 OR "
                                       "COUNT(DISTINCT n) <> %1")
                                   .arg(lines);
        std::mt19937 random(setting("FRESHET_CRASH_SEED", 1));
        int files = 0;
        int killsWithBacklog = 0;
        qint64 loadMicros = 0;
        for (int kill = 0; kill < setting("FRESHET_CRASH_KILLS", 10); ++kill) {
            const QString loaded = QString::number(files * lines);
            dropNumbered(files, files + 100);
            files += 100;
            spinUntil(pipeState.arg(QString("pending_files > 0 OR loaded_files = %1").arg(files)));
            // One kill in three comes the moment that rows show, and tells how long a load takes.
            // The others fall anywhere in that time.
            if (kill % 3 == 0) {
                const Stopwatch loading;
                spinUntil("SELECT COUNT(*) > " + loaded + " FROM t");
                loadMicros = loading.elapsed().count();
            } else {
                QThread::usleep(random() % (loadMicros + 1));
            }
            m_program.reset();

            // On a simulated clock nothing loads meanwhile.
            const Outcome found =
                run(arguments() << "--simulate-clock=2000-01-01T00:00:00Z",
                    (pipeState.arg("pending_files > 0") + ";\n" + broken).toUtf8());
            QVERIFY2(found.status == 0 && found.output.contains(R"("rows":[])"),
                     qPrintable(found.output));
            killsWithBacklog += found.output.contains("true") ? 1 : 0;
            start();
            AWAIT_ROWS(pipeState.arg("pending_files, loaded_files, last_error"),
                       QString("0|%1|").arg(files));
        }
        qInfo() << killsWithBacklog << "kills left files in the queue";
        QVERIFY(killsWithBacklog > 0);

        const QString count = QString::number(files);
        RUN("ALTER DYNAMIC TABLE per_file REFRESH");
        QCOMPARE(
            m_program->query("SELECT lines, total, COUNT(*) FROM per_file GROUP BY ALL"),
            QStringList{QString("%1|%2|%3").arg(lines).arg(lines * (lines - 1) / 2).arg(files)});
        QCOMPARE(m_program->query("SELECT COUNT(*), COUNT(DISTINCT file_name) FROM "
                                  "snowflake.account_usage.copy_history"),
                 QStringList{count + "|" + count});
    }

    void pollsABucket()
    {
        if (test::S3Server::program().isEmpty() &&
            qEnvironmentVariableIsEmpty("FRESHET_REQUIRE_S3"))
            QSKIP("This needs SeaweedFS: put weed on the PATH, or install micromamba for ./dev "
                  "test.");
        const test::S3Server server;
        start();
        RUN("CALL SYSTEM$FRESHET_SET('PIPE_POLL_SECONDS', 0.1)");
        RUN("CREATE TABLE t (n INT)");
        RUN(QString("CREATE STAGE s URL = 's3compat://lake/in/' ENDPOINT = '%1' "
                    "CREDENTIALS = (AWS_KEY_ID = '%2' AWS_SECRET_KEY = '%3')")
                .arg(server.endpoint().c_str(), test::S3Server::keyId, test::S3Server::secretKey));
        RUN("COPY INTO @s/early FROM (SELECT 1)");
        RUN("CREATE PIPE p AUTO_INGEST = TRUE AS COPY INTO t FROM @s");
        RUN("COPY INTO @s/late FROM (SELECT 20)");
        AWAIT_ROWS("SELECT n FROM t", "20");
        start();
        RUN("ALTER PIPE p REFRESH");
        AWAIT_ROWS("SELECT n FROM t ORDER BY n", "1", "20");
        QCOMPARE(m_program->query("REMOVE @s").size(), 2);
    }

    void keepsCredentialsToItself()
    {
        const QString keys = "CREDENTIALS = (AWS_KEY_ID = 'hush1' AWS_SECRET_KEY = 'it''s hush2' ";
        const QStringList script{
            "CREATE TABLE t (n INT)",
            "CREATE STAGE s URL = 's3://lake/' " + keys + "AWS_TOKEN = $$hush3$$)",
            "ALTER STAGE s SET " + keys + ")",
            "CREATE STAGE typo URL = 's3://lake/' " + keys + "AWS_TOKKEN = 'hush4')",
            "CREATE STAGE typo URL 's3://lake/' " + keys + ")",
            "CREATE STAGE typo URL = 's3://lake/' CREDENTIAL = (AWS_SECRET_KEY = 'hush5')",
            "COPY INTO t FROM 's3://lake/' " + keys + ")",
            "LIST @s",
            "SHOW STAGES",
            "DESC STAGE s",
            "SELECT GET_DDL('stage', 's')",
            "SELECT query_text, error_message FROM TABLE(INFORMATION_SCHEMA.QUERY_HISTORY())"};
        qputenv("SPDLOG_LEVEL", "trace");
        const Outcome outcome = run(arguments(), script.join(";\n").toUtf8());
        qunsetenv("SPDLOG_LEVEL");
        QVERIFY2(outcome.output.contains("AWS_KEY_ID = '*****'"), qPrintable(outcome.output));
        QVERIFY2(!(outcome.output + outcome.errors).contains("hush"),
                 qPrintable(outcome.output + outcome.errors));

        int holders = 0;
        for (QDirIterator each(m_folder->path(), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            QFile file(each.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            if (!file.readAll().contains("hush"))
                continue;
            ++holders;
            QCOMPARE(each.fileInfo().dir().dirName(), "secrets");
#ifdef Q_OS_UNIX
            QVERIFY(!file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
        }
        QVERIFY(holders > 0);
    }
};

QTEST_GUILESS_MAIN(PipeTest)
#include "pipe_test.moc"
