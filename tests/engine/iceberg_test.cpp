// The files of Iceberg tables: what each commit writes, and what becomes of them after a failure.
#include "tests/support/files.h"
#include "tests/support/lake.h"
#include "tests/support/s3_server.h"

#include <QTest>

#include <random>

using namespace freshet;
using test::contentsOf;
using test::sorted;
using test::TextRows;
using test::writeFile;

namespace {

// Finds the volume's one table as another program would, with nothing asked of its writer.
std::string readingStatement(const test::Lake& lake)
{
    const QString hint = lake.files("version-hint.text").begin()->first;
    const QString path =
        QDir(lake.root()).relativeFilePath(QFileInfo(hint).path()) + "/" + contentsOf(hint);
    return "CREATE OR REPLACE ICEBERG TABLE seen CATALOG = files METADATA_FILE_PATH = '" +
           path.toStdString() + ".metadata.json'";
}

TextRows rowsInFiles(test::Lake& lake)
{
    lake.use("reader");
    lake.run(readingStatement(lake));
    TextRows rows = sorted(lake.run("SELECT * FROM seen"));
    lake.use("");
    return rows;
}

std::string numbers(int count)
{
    return "SELECT SEQ4() AS n FROM TABLE(GENERATOR(ROWCOUNT => " + std::to_string(count) + "))";
}

} // namespace

class IcebergTest : public QObject {
    Q_OBJECT

private slots:
    void filesFollowRandomChanges()
    {
        test::Lake lake;
        lake.run("CREATE ICEBERG TABLE t (n LONG, k INT) PARTITION BY (BUCKET(2, k)) "
                 "DATA_RETENTION_TIME_IN_DAYS = 0");
        lake.run("INSERT INTO t SELECT n, n % 50 FROM (" + numbers(4000) + ")");
        std::mt19937 random(7);
        for (int step = 0; step < 30; ++step) {
            const std::string k = std::to_string(random() % 50);
            const std::string changes[] = {
                "INSERT INTO t VALUES (-1, " + k + ")", "INSERT INTO t VALUES (-2, " + k + ")",
                "UPDATE t SET k = k + 1 WHERE k = " + k, "DELETE FROM t WHERE k = " + k,
                "UPDATE t SET n = n + 1 WHERE k > " + k};
            lake.run(changes[random() % std::size(changes)]);
            if (step % 10 == 4) // Long enough for retired rows to be purged.
                lake.run("CALL SYSTEM$WAIT(25, 'MINUTES')");
            if (step == 17)
                lake.restart();
            if (step % 3 == 2)
                QVERIFY(rowsInFiles(lake) == sorted(lake.run("SELECT * FROM t")));
        }
    }

