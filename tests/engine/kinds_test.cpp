// What takes many statements or several threads to show of the kinds of table.
#include "engine/catalog/store.h"
#include "engine/session/compact.h"
#include "engine/session/workspace.h"
#include "engine/storage/duck.h"
#include "tests/support/engine.h"

#include <QTest>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <random>
#include <thread>

using namespace freshet;
using test::sorted;

namespace {

class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}
    int below(int limit) { return static_cast<int>(m_engine() % static_cast<unsigned>(limit)); }
    std::string among(const std::vector<std::string>& choices)
    {
        return choices[m_engine() % choices.size()];
    }

private:
    std::mt19937 m_engine;
};

std::string someCondition(Dice& dice)
{
    const auto one = [&] {
        const std::string n = std::to_string(dice.below(5));
        return dice.among({"a > 1", "a > " + n, "a >= " + n, n + " < a", "a = " + n, "a < " + n,
                           "a IN (2, " + n + ")", "a BETWEEN " + n + " AND 4", "a IS NOT NULL",
                           "b IN ('x', 'y')", "b = 'x'", "b <> 'x'", "b IS NULL", "c > 2.5",
                           "NOT a > 1", "1 = 0", "TRUE"});
    };
    const std::string first = one();
    const std::string second = one();
    return dice.among({first, "a > 1 AND " + first, "b IN ('x', 'y') AND " + first,
                       first + " AND " + second, "(" + first + " OR " + second + ")"});
}

// With {0} for the table.
std::string someQuery(Dice& dice)
{
    const std::string rows = " FROM {0} WHERE " + someCondition(dice);
    const std::string key = dice.among({"a", "b", "a, b", "a % 2", "UPPER(b)", "'same'"});
    const std::string measures =
        dice.among({"COUNT(*)", "SUM(c), COUNT(c)", "AVG(c)", "MIN(c), MAX(c)", "SUM(a)",
                    "COUNT(DISTINCT a)", "SUM(c) + COUNT(*)", "MAX(c * 2)"});
    const std::string grouped = "SELECT " + key + ", " + measures + rows + " GROUP BY " + key;
    return dice.among({grouped, grouped, grouped + " HAVING COUNT(*) > 1",
                       "SELECT " + measures + rows, "SELECT a, c * 2" + rows, "SELECT *" + rows,
                       "SELECT DISTINCT b" + rows,
                       "SELECT a FROM {0} o WHERE c > (SELECT AVG(c)" + rows + " AND a = o.a)",
                       "WITH w AS (SELECT a, SUM(c) AS s" + rows +
                           " GROUP BY a) SELECT * FROM w LEFT JOIN w v ON v.s < w.s"});
}

std::string someChange(Dice& dice)
{
    const std::string a = dice.among({"0", "1", "2", "3", "4", "NULL"});
    const std::string b = dice.among({"'x'", "'y'", "'z'", "NULL"});
    const std::string c = dice.among({"1.25", "2.5", "7", "NULL"});
    const std::string insert = fmt::format(
        "INSERT INTO {{0}} VALUES ({0}, {1}, {2}), (2, {1}, 3), ({0}, 'x', {2})", a, b, c);
    return dice.among({insert, insert, insert, "DELETE FROM {0} WHERE a = " + a,
                       "UPDATE {0} SET c = " + c + " WHERE b = " + b});
}

std::int64_t bytesOf(const std::filesystem::path& folder, std::string_view prefix)
{
    std::int64_t bytes = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().filename().string().starts_with(prefix))
            bytes += static_cast<std::int64_t>(entry.file_size());
    }
    return bytes;
}

std::int64_t countInFile(const test::Engine& closed, const std::string& query)
{
    storage::Database database(closed.folder() / "data.duckdb");
    return asInteger(storage::Link(database).query(query)[0][0]);
}

} // namespace

