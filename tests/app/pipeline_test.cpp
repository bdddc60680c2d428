// One pipeline, built as dynamic tables and as streams with tasks, must agree with itself under
// random changes and kills. FRESHET_CRASH_KILLS and FRESHET_CRASH_SEED choose another run.
#include "tests/app/program.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace freshet::tests;

namespace {

constexpr const char* pipelines = R"(
ALTER DATABASE freshet SET DATA_RETENTION_TIME_IN_DAYS = 0;
CREATE OR REPLACE TRANSIENT SCHEMA public;
CREATE TABLE shops (id INT, region INT, motto TEXT);
CREATE TABLE sales (id INT AUTOINCREMENT, shop INT, amount INT);
CREATE TABLE refunds (shop INT, amount INT);
INSERT INTO shops SELECT SEQ4(), SEQ4() % 3, NULL FROM TABLE(GENERATOR(ROWCOUNT => 6));
INSERT INTO sales (shop, amount) VALUES (0, 5), (0, 5), (1, NULL);
CREATE VIEW takings AS
SELECT region, amount FROM shops
JOIN (SELECT shop, amount FROM sales UNION ALL SELECT shop, -amount FROM refunds) ON shop = id
WHERE amount IS DISTINCT FROM 3;

CREATE DYNAMIC TABLE declared_lines TARGET_LAG = DOWNSTREAM WAREHOUSE = compute_wh AS
SELECT * FROM takings;
CREATE DYNAMIC TABLE declared_totals TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS
SELECT region, COUNT(*) AS n, SUM(ZEROIFNULL(amount)) AS total FROM declared_lines GROUP BY region;

CREATE TABLE lines (id TEXT, region INT, amount INT);
CREATE TABLE totals (region INT, n INT, total INT);
CREATE TABLE receipts (id INT);
CREATE TABLE echo (region INT, total INT);
CREATE STREAM new_takings ON VIEW takings SHOW_INITIAL_ROWS = TRUE;
CREATE STREAM new_lines ON TABLE lines;
CREATE STREAM new_sales ON TABLE sales APPEND_ONLY = TRUE SHOW_INITIAL_ROWS = TRUE;
CREATE STREAM new_totals ON DYNAMIC TABLE declared_totals SHOW_INITIAL_ROWS = TRUE;
CREATE TASK keep_lines WAREHOUSE = compute_wh SCHEDULE = '30 SECONDS' AS
MERGE INTO lines l
USING (SELECT * FROM new_takings WHERE METADATA$ACTION = 'INSERT' OR NOT METADATA$ISUPDATE) c
ON l.id = c.METADATA$ROW_ID
WHEN MATCHED AND c.METADATA$ACTION = 'DELETE' THEN DELETE
WHEN MATCHED THEN UPDATE SET region = c.region, amount = c.amount
WHEN NOT MATCHED THEN INSERT VALUES (c.METADATA$ROW_ID, c.region, c.amount);
CREATE TASK keep_totals AFTER keep_lines WHEN SYSTEM$STREAM_HAS_DATA('new_lines') AS
MERGE INTO totals t
USING (SELECT region, SUM(sign) AS n, SUM(sign * ZEROIFNULL(amount)) AS total
       FROM (SELECT *, IFF(METADATA$ACTION = 'INSERT', 1, -1) AS sign FROM new_lines)
       GROUP BY region) c
ON t.region = c.region
WHEN MATCHED AND t.n + c.n = 0 THEN DELETE
WHEN MATCHED THEN UPDATE SET n = t.n + c.n, total = t.total + c.total
WHEN NOT MATCHED THEN INSERT VALUES (c.region, c.n, c.total);
CREATE TASK keep_receipts WAREHOUSE = compute_wh WHEN SYSTEM$STREAM_HAS_DATA('new_sales') AS
INSERT INTO receipts SELECT id FROM new_sales;
SELECT SYSTEM$TASK_DEPENDENTS_ENABLE('keep_lines'), SYSTEM$TASK_DEPENDENTS_ENABLE('keep_receipts');
)";

// Two statements read one stream in a transaction, which a kill may cut anywhere.
const QStringList echoTotals{
    "BEGIN",
    "DELETE FROM echo WHERE region IN (SELECT region FROM new_totals WHERE METADATA$ACTION = "
    "'DELETE')",
    "INSERT INTO echo SELECT region, total FROM new_totals WHERE METADATA$ACTION = 'INSERT'",
    "COMMIT"};

class Workload {
public:
    explicit Workload(unsigned seed) : m_random(seed) {}

    int below(int limit) { return static_cast<int>(m_random() % limit); }

