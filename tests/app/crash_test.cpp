// Kills a server at random moments while several guests write, and compares the reopened workspace
// with what each was told. FRESHET_CRASH_KILLS and FRESHET_CRASH_SEED choose another run.
#include "engine/base/text.h"
#include "engine/client/link/guest.h"
#include "tests/app/crash_writers.h"
#include "tests/app/program.h"
#include "tests/support/engine.h"

#include <QRegularExpression>
#include <QTest>

#include <thread>

using namespace freshet;
using namespace freshet::tests;

namespace {

// Transient and without retention, so that there is always something to purge.
const QStringList sharedSchema{
    "CREATE OR REPLACE TRANSIENT SCHEMA public DATA_RETENTION_TIME_IN_DAYS = 0",
    "CREATE TABLE accounts (id INT, balance INT)", "CREATE TABLE events (id INT, n INT)",
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
    "CREATE DYNAMIC TABLE joined TARGET_LAG = DOWNSTREAM WAREHOUSE = compute_wh AS "
    "SELECT id, balance, n FROM accounts JOIN events USING (id)",
    "CREATE DYNAMIC TABLE scheduled TARGET_LAG = '20 minutes' WAREHOUSE = compute_wh AS "
    "SELECT id, COUNT(*) AS events, MAX(n) AS last FROM joined GROUP BY id"};

QStringList rowsOf(client::Connection& connection, const QString& sql)
{
    const client::Reply reply = connection.execute({sql.toStdString()});
    if (reply.failure)
        return {QString::fromStdString("error|1|" + reply.failure->description)};
    QStringList rows;
    for (const std::vector<std::string>& row : test::asText(reply.result))
        rows << QString::fromStdString(join(row, "|"));
    return rows;
}

QStringList rowsOf(const Facts& facts)
{
    QStringList rows;
    for (const auto& [name, number] : facts)
        rows << QString("%1|%2").arg(name).arg(number);
    rows.sort();
    return rows;
}

struct Progress {
    std::atomic<int> statements = 0;  // Acknowledged.
    std::atomic<bool> ending = false; // So a statement may fail.
};

// A writer, and what it has been told.
struct Guest {
    // Until the server is gone, or a statement fails.
    void work(const std::filesystem::path& workspace, Progress& progress)
    {
        const auto connection = client::link::guestConnection(workspace);
        for (;;) {
            Step step = writer->next(acknowledged);
            std::erase_if(step.after, [](const auto& fact) { return fact.second == 0; });
            for (const QString& statement : step.statements) {
                lastSent = statement;
                inDoubt = &statement == &step.statements.back() ? step.after : acknowledged;
                if (const client::Reply reply = connection->execute({statement.toStdString()});
                    reply.failure) {
                    const ErrorCode code = reply.failure->error.code;
                    if (!progress.ending ||
                        (code != ErrorCode::SessionEnded && code != ErrorCode::Cancelled))
                        failure = statement + ": " + reply.failure->description.c_str();
                    wasCutShort = reply.failure->error.hint.ends_with("taken effect.");
                    return;
                }
                acknowledged = inDoubt;
                ++progress.statements;
            }
            // Without pauses, purges would never get a lock, nor checkpoints their turn.
            QThread::msleep(writer->below(60));
        }
    }

    std::unique_ptr<Writer> writer;
    Facts acknowledged;
    Facts inDoubt; // What the statement that was killed would have left.
    QString lastSent;
    bool wasCutShort = false;
    QString failure;
};

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString workspace() const { return m_folder.filePath("workspace"); }

    [[nodiscard]] QStringList arguments(const QString& command) const
    {
        return {command, "-w", workspace(), "--simulate-clock=2026-01-01T00:00:00Z"};
    }

    int below(int limit) { return static_cast<int>(m_random() % limit); }

    // "purge" or "checkpoint" while the log says that one is under way.
    [[nodiscard]] QString choreUnderWay() const
    {
        static const QRegularExpression last(R"(.*(A|The) (purge|checkpoint) )",
                                             QRegularExpression::DotMatchesEverythingOption);
        QFile log(workspace() + "/logs/freshet.log");
        if (!log.open(QIODevice::ReadOnly) || !log.seek(std::max<qint64>(0, log.size() - 1000)))
            return {};
        const QRegularExpressionMatch match = last.match(QString::fromUtf8(log.readAll()));
        return match.captured(1) == "A" ? match.captured(2) : QString();
    }

