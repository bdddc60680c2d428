// Kills the program at random moments of a random workload, and compares the reopened workspace
// with a model. FRESHET_CRASH_KILLS and FRESHET_CRASH_SEED choose another run.
#include "tests/app/program.h"

#include <QTemporaryDir>
#include <QTest>

#include <array>
#include <map>
#include <random>

using namespace freshet::tests;

namespace {

constexpr int accountCount = 6;

const QString totalsDefinition =
    "CREATE OR REPLACE DYNAMIC TABLE totals TARGET_LAG = DOWNSTREAM WAREHOUSE = compute_wh AS "
    "SELECT id, SUM(balance) AS total FROM joined GROUP BY id";

const QStringList schema{
    "CREATE TABLE accounts (id INT, balance INT)",
    "INSERT INTO accounts VALUES (0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0)",
    "CREATE TABLE events (account INT, n INT)",
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
    "CREATE DYNAMIC TABLE joined TARGET_LAG = DOWNSTREAM WAREHOUSE = compute_wh AS "
    "SELECT id, balance, n FROM accounts JOIN events ON account = id",
    totalsDefinition,
    "CREATE DYNAMIC TABLE scheduled TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS "
    "SELECT account, COUNT(*) AS events, MAX(n) AS last FROM events GROUP BY account"};

struct Model {
    std::array<qint64, accountCount> balances{};
    std::array<qint64, accountCount> events{};
    std::map<QString, qint64> copies; // Each table's rows.
    QStringList totals;               // As of its last refresh.

    void refresh()
    {
        totals.clear();
        for (int id = 0; id < accountCount; ++id) {
            if (events[id] > 0)
                totals << QString("total|%1|%2").arg(id).arg(balances[id] * events[id]);
        }
    }

    [[nodiscard]] QStringList facts() const
    {
        QStringList result = totals;
        for (int id = 0; id < accountCount; ++id) {
            result << QString("balance|%1|%2").arg(id).arg(balances[id]);
            if (events[id] > 0)
                result << QString("events|%1|%2").arg(id).arg(events[id]);
        }
        for (const auto& [name, rows] : copies)
            result << QString("copy|%1|%2").arg(name).arg(rows);
        result.sort();
        return result;
    }
};

QStringList factsIn(Program& program)
{
    QStringList result = program.query("SELECT 'total', id, total FROM totals");
    result << program.query("SELECT 'balance', id, balance FROM accounts")
           << program.query("SELECT 'events', account, COUNT(*) FROM events GROUP BY account");
    for (const QString& row : program.query("SHOW TERSE TABLES LIKE 'COPY%'"))
        result << program.query(
            QString("SELECT 'copy', '%1', COUNT(*) FROM %1").arg(row.section('|', 1, 1)));
    result.sort();
    return result;
}

// Statements that take effect together, with the last of them.
struct Step {
    QStringList statements;
    Model after;
};

class Workload {
public:
    explicit Workload(unsigned seed) : m_random(seed) {}

    int below(int limit) { return static_cast<int>(m_random() % limit); }

    Step next(const Model& before)
    {
        Step step{{}, before};
        const int kind = below(12);
        if (kind < 3) {
            change(step);
        } else if (kind < 6) {
            transaction(step, before);
        } else if (kind < 8) {
            copyRenameOrDrop(step);
        } else if (kind < 9) {
            step.statements << "CALL SYSTEM$WAIT(1, 'MINUTES')";
        } else {
            step.statements << (kind < 11 ? "ALTER DYNAMIC TABLE totals REFRESH"
                                          : totalsDefinition);
            step.after.refresh();
        }
        return step;
    }

private:
    void change(Step& step)
    {
        const int id = below(accountCount);
        if (below(3) == 0) {
            const int amount = 1 + below(100);
            step.statements << QString("UPDATE accounts SET balance = balance + %1 WHERE id >= %2")
                                   .arg(amount)
                                   .arg(id);
            for (int other = id; other < accountCount; ++other)
                step.after.balances[other] += amount;
        } else if (step.after.events[id] > 15'000) {
            step.statements << QString("DELETE FROM events WHERE account = %1").arg(id);
            step.after.events[id] = 0;
        } else {
            // The largest span several of DuckDB's row groups, which it commits another way.
            const int rows = 1 + below(below(10) == 0 ? 300'000 : 10'000);
            step.statements << QString("INSERT INTO events SELECT %1, SEQ8() "
                                       "FROM TABLE(GENERATOR(ROWCOUNT => %2))")
                                   .arg(id)
                                   .arg(rows);
            step.after.events[id] += rows;
        }
    }