    QStringList next()
    {
        const int kind = below(10);
        if (kind < 4)
            return {change()};
        if (kind < 6)
            return {"BEGIN", change(), change(), below(3) > 0 ? "COMMIT" : "ROLLBACK"};
        if (kind < 7)
            return echoTotals;
        return {QString("CALL SYSTEM$WAIT(%1)").arg(10 + below(40))};
    }

private:
    QString change()
    {
        constexpr const char* changes[] = {
            // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
            "INSERT INTO sales (shop, amount) SELECT (SEQ4() + %1) % 7, NULLIF(SEQ4() % 9, %2) "
            "FROM TABLE(GENERATOR(ROWCOUNT => 1%100))",
            "INSERT INTO sales (shop, amount) VALUES (%1, %2), (%1, %2)",
            "UPDATE sales SET amount = 8 - amount WHERE id % 7 = %1 OR shop = %2",
            "UPDATE sales SET shop = %1 WHERE id % 7 = %2",
            "DELETE FROM sales WHERE id % 7 = %1 OR amount = %2",
            "INSERT INTO refunds VALUES (%1, %2)",
            "DELETE FROM refunds WHERE shop = %1 OR amount = %2",
            "UPDATE shops SET region = %1 % 4 WHERE id = %2",
            "UPDATE shops SET motto = '%1' WHERE id <> %2",
            "MERGE INTO shops USING (SELECT %1 AS k) ON id = k WHEN MATCHED THEN DELETE "
            "WHEN NOT MATCHED THEN INSERT VALUES (k, %2 % 4, NULL)"};
        QString text = changes[below(std::size(changes))];
        const QString first = QString::number(below(7));
        return text.replace("%1", first).replace("%2", QString::number(below(7)));
    }

    std::mt19937 m_random;
};

} // namespace

class PipelineTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QStringList arguments() const
    {
        return {"sql", "-w", m_folder.path(), "--format=jsonl",
                "--simulate-clock=2026-01-01T00:00:00Z"};
    }

    // Works until the deadline, and kills the program in whatever statement it then is.
    void workAndKill(Program& program, Workload& workload, QDeadlineTimer deadline)
    {
        while (true) {
            for (const QString& statement : workload.next()) {
                program.write(statement.toUtf8() + ";\n");
                const std::optional<QJsonObject> reply = program.reply(deadline);
                if (!reply) {
                    QCOMPARE(program.state(), QProcess::Running);
                    ++m_killsIn[statement.section(' ', 0, 0)];
                    return;
                }
                QVERIFY2(!reply->contains("error"),
                         qPrintable(statement + ": " + (*reply)["error"].toString()));
            }
        }
    }

    static void compare(Program& program)
    {
        program.query("CALL SYSTEM$WAIT(65)");
        for (const QString& statement : echoTotals)
            program.query(statement);
        const auto rows = [&](const QString& query) {
            return program.query(query + " ORDER BY ALL");
        };
        const QString grouped = "SELECT region, amount, COUNT(*) FROM %1 GROUP BY ALL";
        QCOMPARE(rows(grouped.arg("lines")), rows(grouped.arg("declared_lines")));
        QCOMPARE(rows("SELECT * FROM totals"), rows("SELECT * FROM declared_totals"));
        QCOMPARE(rows("SELECT * FROM echo"), rows("SELECT region, total FROM declared_totals"));
        // Each sale has one receipt, also if it was changed or deleted before the task saw it.
        QCOMPARE(rows("SELECT id FROM receipts"),
                 rows("SELECT id FROM sales CHANGES(INFORMATION => APPEND_ONLY) AT(STREAM => "
                      "'untouched') UNION ALL SELECT id FROM sales AT(STREAM => 'untouched')"));
        QCOMPARE(rows("SELECT id FROM sales EXCEPT SELECT id FROM receipts"), QStringList());
        QCOMPARE(rows("SELECT error_message FROM SNOWFLAKE.ACCOUNT_USAGE.TASK_HISTORY WHERE state "
                      "LIKE 'FAILED%'"),
                 QStringList());
    }

    QTemporaryDir m_folder;
    QMap<QString, int> m_killsIn;

private slots:
    void cleanupTestCase() { qInfo() << "killed in" << m_killsIn; }

    void streamsAndTasksAgreeWithDynamicTables()
    {
        const Outcome created =
            run(arguments(), QByteArray(pipelines) + "CREATE STREAM untouched ON TABLE sales;");
        QVERIFY2(created.status == 0, qPrintable(created.output + created.errors));

        const int kills = setting("FRESHET_CRASH_KILLS", 9);
        Workload workload(setting("FRESHET_CRASH_SEED", 1));
        for (int round = 0; round <= kills && !QTest::currentTestFailed(); ++round) {
            // With no retention, only the streams keep this from purging what they have yet to
            // give.
            if (round % 3 == 2) {
                const Outcome compacted =
                    run({"compact", "-w", m_folder.path(), arguments().last()});
                QVERIFY2(compacted.status == 0, qPrintable(compacted.errors));
            }
            Program program(arguments());
            program.start();
            // Between comparisons, changes pile up across kills.
            if (round % 3 == 0 || round == kills)
                compare(program);
            else
                QCOMPARE(program.query("SELECT 1"), QStringList{"1"});
            if (round < kills && !QTest::currentTestFailed())
                workAndKill(program, workload,
                            QDeadlineTimer(workload.below(900), Qt::PreciseTimer));
        }
    }
};

QTEST_GUILESS_MAIN(PipelineTest)
#include "pipeline_test.moc"
