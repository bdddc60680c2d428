// Time Travel in the window: earlier rows, dropped objects, and the storage that they take.
#include "tests/ui/desk_rig.h"
#include "tests/ui/suites.h"
#include "ui/widgets/states.h"

#include <QDateTimeEdit>
#include <QPushButton>
#include <QSettings>
#include <QSlider>

using namespace freshet;
using namespace freshet::ui;

namespace {

std::string hoursLater(int hours)
{
    return "CALL SYSTEM$WAIT(" + std::to_string(hours) + ", 'HOURS')";
}

Grid& openDropped(Rig& rig, const QString& path)
{
    rig.click("showDropped");
    auto& grid = rig.shown<Grid>("dropped");
    Rig::clickRow(grid, Rig::rowOf(grid, path));
    return grid;
}

QString verbOf(Rig& rig)
{
    return rig.shown<QPushButton>("accept").text();
}

void goAhead(Rig& rig)
{
    rig.click("accept");
    awaitNoDialog(rig.window());
}

} // namespace

class PastTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void previewReadsAnEarlierMoment()
    {
        Rig rig({"CREATE TABLE t AS SELECT 1 AS n", hoursLater(1), "INSERT INTO t VALUES (2)",
                 hoursLater(1), "DELETE FROM t WHERE n = 1", "CREATE VIEW v AS SELECT * FROM t"});
        rig.goTo("public.t");
        rig.press("Alt+3");
        auto& preview = rig.shown<Grid>("preview");
        COMPARE_SOON(Rig::texts(preview), QStringList{"2"});

        rig.clickChoice("asOf", 1);
        COMPARE_SOON(Rig::texts(preview), QStringList({"1", "2"}));
        QVERIFY(rig.shown<QLabel>("pageRange").text().contains("of 2 · As of"));
        QTest::keyClick(&rig.shown("momentSlider"), Qt::Key_Home);
        COMPARE_SOON(Rig::texts(preview), QStringList{"1"});

        // A moment from before the table was made becomes its earliest.
        auto& field = rig.shown<QDateTimeEdit>("moment");
        const QDateTime earliest = field.dateTime();
        field.setDateTime(earliest.addDays(-3));
        QCOMPARE(field.dateTime(), earliest);
        field.setDateTime(earliest.addSecs(5400));
        COMPARE_SOON(Rig::texts(preview), QStringList({"1", "2"}));

        rig.goTo("public.v");
        COMPARE_SOON(Rig::texts(preview), QStringList{"2"});
        QVERIFY(!rig.isShown("asOf"));
    }

    void droppedSchemaAndTableComeBack()
    {
        Rig rig({"CREATE DATABASE d", "CREATE SCHEMA d.s",
                 "CREATE TABLE d.s.\"it's\" AS SELECT 7 n", "DROP TABLE d.s.\"it's\"",
                 hoursLater(1), "DROP SCHEMA d.s"});
        Grid& dropped = openDropped(rig, "D.S.\"it's\"");
        QCOMPARE(verbOf(rig), "Recover a copy");
        QVERIFY(rig.shown<QLabel>("obstacle").text().contains("schema or database was dropped"));
        Rig::clickRow(dropped, Rig::rowOf(dropped, "D.S"));
        QCOMPARE(verbOf(rig), "Undrop");
        goAhead(rig);

        openDropped(rig, "D.S.\"it's\"");
        goAhead(rig);
        QCOMPARE(rig.sql("SELECT n FROM d.s.\"it's\""), "7");
    }

    void replacedTableIsCopiedOutOfFailSafe()
    {
        Rig rig({"CREATE DATABASE d", "CREATE TABLE d.public.t AS SELECT 1 n",
                 "CREATE OR REPLACE TABLE d.public.t AS SELECT 2 n",
                 "CREATE OR REPLACE TABLE d.public.t AS SELECT 3 n",
                 "CREATE TRANSIENT TABLE d.public.scratch (n INT)", "DROP TABLE d.public.scratch",
                 hoursLater(30)});
        Grid& dropped = openDropped(rig, "D.PUBLIC.T");
        QCOMPARE(Rig::texts(dropped, 3), QStringList({"Fail-safe", "Fail-safe"}));
        Rig::clickRow(dropped, 1);
        retype(rig.shown("copyName"), "oldest");
        goAhead(rig);
        QCOMPARE(rig.sql("SELECT o.n || t.n FROM d.public.oldest o, d.public.t"), "13");
    }

    void storageIsSplitThreeWays()
    {
        Rig rig({"CREATE TABLE t AS SELECT SEQ4() n FROM TABLE(GENERATOR(ROWCOUNT => 896))",
                 "DELETE FROM t WHERE n < 128", hoursLater(30), "DELETE FROM t WHERE n < 384",
                 "CREATE TABLE gone AS SELECT n FROM t", "DROP TABLE gone"});
        rig.goTo("public.t");
        rig.press("Alt+1");
        COMPARE_SOON(rig.shown("activeBytes").accessibleName(), "Active 4.0 kB");
        QCOMPARE(rig.shown("timeTravelBytes").accessibleName(), "Time Travel 2.0 kB");
        QCOMPARE(rig.shown("failSafeBytes").accessibleName(), "Fail-safe 1.0 kB");
        QCOMPARE(rig.shown<QLabel>("retention").text(), "1 day of Time Travel");

        rig.click("costsButton");
        rig.clickChoice("grouping", 3);
        auto& tables = rig.shown<Grid>("storedTables");
        COMPARE_SOON(Rig::texts(tables), QStringList({"T", "GONE (dropped)"}));
        QCOMPARE(rig.shown("timeTravelBytes").accessibleName(), "Time Travel 6.0 kB");
    }

    void worksheetsTemporaryTableIsListedButNotRead()
    {
        Rig rig(Script{"CREATE TRANSIENT TABLE staging (n INT)"});
        runSql(rig, "CREATE TEMPORARY TABLE mine (n INT)");
        VERIFY_SOON(std::ranges::count(rig.window().session().snapshot()->objects(), "MINE",
                                       &monitor::Object::name));
        rig.goTo("mine");
        QCOMPARE(rig.shown("status").accessibleName(), "Temporary table");
        rig.press("Alt+3");
        QVERIFY(!rig.isShown("preview"));
        rig.goTo("staging");
        QCOMPARE(rig.shown("status").accessibleName(), "Transient table");
    }
};

static const Suite<PastTest> suite;

#include "past_test.moc"
