// Streams and tasks on the real clock, and on several threads. The rest is in tests/sql.
#include "tests/support/engine.h"

#include <QTest>

#include <future>

using namespace freshet;
using test::rowsOf;
using test::TextRows;

namespace {

std::filesystem::path pathOf(const QTemporaryDir& folder)
{
    return folder.path().toStdU16String();
}

} // namespace

class TasksTest : public QObject {
    Q_OBJECT

private slots:
    void consumersShareOutEachChangeOnce()
    {
        const QTemporaryDir folder;
        client::LocalEngine engine({pathOf(folder), test::Engine::start});
        const auto writer = engine.connect();
        for (const char* table : {"source", "a", "b", "c"})
            rowsOf(*writer, std::string("CREATE TABLE ") + table + " (n INT)");
        rowsOf(*writer, "CREATE STREAM s ON TABLE source");

        const auto consume = [&](const std::string& table, bool inTransaction) {
            const auto connection = engine.connect();
            for (int round = 0; round < 25; ++round) {
                if (inTransaction)
                    rowsOf(*connection, "BEGIN");
                rowsOf(*connection, "INSERT INTO " + table + " SELECT n FROM s");
                rowsOf(*connection, round % 3 == 0 ? "ROLLBACK" : "COMMIT");
            }
        };
        auto first = std::async(std::launch::async, consume, "a", false);
        auto second = std::async(std::launch::async, consume, "b", true);
        for (int n = 1; n <= 60; ++n)
            rowsOf(*writer, "INSERT INTO source VALUES (" + std::to_string(n) + ")");
        first.get();
        second.get();
        rowsOf(*writer, "INSERT INTO c SELECT n FROM s");

        QCOMPARE(rowsOf(*writer,
                        "SELECT COUNT(*), COUNT(DISTINCT n) FROM (SELECT * FROM a UNION ALL "
                        "SELECT * FROM b UNION ALL SELECT * FROM c)"),
                 (TextRows{{"60", "60"}}));
    }

    void slowTasksHoldUpNothingAndEndWithTheWorkspace()
    {
        // A table last refreshed long ago falls due the moment that it is given a lag.
        const QTemporaryDir folder;
        std::optional<client::LocalEngine> engine;
        std::unique_ptr<client::Connection> user;
        const auto open = [&](std::optional<Instant> simulatedStart) {
            user.reset();
            user = engine.emplace(client::EngineOptions{pathOf(folder), simulatedStart}).connect();
        };
        open(std::chrono::sys_days(std::chrono::year(2020) / 1 / 1));
        rowsOf(*user, "CREATE TABLE source (n INT)");
        rowsOf(*user,
               "CREATE DYNAMIC TABLE mirror TARGET_LAG = DOWNSTREAM WAREHOUSE = compute_wh AS "
               "SELECT n FROM source");
        open(std::nullopt);
        const auto count = [&](const std::string& state) {
            return rowsOf(*user,
                          "SELECT COUNT(*) FROM TABLE(INFORMATION_SCHEMA.TASK_HISTORY()) WHERE "
                          "state = '" +
                              state + "'")[0][0];
        };
        // More than there are threads for refreshes.
        for (int i = 0; i < 10; ++i) {
            rowsOf(*user,
                   "CREATE TASK slow" + std::to_string(i) + " AS CALL SYSTEM$WAIT(1, 'HOURS')");
            rowsOf(*user, "EXECUTE TASK slow" + std::to_string(i));
        }
        QTRY_COMPARE_WITH_TIMEOUT(count("EXECUTING"), "10", 60'000);

        rowsOf(*user, "INSERT INTO source VALUES (1)");
        rowsOf(*user, "ALTER DYNAMIC TABLE mirror SET TARGET_LAG = '1 minute'");
        QTRY_COMPARE_WITH_TIMEOUT(rowsOf(*user, "SELECT n FROM mirror"), TextRows{{"1"}}, 60'000);

        rowsOf(*user, "CREATE STREAM s ON TABLE source");
        rowsOf(*user,
               "CREATE TASK triggered WHEN SYSTEM$STREAM_HAS_DATA('s') AS CREATE TABLE taken AS "
               "SELECT n FROM s");
        rowsOf(*user, "ALTER TASK triggered RESUME");
        rowsOf(*user, "INSERT INTO source VALUES (2)");
        QTRY_COMPARE_WITH_TIMEOUT(count("SUCCEEDED"), "1", 60'000);
        QCOMPARE(rowsOf(*user, "SELECT n FROM taken"), TextRows{{"2"}});

        rowsOf(*user, "SELECT SYSTEM$CANCEL_QUERY((SELECT MAX(running_query_id) FROM "
                      "TABLE(INFORMATION_SCHEMA.FRESHET_TASKS())))");
        QTRY_COMPARE_WITH_TIMEOUT(count("CANCELLED"), "1", 60'000);
        rowsOf(*user,
               "CREATE TASK brief USER_TASK_TIMEOUT_MS = 50 AS CALL SYSTEM$WAIT(1, 'HOURS')");
        QCOMPARE(user->execute({"EXECUTE TASK brief AWAIT"}).failure.value().error.code,
                 ErrorCode::Timeout);

        open(std::nullopt);
        QCOMPARE(count("CANCELLED"), "10");
    }
};

QTEST_GUILESS_MAIN(TasksTest)
#include "tasks_test.moc"