    void transaction(Step& step, const Model& before)
    {
        step.statements << "BEGIN";
        for (int count = 2 + below(3); count > 0; --count)
            change(step);
        const bool commits = below(4) > 0;
        step.statements << (commits ? "COMMIT" : "ROLLBACK");
        if (!commits)
            step.after = before;
    }

    void copyRenameOrDrop(Step& step)
    {
        auto& copies = step.after.copies;
        const QString name = QString("COPY%1").arg(below(4));
        const QString other = QString("COPY%1").arg(below(4));
        if (!copies.contains(name) || below(2) == 0) {
            const int id = below(accountCount);
            step.statements << QString("CREATE OR REPLACE TABLE %1 AS "
                                       "SELECT * FROM events WHERE account = %2")
                                   .arg(name)
                                   .arg(id);
            copies[name] = step.after.events[id];
            return;
        }
        if (copies.emplace(other, copies[name]).second)
            step.statements << QString("ALTER TABLE %1 RENAME TO %2").arg(name, other);
        else
            step.statements << "DROP TABLE " + name;
        copies.erase(name);
    }

    std::mt19937 m_random;
};

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QStringList arguments() const
    {
        return {"sql",           "-w",
                m_folder.path(), "--format=jsonl",
                "--keep-going",  "--simulate-clock=2026-01-01T00:00:00Z"};
    }

    // Works until the deadline, and kills the program in whatever statement it then is.
    void workAndKill(Program& program, Workload& workload, QDeadlineTimer deadline)
    {
        while (program.state() != QProcess::NotRunning) {
            const Step step = workload.next(m_acknowledged);
            for (const QString& statement : step.statements) {
                const bool isLast = &statement == &step.statements.back();
                m_lastSent = statement;
                m_inDoubt = isLast ? step.after : m_acknowledged;
                program.write(statement.toUtf8() + ";\n");
                std::optional<QJsonObject> reply = program.reply(deadline);
                if (!reply) {
                    QCOMPARE(program.state(), QProcess::Running);
                    ++m_killsIn[statement.section(' ', 0, 0)];
                    program.kill();
                    program.waitForFinished(patienceMs);
                    reply = program.reply(); // One that was on its way counts.
                }
                QVERIFY2(!reply || !reply->contains("error"),
                         qPrintable(statement + ": " +
                                    reply.value_or(QJsonObject())["error"].toString()));
                if (reply)
                    m_acknowledged = m_inDoubt;
                if (program.state() == QProcess::NotRunning)
                    return;
            }
        }
    }

    void compareWithModel(Program& program)
    {
        const QStringList found = factsIn(program);
        if (found == m_inDoubt.facts())
            m_acknowledged = m_inDoubt;
        m_inDoubt = m_acknowledged;
        QVERIFY2(
            found == m_acknowledged.facts(),
            qPrintable(QString("after %1\nfound    %2\nexpected %3")
                           .arg(m_lastSent, found.join(' '), m_acknowledged.facts().join(' '))));
    }

    QTemporaryDir m_folder;
    Model m_acknowledged;
    Model m_inDoubt; // What the statement that was killed would have left.
    QString m_lastSent;
    QMap<QString, int> m_killsIn;

private slots:
    void cleanupTestCase() { qInfo() << "killed in" << m_killsIn; }

    void everyAcknowledgedStatementSurvivesAndNoHalfOne()
    {
        const Outcome created = run(arguments(), schema.join(";\n").toUtf8());
        QVERIFY2(created.status == 0, qPrintable(created.output + created.errors));

        const int kills = setting("FRESHET_CRASH_KILLS", 15);
        Workload workload(setting("FRESHET_CRASH_SEED", 1));
        for (int round = 0; round <= kills; ++round) {
            Program program(arguments());
            program.start();
            compareWithModel(program);
            // The repair that verify makes, on the real clock, leaves the simulated one alone.
            QCOMPARE(program.query("SELECT CURRENT_DATE"), QStringList("2026-01-01"));
            if (round == kills || QTest::currentTestFailed())
                return;
            workAndKill(program, workload, QDeadlineTimer(workload.below(800), Qt::PreciseTimer));
            if (QTest::currentTestFailed())
                return;

            // Recovery must survive a kill too.
            if (workload.below(3) == 0) {
                Program recovering(arguments());
                recovering.start();
                recovering.waitForFinished(workload.below(200));
            }
            const Outcome verified = run({"verify", "-w", m_folder.path()});
            QVERIFY2(verified.status == 0 && verified.errors.startsWith("3 OK"),
                     qPrintable("after " + m_lastSent + '\n' + verified.output + verified.errors));
        }
    }
};

QTEST_GUILESS_MAIN(CrashTest)
#include "crash_test.moc"
