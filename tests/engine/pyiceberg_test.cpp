// PyIceberg reads what Freshet wrote, and Freshet what PyIceberg wrote.
#include "tests/support/lake.h"
#include "tests/support/python.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace freshet;
using test::sorted;
using test::TextRows;

namespace {

QJsonDocument askPeer(const QStringList& arguments, const QJsonArray& input = {})
{
    QProcess peer;
    peer.start(test::pythonOf("iceberg"), QStringList{"-B", "engine/iceberg_peer.py"} + arguments);
    peer.write(QJsonDocument(input).toJson());
    peer.closeWriteChannel();
    if (!peer.waitForFinished(600'000) || peer.exitCode() != 0)
        throw std::runtime_error(peer.readAllStandardError().toStdString());
    return QJsonDocument::fromJson(peer.readAllStandardOutput());
}

// States of tables, which PyIceberg reads all at the end, since it is slow to start.
class Comparison {
public:
    explicit Comparison(test::Lake& lake) : m_lake(lake) {}

    void add(const std::string& table, const std::string& filter = {})
    {
        m_requests.append(
            QJsonObject{{"location", m_lake.location(table).c_str()}, {"filter", filter.c_str()}});
        m_expected.push_back(
            m_lake.run("SELECT * FROM " + table + (filter.empty() ? "" : " WHERE " + filter)));
    }

    void check() const
    {
        const QJsonArray answers = askPeer({"read"}, m_requests).array();
        QCOMPARE(answers.size(), m_requests.size());
        for (qsizetype i = 0; i < answers.size(); ++i) {
            TextRows rows;
            for (const auto row : answers[i].toArray()) {
                rows.emplace_back();
                for (const auto value : row.toArray())
                    rows.back().push_back(value.toString().toStdString());
            }
            QVERIFY2(sorted(rows) == sorted(m_expected[i]),
                     QJsonDocument(QJsonArray{m_requests[i], answers[i]}).toJson().left(2000));
        }
    }

private:
    test::Lake& m_lake;
    QJsonArray m_requests;
    std::vector<TextRows> m_expected;
};

} // namespace

class PyIcebergTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { FRESHET_NEEDS_PYTHON(test::pythonOf("iceberg")); }

    void readsWhatFreshetWrote()
    {
        test::Lake lake;
        Comparison comparison(lake);
        for (const char* sql :
             {"CREATE ICEBERG TABLE t (id INT PRIMARY KEY, name STRING, price DECIMAL(9, 2))",
              // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
              "INSERT INTO t SELECT SEQ4(), 'n' || SEQ4(), SEQ4() / 4 FROM "
              "TABLE(GENERATOR(ROWCOUNT => 50))",
              "UPDATE t SET name = 'zażółć' WHERE id IN (3, 40)", "DELETE FROM t WHERE id % 10 = 7",
              "MERGE INTO t USING (SELECT 3 AS id UNION ALL SELECT 99) s ON t.id = s.id WHEN "
              "MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT (id) VALUES (s.id)",
              "ALTER ICEBERG TABLE t RENAME COLUMN name TO title",
              "ALTER ICEBERG TABLE t ALTER COLUMN id SET DATA TYPE LONG",
              "ALTER ICEBERG TABLE t DROP COLUMN price",
              "ALTER ICEBERG TABLE t ADD COLUMN price STRING",
              "ALTER ICEBERG TABLE t ADD COLUMN stock INT DEFAULT 5", "DELETE FROM t WHERE id > 9",
              "TRUNCATE TABLE t"}) {
            lake.run(sql);
            comparison.add("t");
        }

        lake.run(
            "CREATE ICEBERG TABLE p (i INT, l LONG, d DECIMAL(20, 2), s STRING, b BINARY, "
            "day DATE, ts TIMESTAMP, tz TIMESTAMP_LTZ, t TIME, yes BOOLEAN, f FLOAT, g DOUBLE) "
            "PARTITION BY (BUCKET(4, i), TRUNCATE(10, l), BUCKET(5, d), TRUNCATE(100, d), "
            "BUCKET(7, s), TRUNCATE(2, s), BUCKET(3, b), YEAR(day), BUCKET(3, day), HOUR(ts), "
            "MONTH(tz), yes, day, tz, t)");
        lake.run(
            "INSERT INTO p SELECT n, n * 7, n * -1.25, 'żół' || n, TO_BINARY(n::STRING, "
            "'UTF-8'), DATE '1970-01-01' + n * 200, DATEADD(MINUTE, n * 45, '1970-01-01'::"
            "TIMESTAMP), DATEADD(DAY, n * 20, '1970-01-01'::TIMESTAMP_LTZ), '10:11:12', n > 0, "
            "n + 0.5, n + 0.25 FROM (SELECT SEQ4() % 4 - 2 AS n FROM "
            "TABLE(GENERATOR(ROWCOUNT => 16)))");
        lake.run("INSERT INTO p (i) VALUES (NULL)");
        lake.run("DELETE FROM p WHERE i = 1");
        for (const char* filter : {"", "I = -1", "L < -7", "S = 'żół0'", "D > 1.25", "I IS NULL",
                                   "DAY < '1970-01-01'", "TS >= '1969-12-31T23:15:00'"})
            comparison.add("p", filter);

        lake.run("CREATE ICEBERG TABLE days PARTITION BY (DAY(ts)) AS SELECT SEQ4() AS n, "
                 "DATEADD(HOUR, SEQ4() * 5, '2026-01-01'::TIMESTAMP) AS ts FROM "
                 "TABLE(GENERATOR(ROWCOUNT => 20))");
        lake.run("CREATE DYNAMIC ICEBERG TABLE sums TARGET_LAG = '1 minute' WAREHOUSE = compute_wh "
                 "AS SELECT n % 6 AS k, SUM(n) AS total FROM days GROUP BY k");
        lake.run("DELETE FROM days WHERE n IN (1, 13)");
        lake.run("ALTER DYNAMIC TABLE sums REFRESH");
        comparison.add("days");
        comparison.add("sums");
        comparison.check();
    }

    void freshetReadsWhatItWrote()
    {
        test::Lake lake;
        const QJsonObject states = askPeer({"write", lake.root()}).object();
        const auto path = [&](const char* state) {
            return "'" + states[state].toString().toStdString() + "'";
        };
        const auto created = [&](const char* state) {
            lake.run("CREATE OR REPLACE ICEBERG TABLE t CATALOG = files METADATA_FILE_PATH = " +
                     path(state));
            return sorted(lake.run("SELECT * FROM t"));
        };
        const auto refreshed = [&](const char* state) {
            lake.run("ALTER ICEBERG TABLE t REFRESH " + path(state));
            return sorted(lake.run("SELECT * FROM t"));
        };
        const std::vector<std::string> ant{"1", "ant", "x"};
        const std::vector<std::string> bee{"2", "bee", "y"};
        const std::vector<std::string> cat{"3", "cat", "NULL"};
        QCOMPARE(created("empty"), TextRows());
        QCOMPARE(refreshed("first"), (TextRows{ant, bee, bee}));
        QCOMPARE(refreshed("appended"), (TextRows{ant, bee, bee, cat}));
        lake.run(
            "CREATE DYNAMIC TABLE ids TARGET_LAG = DOWNSTREAM WAREHOUSE = compute_wh AS SELECT "
            "id FROM t");
        QCOMPARE(refreshed("deleted"), (TextRows{bee, bee, cat}));
        QVERIFY(lake.run("ALTER DYNAMIC TABLE ids REFRESH")[0][1].find(
                    R"("insertedRows":0,"copiedRows":0,"deletedRows":1)") != std::string::npos);
        // The new OLD is another field than the one that was dropped.
        const TextRows evolved{
            {"1099511627776", "dog", "new"}, {"2", "bee", "NULL"}, {"2", "bee", "NULL"}, cat};
        QCOMPARE(refreshed("evolved"), evolved);
        QCOMPARE(lake.run("SELECT MIN(animal) FROM t")[0][0], "bee");
        QVERIFY(lake.execute("ALTER ICEBERG TABLE t REFRESH " + path("typed"))
                    .failure.value()
                    .description.find("of another table") != std::string::npos);
        QCOMPARE(created("evolved"), evolved);

        QCOMPARE(created("partitioned").size(), 6U);
        QCOMPARE(refreshed("positions"),
                 (TextRows{{"1", "a"}, {"1", "b"}, {"2", "a"}, {"2", "b"}, {"NULL", "a"}}));
        QCOMPARE(refreshed("equalities"), (TextRows{{"1", "b"}, {"2", "a"}, {"2", "b"}}));
        const TextRows again{{"1", "a"}, {"1", "b"}, {"2", "a"}, {"2", "b"}};
        QCOMPARE(refreshed("again"), again);
        QCOMPARE(created("again"), again);

        QCOMPARE(created("adopted"), (TextRows{{"1", "one"}}));
        QCOMPARE(created("typed").front(), std::vector<std::string>(11, "NULL"));
        QCOMPARE(lake.run("SELECT * EXCLUDE (c9, c10), TO_JSON(c9), TO_JSON(c10) FROM t WHERE c0"),
                 (TextRows{{"true", "0.5", "-1234567890123456789012345678.90", "2026-03-04",
                            "05:06:07", "2026-03-04 05:06:07.008", "2026-03-04 05:06:07.008 +0000",
                            "FF00", "6162", R"({"across":1,"tags":["p",null]})", R"({"k":5})"}}));
    }
};

QTEST_GUILESS_MAIN(PyIcebergTest)
#include "pyiceberg_test.moc"
