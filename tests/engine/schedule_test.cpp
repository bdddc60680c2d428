// What the SQL cases cannot show: the real clock, threads, and faults in the history file.
// No test waits for a tick. A workspace made on a simulated clock long ago has all its tables due.
#include "engine/base/value_text.h"
#include "engine/catalog/store.h"
#include "engine/client/local_engine.h"
#include "engine/history/history.h"
#include "engine/history/limits.h"
#include "engine/history/run_log.h"
#include "engine/history/setting.h"
#include "engine/history/sqlite.h"
#include "engine/schedule/agenda.h"
#include "engine/session/workspace.h"
#include "engine/storage/duck.h"
#include "tests/support/files.h"
#include "tests/support/steady_life.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <future>

using namespace freshet;
using namespace std::chrono_literals;
using test::contentsOf;

namespace {

constexpr Instant longAgo = std::chrono::sys_days(std::chrono::year(2020) / 1 / 1);
constexpr Instant farAhead = std::chrono::sys_days(std::chrono::year(2200) / 1 / 1);
constexpr int patience = 60'000;

class Session {
public:
    explicit Session(client::LocalEngine engine)
        : m_engine(std::move(engine)), m_connection(m_engine.connect())
    {
    }

    [[nodiscard]] Session another() const { return Session(m_engine); }
    void cancel() { m_connection->cancel(); }

    // The rows as "a|b c|d", or the error.
    QString ask(const QString& sql)
    {
        const client::Reply reply = m_connection->execute({sql.toStdString()});
        if (reply.failure)
            return "error: " + QString::fromStdString(reply.failure->error.message);
        QStringList lines;
        for (const Row& row : reply.result.rows) {
            QStringList cells;
            for (std::size_t i = 0; i < row.size(); ++i) {
                const Type& type = reply.result.columns[i].type;
                cells << (isNull(row[i]) ? "NULL" : displayText(row[i], type, {}).c_str());
            }
            lines << cells.join('|');
        }
        return lines.join(' ');
    }
    void run(const QStringList& statements)
    {
        for (const QString& sql : statements) {
            if (const QString answer = ask(sql); answer.startsWith("error: "))
                qFatal("%s: %s", qPrintable(sql), qPrintable(answer));
        }
    }
    // The states of a table's refreshes since its creation, oldest first.
    QString states(const QString& table)
    {
        return ask("SELECT state FROM snowflake.account_usage.dynamic_table_refresh_history "
                   "WHERE refresh_trigger <> 'CREATION' AND name = '" +
                   table + "' ORDER BY data_timestamp");
    }

private:
    client::LocalEngine m_engine;
    std::unique_ptr<client::Connection> m_connection;
};

QString dynamicTable(const QString& name, const QString& lag, const QString& query)
{
    return QString("CREATE DYNAMIC TABLE %1 TARGET_LAG = '%2' WAREHOUSE = compute_wh AS %3")
        .arg(name, lag, query);
}

// SLOW's next refresh would take days. The lags are so long that no tick will fall in a test.
QStringList slowTable()
{
    return {"CREATE TABLE numbers (n INT)",
            dynamicTable("slow", "3000 days",
                         "SELECT COUNT(*) AS n FROM numbers a, numbers b, numbers c "
                         "WHERE (a.n * b.n + c.n) % 1000003 = 7"),
            dynamicTable("after", "downstream", "SELECT n FROM slow"),
            dynamicTable("quick", "3000 days", "SELECT COUNT(*) AS n FROM numbers"),
            "INSERT INTO numbers SELECT SEQ4() FROM TABLE(GENERATOR(ROWCOUNT => 100000))"};
}

// A two-table pipeline, through two hours of changes at uneven times.
void liveThrough(Session& session, const QString& filter, const QStringList& settings)
{
    session.run({"CREATE WAREHOUSE etl AUTO_SUSPEND = 120 INITIALLY_SUSPENDED = TRUE",
                 "USE WAREHOUSE compute_wh", "CREATE TABLE t (n INT, note INT)",
                 "CREATE DYNAMIC TABLE kept TARGET_LAG = DOWNSTREAM WAREHOUSE = etl "
                 "AS SELECT n FROM t WHERE " +
                     filter,
                 ("CREATE DYNAMIC TABLE total TARGET_LAG = '10 minutes' WAREHOUSE = etl "
                  "AS SELECT SUM(n) AS n FROM kept")});
    session.run(settings);
    for (int i = 0; i < 24; ++i) {
        session.run({QString("INSERT INTO t VALUES (%1, 0)").arg(i % 4),
                     QString("CALL SYSTEM$WAIT(%1, 'SECONDS')").arg(30 + i * i * 131 % 500)});
    }
}

} // namespace

class ScheduleTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] std::filesystem::path folder() const { return m_folder->path().toStdString(); }
    [[nodiscard]] std::filesystem::path historyFile() const { return folder() / "history.sqlite"; }
    [[nodiscard]] Session open(std::optional<Instant> start = {}, bool schedule = true) const
    {
        return Session(client::LocalEngine({folder(), start, schedule}));
    }

private slots:
    void init() { m_folder.emplace(); }

    void periodsLeaveRoomForTheRefresh()
    {
        QCOMPARE(schedule::periodFor(1min), 48s);
        QCOMPARE(schedule::periodFor(96s), 48s);
        QCOMPARE(schedule::periodFor(2min), 96s);
        QCOMPARE(schedule::periodFor(5min), 192s);
        QCOMPARE(schedule::periodFor(1h), 3072s);
    }

    void catchesUpOnce_data()
    {
        QTest::addColumn<bool>("putBack");
        QTest::newRow("after years closed") << false;
        QTest::newRow("after the clock is put back") << true;
    }
    void catchesUpOnce()
    {
        QFETCH(bool, putBack);
        open(putBack ? farAhead : longAgo)
            .run({"CREATE TABLE t (n INT)", dynamicTable("d", "1000 days", "SELECT n FROM t"),
                  "INSERT INTO t VALUES (4)"});
        Session session = open();
        QTRY_COMPARE_WITH_TIMEOUT(session.states("D"), "SUCCEEDED", patience);
        // A change to the catalog makes the scheduler look again.
        session.run({"CREATE TABLE other (n INT)", "CALL SYSTEM$WAIT(100, 'MILLISECONDS')"});
        QCOMPARE(session.states("D"), "SUCCEEDED");
        QCOMPARE(session.ask("SELECT n FROM d"), "4");
    }

    void aLongRefreshHoldsUpOnlyItsReaders()
    {
        open(longAgo - std::chrono::years(20)).run(slowTable());
        Session session = open();
        QTRY_COMPARE_WITH_TIMEOUT(session.states("QUICK"), "SUCCEEDED", patience);
        QTRY_COMPARE_WITH_TIMEOUT(session.states("SLOW"), "EXECUTING", patience);
        QCOMPARE(session.ask("SELECT * FROM slow, quick"), "0|100000");
        session.run({"DELETE FROM numbers", "ALTER DYNAMIC TABLE quick REFRESH"});

        session.run({"ALTER DYNAMIC TABLE after SET TARGET_LAG = '3000 days'"});
        QTRY_VERIFY_WITH_TIMEOUT(session.states("AFTER").startsWith("SKIPPED"), patience);

        const QString id = session.ask("SELECT executing_refresh_query_id FROM "
                                       "TABLE(INFORMATION_SCHEMA.DYNAMIC_TABLES(NAME => 'slow'))");
        session.run({"SELECT SYSTEM$CANCEL_QUERY('" + id + "')"});
        QTRY_VERIFY_WITH_TIMEOUT(session.states("SLOW").startsWith("CANCELLED"), patience);
        session.run({"ALTER DYNAMIC TABLE after REFRESH"});
    }

    void aRefreshIsScheduledWhileItWaitsForItsUpstream()
    {
        open(longAgo - std::chrono::years(20))
            .run(slowTable() +
                 QStringList{"ALTER DYNAMIC TABLE after SET TARGET_LAG = '3000 days'"});
        const QString after = "SELECT state, query_id FROM TABLE(INFORMATION_SCHEMA."
                              "DYNAMIC_TABLE_REFRESH_HISTORY(NAME => 'after'))";
        {
            Session session = open();
            QTRY_COMPARE_WITH_TIMEOUT(session.states("SLOW"), "EXECUTING", patience);
            QCOMPARE(session.ask(after), "SCHEDULED|NULL");
        }
        QVERIFY(!open({}, false).ask(after).contains("SCHEDULED"));
    }

    void closingCancelsWhatRuns()
    {
        open(longAgo - std::chrono::years(20)).run(slowTable());
        {
            Session session = open();
            QTRY_COMPARE_WITH_TIMEOUT(session.states("SLOW"), "EXECUTING", patience);
        }
        QCOMPARE(open({}, false).states("SLOW"), "CANCELLED");
    }

    void aManualRefreshStopsWithItsStatement()
    {
        Session session = open(longAgo);
        session.run(slowTable());
        Session other = session.another();
        auto answer = std::async([&] { return other.ask("ALTER DYNAMIC TABLE after REFRESH"); });
        QTRY_COMPARE_WITH_TIMEOUT(session.states("SLOW"), "EXECUTING", patience);
        other.cancel();
        QVERIFY(answer.get().contains("cancel"));
        QCOMPARE(session.states("SLOW"), "CANCELLED");
    }

    void theWarehouseTimeoutEndsARefresh()
    {
        Session session = open(longAgo);
        session.run(slowTable());
        session.run({"CREATE WAREHOUSE hasty STATEMENT_TIMEOUT_IN_SECONDS = 1",
                     "USE WAREHOUSE compute_wh", "ALTER DYNAMIC TABLE slow SET WAREHOUSE = hasty"});
        QVERIFY(session.ask("ALTER DYNAMIC TABLE slow REFRESH").contains("timeout"));
        QCOMPARE(session.states("SLOW"), "CANCELLED");
    }

    void bothSidesOfADiamondMeetAtOneMoment()
    {
        Session session = open();
        session.run({"CREATE TABLE t (n INT)",
                     dynamicTable("l", "1 minute", "SELECT COUNT(*) AS n FROM t"),
                     dynamicTable("r", "1 minute", "SELECT COUNT(n) AS n FROM t"),
                     dynamicTable("gap", "1 minute", "SELECT l.n - r.n AS n FROM l, r")});
        const auto churn = [&](const QString& table) {
            return std::async(std::launch::async, [other = session.another(), table]() mutable {
                QSet<QString> gaps;
                for (int i = 0; i < 10; ++i) {
                    other.run(
                        {"INSERT INTO t VALUES (1)", "ALTER DYNAMIC TABLE " + table + " REFRESH"});
                    gaps << other.ask("SELECT n FROM gap");
                }
                return gaps;
            });
        };
        std::array threads{churn("l"), churn("r"), churn("gap"), churn("r, gap")};
        for (auto& thread : threads)
            QCOMPARE(thread.get(), QSet<QString>{"0"});
        session.run({"ALTER DYNAMIC TABLE gap REFRESH"});
        QCOMPARE(session.ask("SELECT * FROM l, r, gap"), "40|40|0");
    }

    // No statement can close a cycle, so this one is made in the catalog itself.
    void aCycleFailsInsteadOfWaiting()
    {
        open(longAgo).run({"CREATE TABLE t (n INT)",
                           dynamicTable("a", "1 minute", "SELECT n FROM t"),
                           dynamicTable("b", "1 minute", "SELECT n FROM a"),
                           dynamicTable("c", "1 minute", "SELECT n FROM a")});
        session::Workspace(folder(), longAgo, false).store().commit([](catalog::Catalog& edited) {
            edited.update(edited.find({"FRESHET", "PUBLIC", "A"})->id, [](catalog::Object& a) {
                std::get<catalog::DynamicTable>(a.detail).inputs.at(0).name = "B";
            });
        });
        Session session = open(longAgo);
        QVERIFY(session.ask("ALTER DYNAMIC TABLE c REFRESH").contains("cycle"));
        session.run({"CALL SYSTEM$WAIT(48, 'SECONDS')"});
        QCOMPARE(session.states("A"), "FAILED FAILED");
        QCOMPARE(session.states("B"), "FAILED FAILED");
        QCOMPARE(session.states("C"), "UPSTREAM_FAILED UPSTREAM_FAILED");
    }

    void whatIfPredictsTheBill_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("change");
        const auto lag = [](const char* name, const QString& filter, const QString& value) {
            QTest::newRow(name) << filter << "TARGET_LAG => " + value
                                << "DYNAMIC TABLE total SET TARGET_LAG = " + value;
        };
        lag("longer lag", "n > 0", "'1 hour'");
        lag("shorter lag", "n > 0", "'1 minute'");
        lag("reads the clock", "n < MINUTE(CURRENT_TIMESTAMP())", "'30 minutes'");
        QTest::newRow("warehouse")
            << "n > 0"
            << "WAREHOUSE_SIZE => 'medium', AUTO_SUSPEND => 500"
            << "WAREHOUSE etl SET WAREHOUSE_SIZE = MEDIUM AUTO_SUSPEND = 500";
    }
    void whatIfPredictsTheBill()
    {
        QFETCH(QString, filter);
        QFETCH(QString, arguments);
        QFETCH(QString, change);
        const QString billed = "SELECT SUM(credits_used_compute) FROM snowflake.account_usage."
                               "warehouse_metering_history WHERE warehouse_name = 'ETL'";
        Session today = open(longAgo);
        liveThrough(today, filter, {});
        const QStringList forecast =
            today
                .ask("SELECT SUM(credits), SUM(whatif_credits) FROM TABLE(INFORMATION_SCHEMA."
                     "FRESHET_WHATIF(NAME => 'total', " +
                     arguments + ")) WHERE kind = 'DYNAMIC_TABLE'")
                .split('|');
        QVERIFY2(forecast.size() == 2, qPrintable(forecast.front()));

        Session changed(client::LocalEngine({folder() / "changed", longAgo}));
        liveThrough(changed, filter, {"ALTER " + change});
        const double before = today.ask(billed).toDouble();
        const double after = changed.ask(billed).toDouble();
        QVERIFY(std::abs(after / before - 1) > 0.1);
        QVERIFY(std::abs(forecast[0].toDouble() / before - 1) < 0.05);
        QVERIFY(std::abs(forecast[1].toDouble() / after - 1) < 0.05);
    }

    void refusesNewerHistoryUntouched()
    {
        (void)open(longAgo);
        history::Sqlite(historyFile()).script("PRAGMA user_version = 99");
        const QByteArray before = contentsOf(historyFile());
        QVERIFY_THROWS_EXCEPTION(SqlError, (void)open(longAgo));
        QCOMPARE(contentsOf(historyFile()), before);
    }

    void setsDamagedHistoryAside()
    {
        open(longAgo).run(
            {"CREATE TABLE t (n INT)", dynamicTable("d", "1 hour", "SELECT n FROM t")});
        const QByteArray noise(8192, 'x');
        QFile file(historyFile());
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(noise) > 0 && file.flush());

        Session session = open(longAgo);
        session.run({"ALTER DYNAMIC TABLE d REFRESH"});
        QCOMPARE(session.states("D"), "SUCCEEDED");
        QCOMPARE(contentsOf(folder() / "history.sqlite.damaged"), noise);
    }

    void writesGoOnWhileHistoryIsLocked()
    {
        Session session = open(longAgo);
        history::Sqlite browser(historyFile());
        browser.script("BEGIN IMMEDIATE");
        session.run({"CREATE TABLE t (n INT)", dynamicTable("d", "1 minute", "SELECT n FROM t"),
                     "INSERT INTO t VALUES (6)", "CALL SYSTEM$WAIT(48, 'SECONDS')"});
        QCOMPARE(session.ask("SELECT n FROM d"), "6");

        browser.rollBack();
        session.run({"CALL SYSTEM$WAIT(48, 'SECONDS')"});
        QCOMPARE(session.states("D"), "SUCCEEDED");
    }

    void settlesRunsLeftOpen()
    {
        open(longAgo).run(
            {"CREATE TABLE t (n INT)", dynamicTable("d", "1 hour", "SELECT n FROM t")});
        {
            Clock clock;
            const history::History history(historyFile(), clock);
            history::Run run{.table = history.runs().find({}).at(0).table,
                             .dataTimestamp = longAgo};
            history.runs().record({&run, 1});
        }
        Session session = open(longAgo);
        QCOMPARE(session.states("D"), "CANCELLED");
        QCOMPARE(session.ask("SELECT last_state FROM "
                             "TABLE(INFORMATION_SCHEMA.FRESHET_DYNAMIC_TABLES())"),
                 "CANCELLED");
    }

    void hourlyTotalsAgreeWithTheRuns()
    {
        Clock clock(longAgo);
        const history::History history(historyFile(), clock);
        const ObjectId table{1};
        std::vector<history::Run> runs;
        std::vector<history::Tooth> teeth;
        history::Tooth tooth{longAgo, longAgo, longAgo, 300s};
        for (int i = 0; i < 400; ++i) {
            const Instant data = tooth.from + (i % 97 == 5 ? 9000s : 1s * (i * 37 % 500 + 1));
            tooth.to = data + 1s * (i % 7);
            runs.push_back({.table = table,
                            .state = history::State::Succeeded,
                            .dataTimestamp = data,
                            .previousDataTimestamp = tooth.dataTimestamp,
                            .end = tooth.to,
                            .targetLag = tooth.target});
            teeth.push_back(tooth);
            tooth = {data, tooth.to, tooth.to, tooth.target};
        }
        history.runs().record(runs);

        for (Instant since = longAgo; since < tooth.to; since += 1700s) {
            history::LagMetrics expected;
            for (const history::Tooth& each : teeth)
                expected.add(each, since, true);
            const history::LagMetrics found = history.runs().lag(table, since, tooth);
            QCOMPARE(found.covered, tooth.to - since);
            QCOMPARE(found.aboveTarget, expected.aboveTarget);
            QCOMPARE(found.mean(), expected.mean());
            QCOMPARE(found.maximum, expected.maximum);
        }
    }

    void trimmingDropsTheOldestBeyondTheLimit()
    {
        Clock clock(longAgo);
        const history::History history(historyFile(), clock);
        std::vector<history::Run> runs(1500, {.state = history::State::Skipped});
        history.runs().record(runs);
        history.runs().trim(
            {.cutoff = Instant::min(), .cancellation = Cancellation(), .runs = 100});
        history::Sqlite file(historyFile());
        QCOMPARE(file.value<std::string>("SELECT count(*) || ' from ' || min(id) FROM runs"),
                 "100 from 1401");
    }

    void trimmingKeepsTheFileBounded()
    {
        const auto sizeAfterAWeek = [&] {
            {
                Clock clock(longAgo);
                history::History history(historyFile(), clock);
                for (int i = 0; i < 7 * 200; ++i) {
                    clock.advanceTo(clock.now() + 432s);
                    history::Run run{.state = history::State::Failed,
                                     .dataTimestamp = clock.now(),
                                     .stages = {{.description = std::string(300, 'x')}}};
                    history.runs().record({&run, 1});
                    history.recordQuery({.text = std::string(300, 'y')});
                }
                history.recordSimulation([] {});
                history.set(history::settings::retentionDays, 1);
                history.trim(Cancellation());
            }
            return std::filesystem::file_size(historyFile());
        };
        const auto first = sizeAfterAWeek();
        QVERIFY(first < 500'000);
        QVERIFY(sizeAfterAWeek() < first * 12 / 10);
    }

    // The short form of the benchmark `month`, with retentions short enough to level off in a day.
    void steadyUseLeavesNothingGrowing()
    {
        const client::LocalEngine engine({folder(), longAgo});
        const auto connection = engine.connect();
        for (const char* sql : {"CREATE TRANSIENT SCHEMA brief DATA_RETENTION_TIME_IN_DAYS = 0",
                                "CALL SYSTEM$FRESHET_SET('HISTORY_RETENTION_DAYS', 1)"})
            monitor::perform(*connection, sql);
        test::SteadyLife life(*connection);
        catalog::Store& store = engine.workspace()->store();
        const auto counts = [&] {
            const catalog::SnapshotPtr snapshot = store.snapshot();
            std::map<std::string, std::int64_t> found{
                {"objects", std::ssize(snapshot->catalog->objects())},
                {"tables",
                 asInteger(store.link()->query("SELECT count(*) FROM duckdb_tables()")[0][0])},
                {"files",
                 std::distance(std::filesystem::recursive_directory_iterator(folder()), {})}};
            for (const auto& [id, state] : *snapshot->tables)
                found["images"] += state.rows + state.retired;
            history::Sqlite file(historyFile());
            for (history::Cursor tables =
                     file.query("SELECT name FROM sqlite_master WHERE type = 'table'");
                 tables.next();) {
                std::string table;
                tables.read(table);
                found["history's " + table] =
                    file.value<std::int64_t>("SELECT count(*) FROM " + table).value_or(0);
            }
            found.erase("history's pipe_hours"); // It is kept for a year.
            return found;
        };

        life.liveOneDay();
        life.liveOneDay();
        const auto early = counts();
        life.liveOneDay();
        QVERIFY(life.hasKeptUp());
        for (const auto& [what, count] : counts()) {
            QVERIFY2(count <= early.at(what) * 11 / 10 + 1,
                     fmt::format("{}: from {} to {}", what, early.at(what), count).c_str());
        }
        // The journal is compacted after every 200 commits.
        const Row journal =
            store.link()->query("SELECT count(DISTINCT commit), max(commit) FROM journal")[0];
        QVERIFY(asInteger(journal[0]) < 300);
        QVERIFY(asInteger(journal[1]) > 500);
    }

    void shortCommandsKeepHouseToo()
    {
        const auto objects = [&] {
            return session::Workspace(folder(), longAgo, false)
                .store()
                .snapshot()
                ->catalog->objects()
                .size();
        };
        open(longAgo).run(
            {"CREATE TABLE t (n INT)", "CREATE TABLE gone (n INT)", "DROP TABLE gone"});
        const std::size_t before = objects();
        const Instant later = longAgo + std::chrono::days(9);
        open(later).run({"SELECT * FROM t"});
        QCOMPARE(objects(), before);
        open(later).run({"INSERT INTO t VALUES (1)"});
        QCOMPARE(objects(), before - 1);
    }
};

QTEST_GUILESS_MAIN(ScheduleTest)
#include "schedule_test.moc"
