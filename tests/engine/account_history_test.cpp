// Exports of a Snowflake account's history, as the panes read them.
#include "engine/client/account_history.h"
#include "engine/monitor/account_history.h"
#include "engine/monitor/reader.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <fstream>

using namespace freshet;
using namespace std::chrono_literals;
using monitor::Status;

namespace {

constexpr const char* refreshes = "data/account_history/refreshes.csv";
constexpr const char* graph = "data/account_history/graph.csv";
constexpr const char* fewest = "QUALIFIED_NAME,STATE,DATA_TIMESTAMP,REFRESH_END_TIME\n";
constexpr Instant start = std::chrono::sys_days(std::chrono::March / 2 / 2026) + 17h;

struct Opened {
    explicit Opened(const std::vector<std::filesystem::path>& files)
        : connection(client::AccountHistory(files).connect()),
          snapshot(monitor::readSnapshot(*connection)), now(monitor::readPulse(*connection).now)
    {
    }

    [[nodiscard]] const monitor::Object& named(const std::string& name) const
    {
        const auto& all = snapshot.objects();
        return all.at(std::ranges::find(all, name, &monitor::Object::name) - all.begin());
    }
    [[nodiscard]] monitor::History historyOf(const std::string& name) const
    {
        return monitor::readHistory(*connection, named(name).id, now - 1h);
    }

    std::unique_ptr<client::Connection> connection;
    monitor::Snapshot snapshot;
    Instant now;
};

} // namespace

class AccountHistoryTest : public QObject {
    Q_OBJECT

private slots:
    void readsRefreshesAndTheirLag()
    {
        const Opened account({refreshes, refreshes});
        QCOMPARE(account.now, start + 5min + 5s);
        const monitor::History history = account.historyOf("ORDERS");
        QCOMPARE(history.runs.size(), 4U);
        QCOMPARE(history.runs[0].error, "Numeric value 'n/a, see note' is not recognized");
        QCOMPARE(history.runs[1].rowsInserted, 1200);
        QCOMPARE(history.runs[1].took, 9s);
        QCOMPARE(history.runs[1].previousDataTimestamp, start + 1min);
        QVERIFY(!history.runs[3].previousDataTimestamp);
        // It peaks at 70 and at 190 seconds, and is watched for 295.
        QCOMPARE(history.metrics.mean, 130s);
        QCOMPARE(history.metrics.maximum, 190s);
        QCOMPARE(history.metrics.timeAboveTarget, 70s);
        QCOMPARE(history.metrics.withinTargetRatio.value(), 1 - 70.0 / 295);

        const monitor::Object& totals = account.named("Café totals");
        QCOMPARE(totals.health(account.now), Status::UpstreamFailed);
        QCOMPARE(account.snapshot.rootCauseOf(totals), &account.named("ORDERS"));
        QVERIFY(!totals.freshness->incremental && !totals.rowCount && totals.definition.empty());
        QCOMPARE(account.named("OLD").health(account.now), Status::Behind);
    }

    void takesTheGraphFromItsOwnFile()
    {
        const Opened account({graph, refreshes});
        const monitor::Object& orders = account.named("ORDERS");
        QCOMPARE(account.snapshot.neighbours(orders.id, monitor::Direction::Upstream),
                 std::vector{account.named("SALES").id});
        QCOMPARE(orders.definition, "SELECT id, amount::INT AS amount\nFROM raw.sales");
        QVERIFY(!orders.freshness->targetLag && orders.freshness->effectiveLag == 2min);
        QCOMPARE(account.named("PAUSED").health(account.now), Status::Suspended);
        QCOMPARE(monitor::readCoverage(*account.connection).droppedTables, 1);
    }

    void leavesUnknownWhatTheFileLacks()
    {
        const Opened account(
            {written(std::string(fewest) +
                     "D.S.\"2024\",SUCCEEDED,2026-03-02 17:00:00,2026-03-02 17:00:09\n"
                     "D.S.\"2024\",SUCCEEDED,2026-03-02 17:01:00,2026-03-02 17:01:09\n")});
        QCOMPARE(account.named("2024").health(account.now), Status::Unknown);
        const monitor::History history = account.historyOf("2024");
        QCOMPARE(history.metrics.maximum, 69s);
        QVERIFY(!history.metrics.withinTargetRatio);
        const monitor::Run& run = history.runs.at(0);
        QVERIFY(!run.took && !run.action && !run.rowsKnown &&
                run.trigger == monitor::unknownTrigger);
        QVERIFY(monitor::readCoverage(*account.connection).lacksTimeZone);
        QVERIFY(account.connection->execute({"DROP TABLE d.s.t"}).failure);
    }

    void readsWhatEachClientWrites_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("time");
        QTest::addColumn<QString>("after");
        QTest::newRow("Snowsight in UTC") << ""
                                          << "2026-03-02 17:00:00.000 Z"
                                          << "";
        QTest::newRow("Snowflake CLI") << ""
                                       << "2026-03-02T09:00:00-08:00"
                                       << "";
        QTest::newRow("Python") << ""
                                << "2026-03-02 18:00:00.000000+01:00"
                                << "";
        QTest::newRow("SnowSQL") << "* SnowSQL * v1.3.2\nType SQL statements or !help\n"
                                 << "2026-03-02 09:00:00.000 -0800"
                                 << "2 Row(s) produced. Time Elapsed: 0.412s\nGoodbye!\n";
    }

    void readsWhatEachClientWrites()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, time);
        QFETCH(const QString, after);
        const QString rows = QString("D.S.A,SUCCEEDED,%1,%1\nD.S.B,CANCELLED,%1,NULL\n").arg(time);
        const Opened account({written((before + fewest + rows + after).toStdString())});
        QCOMPARE(account.named("A").freshness->dataTimestamp, start);
        QCOMPARE(account.named("B").freshness->lastState, monitor::RunState::Cancelled);
    }

    void refusesWhatItCannotTrust_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* state, const QString& time) {
            return QString(fewest) + QString("D.S.T,%1,%2,%2\n").arg(state, time);
        };
        QTest::newRow("another table") << "id,amount\n1,2\n"
                                       << "no column DATABASE_NAME";
        QTest::newRow("no rows") << QString(fewest) << "hold no refresh";
        QTest::newRow("state") << row("DONE", "2026-03-02 17:00") << "row 1 below the header";
        QTest::newRow("day or month") << row("SUCCEEDED", "03/02/2026 17:00") << "03/02/2026";
        QTest::newRow("minutes only") << row("SUCCEEDED", "00:09.1") << "line 2";
        QTest::newRow("days only") << row("SUCCEEDED", "2026-03-02") << "no times of day";
    }

    void refusesWhatItCannotTrust()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        try {
            const Opened account({written(text.toStdString())});
            QFAIL("it was read");
        } catch (const SqlError& error) {
            QVERIFY2(QString::fromStdString(error.message).contains(message), error.what());
        }
    }

private:
    std::filesystem::path written(const std::string& text)
    {
        const std::filesystem::path file = QDir(m_folder.path()).filesystemPath() / "history.csv";
        std::ofstream(file, std::ios::binary) << text;
        return file;
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(AccountHistoryTest)
#include "account_history_test.moc"