    void smallChangeWritesLittle()
    {
        test::Lake lake;
        lake.run("CREATE ICEBERG TABLE t (n LONG) AS " + numbers(260'000));
        const auto before = lake.files("*.parquet");
        QCOMPARE(before.size(), 2U);
        lake.run("UPDATE t SET n = -n WHERE n IN (5, 259000)");
        qint64 added = 0;
        for (const auto& [path, size] : lake.files("*.parquet"))
            added += before.contains(path) ? 0 : size;
        QVERIFY(added > 0 && added < before.begin()->second / 50);
        lake.run(readingStatement(lake));
        QCOMPARE(lake.run("SELECT COUNT(*), SUM(n) FROM seen"),
                 lake.run("SELECT COUNT(*), SUM(n) FROM t"));
    }

    void smallFilesMergeAndOldOnesExpire()
    {
        test::Lake lake;
        lake.run("CREATE ICEBERG TABLE t (n INT)");
        for (int n = 0; n < 16; ++n)
            lake.run("INSERT INTO t VALUES (" + std::to_string(n) + ")");
        lake.run("CALL SYSTEM$WAIT(23, 'HOURS')");
        QVERIFY(lake.files("*.parquet").size() > 16);
        lake.run("CALL SYSTEM$WAIT(2, 'HOURS')");
        QVERIFY(lake.files("*.parquet").size() <= 2);
        QCOMPARE(lake.files("*-snap.avro").size(), 1U);
        QCOMPARE(rowsInFiles(lake).size(), 16U);

        const QString theirs = QFileInfo(lake.files("*.parquet").begin()->first).path() + "/notes";
        writeFile(theirs, "mine");
        lake.run("DROP ICEBERG TABLE t");
        lake.run("CALL SYSTEM$WAIT(25, 'HOURS')");
        QCOMPARE(lake.files(), (std::map<QString, qint64>{{theirs, 4}}));
    }

    void filesShowOnlyCommits()
    {
        test::Lake lake;
        lake.run("CREATE ICEBERG TABLE t (n INT) AS " + numbers(5));
        const auto before = lake.files();
        for (const char* sql : {"BEGIN", "INSERT INTO t VALUES (9)", "DELETE FROM t WHERE n = 0"})
            lake.run(sql);
        (void)lake.location("t");
        QCOMPARE(lake.files(), before);
        lake.run("ROLLBACK");
        QCOMPARE(lake.files(), before);
        for (const char* sql : {"BEGIN", "DELETE FROM t WHERE n > 0", "INSERT INTO t VALUES (7)",
                                "UPDATE t SET n = 8 WHERE n = 7", "COMMIT"})
            lake.run(sql);
        QCOMPARE(rowsInFiles(lake), (TextRows{{"0"}, {"8"}}));
    }

    void catchesUpWithAVolumeThatWasAway_data()
    {
        QTest::addColumn<bool>("reopens");
        QTest::newRow("in a minute") << false;
        QTest::newRow("on opening") << true;
    }
    void catchesUpWithAVolumeThatWasAway()
    {
        QFETCH(const bool, reopens);
        test::Lake lake;
        lake.run("CREATE ICEBERG TABLE t (n INT) AS " + numbers(5));
        QVERIFY(QDir().rename(lake.root(), lake.root() + "-away"));
        writeFile(lake.root(), "no folder");
        const client::Reply reply = lake.execute("UPDATE t SET n = 9 WHERE n = 4");
        QVERIFY(!reply.failure);
        QVERIFY(reply.notices.at(0).find("do not show it yet") != std::string::npos);
        QVERIFY(lake.execute("SELECT SYSTEM$GET_ICEBERG_TABLE_INFORMATION('t')").failure);
        lake.run("DELETE FROM t WHERE n = 0");

        QVERIFY(QFile::remove(lake.root()) && QDir().rename(lake.root() + "-away", lake.root()));
        if (reopens)
            lake.restart();
        else
            lake.run("CALL SYSTEM$WAIT(1, 'MINUTES')");
        QCOMPARE(rowsInFiles(lake), (TextRows{{"1"}, {"2"}, {"3"}, {"9"}}));
    }

    // What a crash leaves that comes after the files, and before their inventory.
    void clearsAwayAWriteThatWasCutShort()
    {
        test::Lake lake;
        lake.run("CREATE ICEBERG TABLE t (n INT) AS " + numbers(5));
        const QString inventory =
            QDir(lake.folder() / "iceberg").entryInfoList(QDir::Files).at(0).filePath();
        const QByteArray saved = contentsOf(inventory);
        lake.run("UPDATE t SET n = 9 WHERE n = 4");
        const std::size_t count = lake.files().size();
        lake.close();
        writeFile(inventory, saved);
        lake.restart();
        QCOMPARE(lake.files().size(), count);
        const TextRows rows{{"0"}, {"1"}, {"2"}, {"3"}, {"9"}};
        QCOMPARE(rowsInFiles(lake), rows);

        lake.close();
        writeFile(inventory, "damaged");
        lake.restart();
        QCOMPARE(rowsInFiles(lake), rows);
        QVERIFY(QDir(lake.root()).removeRecursively());
        (void)lake.location("t");
        QCOMPARE(rowsInFiles(lake), rows);
    }

    void mendsALostHintAndAFileThatWasCutShort()
    {
        test::Lake lake;
        lake.run("CREATE ICEBERG TABLE t (n INT) AS " + numbers(1));
        QVERIFY(QFile::remove(lake.files("version-hint.text").begin()->first));
        (void)lake.location("t");
        QCOMPARE(lake.files("version-hint.text").size(), 1U);
        writeFile(lake.files("*.parquet").begin()->first, "PAR1");
        (void)lake.location("t");
        QCOMPARE(rowsInFiles(lake), TextRows{{"0"}});
    }

    void writesNothingToAVolumeThatForbidsIt()
    {
        test::Lake lake;
        lake.runScript("CREATE ICEBERG TABLE t (n INT); DROP TABLE t;"
                       "ALTER EXTERNAL VOLUME lake SET ALLOW_WRITES = FALSE; UNDROP TABLE t;");
        const auto before = lake.files();
        const client::Reply reply = lake.execute("INSERT INTO t VALUES (1)");
        QVERIFY(reply.notices.at(0).find("ALLOW_WRITES = FALSE") != std::string::npos);
        QCOMPARE(lake.files(), before);

        const std::string pastFailSafe = "CALL SYSTEM$WAIT(9, 'DAYS');";
        lake.runScript("DROP TABLE t;" + pastFailSafe);
        QCOMPARE(lake.files(), before);
        lake.runScript("ALTER EXTERNAL VOLUME lake SET ALLOW_WRITES = TRUE;" + pastFailSafe);
        QVERIFY(!before.empty() && lake.files().empty());
    }

    void refusesDamagedFiles_data()
    {
        QTest::addColumn<QString>("pattern");
        for (const char* pattern : {"*.metadata.json", "*-snap.avro", "*-m.avro", "*.parquet"})
            QTest::newRow(pattern) << pattern;
    }
    void refusesDamagedFiles()
    {
        QFETCH(const QString, pattern);
        test::Lake lake;
        lake.run("CREATE ICEBERG TABLE t (n INT) AS " + numbers(5));
        const QString path = lake.files(pattern).begin()->first;
        writeFile(path, contentsOf(path).chopped(20));
        const std::string message =
            lake.execute(readingStatement(lake)).failure.value().description;
        QVERIFY2(message.find(QFileInfo(path).fileName().toStdString()) != std::string::npos,
                 message.c_str());
    }

    void writesAndReadsABucket()
    {
        if (test::S3Server::program().isEmpty())
            QSKIP("This needs SeaweedFS: put weed on the PATH, or install micromamba for ./dev "
                  "test.");
        const test::S3Server server;
        test::Lake lake;
        lake.run("ALTER ACCOUNT UNSET BUCKET_FOLDERS");
        lake.run("CREATE OR REPLACE EXTERNAL VOLUME lake STORAGE_LOCATIONS = ((NAME = 'main' "
                 "STORAGE_PROVIDER = 'S3COMPAT' STORAGE_BASE_URL = 's3compat://lake/tables/' "
                 "STORAGE_ENDPOINT = '" +
                 server.endpoint() + "' CREDENTIALS = (AWS_KEY_ID = '" + test::S3Server::keyId +
                 "' AWS_SECRET_KEY = '" + test::S3Server::secretKey + "')))");
        lake.run("CREATE ICEBERG TABLE t (n INT) AS " + numbers(5));
        lake.run("CALL SYSTEM$WAIT(25, 'MINUTES')"); // Unused credentials are swept meanwhile.
        QVERIFY(lake.execute("DELETE FROM t WHERE n = 2").notices.empty());
        const std::string location = lake.location("t");
        const std::string root = "s3://lake/tables/";
        QVERIFY2(location.starts_with(root), location.c_str());
        lake.run("CREATE ICEBERG TABLE seen CATALOG = files METADATA_FILE_PATH = '" +
                 location.substr(root.size()) + "'");
        QCOMPARE(sorted(lake.run("SELECT * FROM seen")), (TextRows{{"0"}, {"1"}, {"3"}, {"4"}}));
    }
};

QTEST_GUILESS_MAIN(IcebergTest)
#include "iceberg_test.moc"