    // Purges, checkpoints and closing are too brief to be hit by chance, so some kills aim at them.
    void killSoon(Program& server)
    {
        const QString aim = QStringList{"purge", "checkpoint", "closing"}.value(below(7));
        const int enough = m_progress.statements + below(30);
        for (const QDeadlineTimer deadline(10'000);
             m_progress.statements < enough && !deadline.hasExpired();)
            QThread::msleep(2);
        QThread::usleep(below(50'000));
        if (aim == "purge" || aim == "checkpoint") {
            for (const QDeadlineTimer deadline(1500);
                 choreUnderWay() != aim && !deadline.hasExpired();)
                QThread::msleep(1);
            QThread::usleep(below(aim == "purge" ? 3'000 : 20'000));
        }
        m_progress.ending = true;
        if (aim == "closing") {
            server.terminate();
            if (server.waitForFinished(50 + below(150)))
                return; // It has closed, so this one does not count.
        }
        server.kill();
        server.waitForFinished(patienceMs);
        --m_killsLeft;
        if (const QString phase = aim == "closing" ? aim : choreUnderWay(); !phase.isEmpty())
            ++m_killsIn[phase];
    }

    void workAndKill(Program& server)
    {
        m_progress.ending = false;
        std::vector<std::jthread> threads;
        for (Guest& guest : m_guests)
            threads.emplace_back([&] { guest.work(workspace().toStdU16String(), m_progress); });
        killSoon(server);
        threads.clear();
        for (const Guest& guest : m_guests) {
            QVERIFY2(guest.failure.isEmpty(), qPrintable(guest.failure));
            if (guest.wasCutShort)
                ++m_killsIn[guest.lastSent.section(' ', 0, 0)];
        }
    }

    void compareWithWhatWasAcknowledged()
    {
        const auto connection = client::link::guestConnection(workspace().toStdU16String());
        const Query query = [&](const QString& sql) { return rowsOf(*connection, sql); };
        for (Guest& guest : m_guests) {
            QStringList found = guest.writer->factsIn(query);
            found.removeIf([](const QString& row) { return row.endsWith("|0"); });
            found.sort();
            if (found == rowsOf(guest.inDoubt))
                guest.acknowledged = guest.inDoubt;
            guest.inDoubt = guest.acknowledged;
            QVERIFY2(found == rowsOf(guest.acknowledged),
                     qPrintable(QString("after %1\nfound    %2\nexpected %3")
                                    .arg(guest.lastSent, found.join(", "),
                                         rowsOf(guest.acknowledged).join(", "))));
        }
        // The repair that verify makes, on the real clock, leaves the simulated one alone.
        QCOMPARE(query("SELECT CURRENT_DATE < '2026-12-01'"), QStringList("true"));
    }

    QTemporaryDir m_folder;
    std::mt19937 m_random{static_cast<unsigned>(setting("FRESHET_CRASH_SEED", 1))};
    std::vector<Guest> m_guests;
    Progress m_progress;
    QMap<QString, int> m_killsIn;
    int m_killsLeft = setting("FRESHET_CRASH_KILLS", 15);

private slots:
    void initTestCase()
    {
        qputenv("SPDLOG_LEVEL", "debug");
        m_guests.push_back({std::make_unique<Banker>(m_random(), 0)});
        m_guests.push_back({std::make_unique<Banker>(m_random(), 1)});
        m_guests.push_back({std::make_unique<Loader>(m_random(), m_folder.filePath("files"))});
        m_guests.push_back({std::make_unique<Timekeeper>(m_random())});
        QStringList schema = sharedSchema;
        for (const Guest& guest : m_guests)
            schema << guest.writer->schema();
        const Outcome created = run(arguments("sql"), schema.join(";\n").toUtf8());
        QVERIFY2(created.status == 0, qPrintable(created.output + created.errors));
    }

    void cleanup()
    {
        if (QTest::currentTestFailed()) {
            m_folder.setAutoRemove(false);
            qInfo() << "The workspace is kept in" << workspace();
        }
    }

    void cleanupTestCase()
    {
        qInfo() << m_progress.statements.load() << "statements acknowledged; kills during"
                << m_killsIn;
    }

    void everyAcknowledgedStatementSurvivesAndNoHalfOne()
    {
        const QStringList serve = arguments("serve") << "--port=0";
        for (;;) {
            Program server(serve);
            server.start();
            QVERIFY2(server.waitForReadyRead(patienceMs), server.readAllStandardError());
            compareWithWhatWasAcknowledged();
            if (m_killsLeft <= 0 || QTest::currentTestFailed())
                return;
            workAndKill(server);
            if (QTest::currentTestFailed())
                return;

            // Recovery must survive a kill too.
            if (below(4) == 0) {
                Program recovering(serve);
                recovering.start();
                recovering.waitForFinished(below(300));
            }
            const Outcome verified = run({"verify", "-w", workspace()});
            QVERIFY2(verified.status == 0 && verified.output.count("| OK ") == 4,
                     qPrintable(verified.output + verified.errors));
        }
    }
};

QTEST_GUILESS_MAIN(CrashTest)
#include "crash_test.moc"