class KindsTest : public QObject {
    Q_OBJECT

private slots:
    // The twin has the same rows, and no views.
    void viewsChangeNoResult()
    {
        const std::vector<std::string> views{
            "SELECT a, b, c, c * 2 AS twice FROM {0} WHERE a > 1",
            "SELECT a, c FROM {0} WHERE b IN ('x', 'y')",
            // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
            "SELECT a, b, COUNT(*) AS n, SUM(c) AS s, COUNT(c) AS k, MIN(c) AS l, MAX(c) AS h FROM "
            "{0} "
            "WHERE a IS NOT NULL GROUP BY a, b",
            "SELECT b, AVG(c) AS mean, COUNT(*) AS n FROM {0} GROUP BY b",
            "SELECT COUNT(*) AS n, SUM(a) AS s FROM {0} WHERE a > 1",
            "SELECT DISTINCT b FROM {0} WHERE a >= 1 OR c > 2.5"};
        const auto on = [](const std::string& sql, const char* table) {
            return fmt::format(fmt::runtime(sql), table);
        };
        test::Engine engine;
        const auto both = [&](const std::string& sql) {
            engine.run(on(sql, "t"));
            engine.run(on(sql, "twin"));
        };
        both("CREATE TABLE {0} (a INT, b VARCHAR, c NUMBER(6,2))");
        for (std::size_t i = 0; i < views.size(); ++i)
            engine.run(fmt::format("CREATE MATERIALIZED VIEW m{} AS {}", i, on(views[i], "t")));

        Dice dice(qEnvironmentVariableIntValue("FRESHET_SEED"));
        int rewritten = 0;
        int asked = 0;
        for (int round = 0; round < 24; ++round) {
            const bool open = round % 4 == 3;
            if (open)
                engine.run("BEGIN");
            if (round > 0)
                both(someChange(dice));
            if (!open && dice.below(2) == 0)
                engine.run("CALL SYSTEM$WAIT(61)");
            const std::size_t view = static_cast<std::size_t>(round) % views.size();
            QCOMPARE(sorted(engine.run(fmt::format("SELECT * FROM m{}", view))),
                     sorted(engine.run(on(views[view], "twin"))));
            for (int i = 0; i < 12; ++i, ++asked) {
                const std::string query = someQuery(dice);
                QVERIFY2(sorted(engine.run(on(query, "t"))) ==
                             sorted(engine.run(on(query, "twin"))),
                         on(query, "t").c_str());
                rewritten += std::ranges::any_of(
                    engine.run("EXPLAIN " + on(query, "t")),
                    [](const auto& step) { return step.back().starts_with("FRESHET.PUBLIC.M"); });
            }
            if (open)
                engine.run(dice.among({"COMMIT", "ROLLBACK"}));
        }
        QVERIFY2(rewritten > asked / 5, std::to_string(rewritten).c_str());
    }

    void keysHoldAgainstOtherSessions()
    {
        const QTemporaryDir folder;
        client::LocalEngine engine({folder.path().toStdU16String(), test::Engine::start});
        for (const char* table : {"parents (id INT PRIMARY KEY)",
                                  "children (id INT PRIMARY KEY, parent INT REFERENCES parents)"})
            QVERIFY(
                !engine.connect()->execute({std::string("CREATE HYBRID TABLE ") + table}).failure);
        std::atomic<int> refused = 0;
        std::atomic<int> failed = 0;
        std::vector<std::thread> threads;
        for (unsigned seed = 0; seed < 3; ++seed) {
            threads.emplace_back([&, seed] {
                const auto session = engine.connect();
                Dice dice(seed);
                for (int i = 0; i < 50; ++i) {
                    const int id = dice.below(4);
                    const int parent = dice.below(3);
                    const client::Reply reply = session->execute({dice.among(
                        {fmt::format("INSERT INTO parents VALUES ({})", parent),
                         fmt::format("INSERT INTO children VALUES ({}, {})", id, parent),
                         fmt::format("DELETE FROM parents WHERE id = {}", parent),
                         fmt::format("DELETE FROM children WHERE id = {}", id)})});
                    if (reply.failure)
                        ++(reply.failure->description.find(" key ") != std::string::npos ? refused
                                                                                         : failed);
                    const client::Reply broken = session->execute(
                        {"SELECT id FROM parents GROUP BY id HAVING COUNT(*) > 1 UNION ALL "
                         "SELECT id FROM children GROUP BY id HAVING COUNT(*) > 1 UNION ALL "
                         "SELECT id FROM children WHERE parent NOT IN (SELECT id FROM parents)"});
                    failed += broken.failure || !broken.result.rows.empty() ? 1 : 0;
                }
            });
        }
        for (std::thread& thread : threads)
            thread.join();
        QCOMPARE(failed.load(), 0);
        QVERIFY(refused > 10);
    }

    void aDeadlockFailsOneStatementAtOnce()
    {
        test::Engine engine;
        engine.runScript("CREATE TABLE a (n INT); CREATE TABLE b (n INT);");
        const std::array sessions{engine.connect(), engine.connect()};
        for (const int i : {0, 1}) {
            for (const char* sql :
                 {"ALTER SESSION SET LOCK_TIMEOUT = 20", "BEGIN",
                  i == 0 ? "INSERT INTO a VALUES (1)" : "INSERT INTO b VALUES (1)"})
                test::rowsOf(*sessions.at(i), sql);
        }
        std::array<std::string, 2> failures;
        const auto cross = [&](int i) {
            const client::Reply reply = sessions.at(i)->execute(
                {i == 0 ? "INSERT INTO b VALUES (1)" : "INSERT INTO a VALUES (1)"});
            failures.at(i) = reply.failure ? reply.failure->error.message : "";
            (void)sessions.at(i)->execute({"COMMIT"});
        };
        std::thread other(cross, 0);
        cross(1);
        other.join();
        std::ranges::sort(failures);
        QVERIFY2(failures[0].empty() && failures[1].starts_with("deadlock"), failures[1].c_str());
        // Its transaction stayed open, and kept its first row.
        QCOMPARE(
            engine.run("SELECT COUNT(*) FROM (SELECT n FROM a UNION ALL SELECT n FROM b)")[0][0],
            "3");
    }

