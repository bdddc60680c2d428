// The sample shop has a real history, can be broken and mended, and harms no other folder.
#include "app/sample_shop.h"
#include "engine/monitor/reader.h"
#include "engine/monitor/records.h"
#include "tests/ui/suites.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace std::chrono_literals;
using namespace freshet;
using namespace freshet::monitor;
using app::SampleShop;

class SampleTest : public QObject {
    Q_OBJECT

private slots:
    void hasAHistoryAndCanBeBrokenAndMended()
    {
        constexpr Instant now(1'767'268'800s);
        const SampleShop shop({.simulatedNow = now}, [] { return false; });
        const auto connection = shop.connect();
        const auto count = [&](Status status) {
            const Instant time = readPulse(*connection).now;
            return std::ranges::count_if(readSnapshot(*connection).objects(), [&](const Object& o) {
                return o.freshness && o.freshness->status(time) == status;
            });
        };
        QCOMPARE(count(Status::Fresh), 6);

        const Snapshot snapshot = readSnapshot(*connection);
        const auto table = std::ranges::find(snapshot.objects(), "STOCK_RECEIVED", &Object::name);
        const History history = readHistory(*connection, table->id, now - 1h);
        QVERIFY(history.runs.size() > 60);
        QVERIFY(std::ranges::any_of(history.runs, &Run::failed));
        QVERIFY(history.metrics.withinTargetRatio > 0.9 && history.metrics.withinTargetRatio < 1);

        const auto task = std::ranges::find(snapshot.objects(), Kind::Task, &Object::kind);
        QVERIFY(std::ranges::count_if(task->recentRuns(), &Run::succeeded) > 10);
        QVERIFY(std::ranges::find(snapshot.objects(), "BULK_ORDERS", &Object::name)->rowCount > 0);

        const auto breaking = SampleShop::breakScript();
        for (const std::string& statement : breaking)
            QCOMPARE(connection->execute({statement}).failure.has_value(),
                     statement == breaking.back());
        QCOMPARE(count(Status::Failed), 1);
        QCOMPARE(count(Status::UpstreamFailed), 1);

        perform(*connection, "CALL SYSTEM$WAIT(5, 'MINUTES')");
        QVERIFY(count(Status::Suspended) > 0);
        for (const std::string& statement : SampleShop::mendScript())
            perform(*connection, statement);
        QCOMPARE(count(Status::Fresh), 6);
    }

    void leavesOtherFoldersAloneAndNoHalfShop()
    {
        const QTemporaryDir temporary;
        const QDir folder(temporary.path());
        const auto refuses = [](const std::filesystem::path& workspace, int steps) {
            try {
                const SampleShop shop({workspace}, [&] { return --steps < 0; });
                return false;
            } catch (const SqlError&) {
                return true;
            }
        };
        QVERIFY(folder.mkdir("mine"));
        QVERIFY(refuses(folder.filesystemPath(), 1000));
        QVERIFY(refuses(folder.filesystemPath() / "cancelled", 5));
        QCOMPARE(folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList({"mine"}));
    }
};

static const ui::Suite<SampleTest> suite;

#include "sample_test.moc"