    void aCrashedTemporaryTableLeavesTheClockAlone()
    {
        test::Engine engine;
        engine.run("CREATE TEMPORARY TABLE scratch AS SELECT 1 AS n");
        const QTemporaryDir folder;
        engine.run("CALL SYSTEM$FRESHET_BACKUP('" + folder.path().toStdString() + "')");
        const std::filesystem::path crashed = folder.path().toStdU16String();
        (void)session::Workspace(crashed, std::nullopt, false);
        const session::Workspace reopened(crashed, test::Engine::start, false);
        QVERIFY(reopened.clock().now() == test::Engine::start);
        for (const auto& table :
             reopened.store().snapshot()->catalog->liveObjects(catalog::Kind::Table))
            QVERIFY(table->builtIn);
    }

    void steadyUpdatesStopGrowing()
    {
        test::Engine engine;
        engine.run("CALL SYSTEM$FRESHET_SET('HISTORY_RETENTION_DAYS', 1)");
        engine.run("ALTER DATABASE freshet SET DATA_RETENTION_TIME_IN_DAYS = 0");
        const std::string rows = "AS SELECT SEQ4(), RANDOM() FROM TABLE(GENERATOR(ROWCOUNT => ";
        engine.run("CREATE TRANSIENT TABLE passing (id INT, n INT) " + rows + "30000))");
        engine.run("CREATE HYBRID TABLE keyed (id INT PRIMARY KEY, n INT) " + rows + "2000))");
        engine.run("CREATE MATERIALIZED VIEW few AS SELECT * FROM passing WHERE id < 1000");
        engine.run(
            "CREATE TRANSIENT DYNAMIC TABLE total TARGET_LAG = '2 hours' WAREHOUSE = compute_wh "
            "AS SELECT COUNT_IF(n > 0) AS n FROM passing");
        struct Size {
            std::int64_t data = 0;
            std::int64_t history = 0;
            std::int64_t journal = 0;
        };
        const auto largestOver = [&](int rounds) {
            Size most;
            for (int round = 1; round <= rounds; ++round) {
                for (const char* table : {"passing", "keyed"})
                    engine.run(fmt::format("UPDATE {} SET n = -n", table));
                engine.run("CREATE OR REPLACE TRANSIENT TABLE scrap AS SELECT '" +
                           std::string(20'000, 'x') + "' AS n");
                engine.run("CALL SYSTEM$WAIT(2, 'HOURS')");
                most.data = std::max(most.data, bytesOf(engine.folder(), "data.duckdb"));
            }
            engine.restart(); // The first housekeeping after it always compacts the journal.
            engine.run("CALL SYSTEM$WAIT(10, 'MINUTES')");
            engine.close();
            most.history = bytesOf(engine.folder(), "history.sqlite");
            most.journal = countInFile(engine, "SELECT count(*) FROM journal");
            engine.restart();
            return most;
        };
        const Size early = largestOver(14);
        const Size late = largestOver(14);
        const std::string sizes =
            fmt::format("data {} {}, history {} {}, journal {} {}", early.data, late.data,
                        early.history, late.history, early.journal, late.journal);
        // Had nothing been freed, each would be twice as large.
        QVERIFY2(late.data < early.data * 5 / 4 && late.history < early.history * 5 / 4 &&
                     late.journal < early.journal * 5 / 4,
                 sizes.c_str());
        QCOMPARE(engine.run("SELECT COUNT(*) FROM keyed WHERE id = 7")[0][0], "1");
        engine.close();
        QCOMPARE(countInFile(engine, "SELECT count(*) FROM duckdb_indexes()"), 1);
    }

    void compactingGivesDiskBack()
    {
        test::Engine engine;
        engine.run("CREATE HYBRID TABLE t (id INT PRIMARY KEY, noise VARCHAR) "
                   "DATA_RETENTION_TIME_IN_DAYS = 0 "
                   "AS SELECT SEQ4(), MD5(SEQ4()) FROM TABLE(GENERATOR(ROWCOUNT => 150000))");
        engine.run("DELETE FROM t WHERE id >= 100");
        engine.close();
        const session::Compacted sizes = session::compact(engine.folder(), test::Engine::start);
        QVERIFY(sizes.bytesAfter * 4 < sizes.bytesBefore);
        QCOMPARE(countInFile(engine, "SELECT count(*) FROM duckdb_indexes()"), 1);
        engine.restart();
        QCOMPARE(engine.run("SELECT noise = MD5(id) FROM t WHERE id = 99")[0][0], "true");
        QVERIFY(engine.execute("INSERT INTO t VALUES (99, '')").failure);
    }
};

QTEST_GUILESS_MAIN(KindsTest)
#include "kinds_test.moc"
