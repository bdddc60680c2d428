// The filters, charts and commands of Data, Monitoring, Graph and Costs, against the real engine.
#include "tests/support/files.h"
#include "tests/ui/desk_rig.h"
#include "tests/ui/suites.h"
#include "ui/costs/breakdown_model.h"
#include "ui/costs/money.h"
#include "ui/data/runs_model.h"
#include "ui/graph/canvas.h"
#include "ui/monitoring/tables_model.h"
#include "ui/widgets/states.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSettings>
#include <QSlider>
#include <QXmlStreamReader>

using namespace freshet;
using namespace freshet::ui;

namespace {

std::string dynamicTable(const std::string& name, const std::string& query)
{
    return "CREATE DYNAMIC TABLE " + name +
           " TARGET_LAG = '1 minute' WAREHOUSE = compute_wh REFRESH_MODE = INCREMENTAL AS " + query;
}

// The last name would be markup in SVG, and would end a string in DOT.
const QString odd = R"(<i>"a", b\ & c)";
const Script twoSchemas{
    "CREATE SCHEMA freshet.marts",
    "USE SCHEMA freshet.public",
    "CREATE TABLE events (n INT)",
    "INSERT INTO events VALUES (1), (2)",
    dynamicTable("clean", "SELECT n FROM events WHERE n > 0"),
    dynamicTable("marts.sums", "SELECT SUM(n) AS n FROM freshet.public.clean"),
    dynamicTable(R"(marts."<i>""a"", b\ & c")", "SELECT n FROM freshet.public.clean"),
};

std::string waiting(int minutes)
{
    return "CALL SYSTEM$WAIT(" + std::to_string(minutes) + ", 'MINUTES')";
}

QByteArray exported(Rig& rig, const QString& suffix)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("picture." + suffix));
    rig.shown("graph").findChild<QAction*>(suffix)->trigger();
    auto* name = &rig.shown<QLineEdit>("fileNameEdit");
    name->setText(file.fileName());
    QTest::keyClick(name, Qt::Key_Return);
    await("the file", [&] { return file.exists(); });
    return test::contentsOf(file.fileName());
}

} // namespace

class PanesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void monitoringFiltersBySchemaAndActsOnAllThatIsSelected()
    {
        Rig rig(twoSchemas);
        rig.click("monitoringButton");
        auto& tables = rig.shown<Grid>("tables");
        choose(rig, "schema", "MARTS");
        QCOMPARE(Rig::texts(tables), QStringList({odd, "SUMS"}));
        QCOMPARE(rig.shown<QAbstractButton>("allTile").text(), "All 2");

        QVERIFY(tables.hasFocus());
        QTest::keySequence(&tables, QKeySequence::SelectAll);
        rig.click("refresh");
        QCOMPARE(Rig::texts(rig.shown<Grid>("affected")), QStringList({"CLEAN"}));
        rig.click("cancel");
        rig.click("suspend"); // Nothing reads these two, so nothing is asked.
        COMPARE_SOON(Rig::texts(tables, TablesModel::Status), QStringList(2, "Suspended"));
        QCOMPARE(rig.sql("SELECT COUNT_IF(refresh_trigger = 'MANUAL') "
                         "FROM TABLE(INFORMATION_SCHEMA.FRESHET_RUNS())"),
                 "0");

        rig.sql("DROP SCHEMA marts");
        COMPARE_SOON(Rig::texts(tables), QStringList({"CLEAN"}));
    }

    void aRunningRefreshCanBeCancelled()
    {
        Rig rig({"CREATE TABLE numbers (n INT)",
                 "CREATE DYNAMIC TABLE endless TARGET_LAG = '1 day' WAREHOUSE = compute_wh "
                 "REFRESH_MODE = FULL AS SELECT SUM(HASH(a.n, b.n, c.n) % 7) AS s "
                 "FROM numbers a, numbers b, numbers c",
                 "INSERT INTO numbers SELECT SEQ4() FROM TABLE(GENERATOR(ROWCOUNT => 20000))"});
        rig.goTo("endless");
        rig.click("refresh");
        rig.click("cancelRefresh");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("runs")), QStringList({"Cancelled", "Succeeded"}));
    }

    void historyFiltersAndZooms()
    {
        Rig rig(twoSchemas);
        rig.sql(waiting(40));
        rig.sql("INSERT INTO events VALUES (3)");
        rig.sql("ALTER DYNAMIC TABLE clean REFRESH");
        rig.goTo("clean");
        auto& runs = rig.shown<Grid>("runs");
        COMPARE_SOON(Rig::texts(runs).size(), 54);

        choose(rig, "trigger", "Manual");
        QCOMPARE(Rig::texts(runs, RunsModel::Rows), QStringList({"+1"}));
        choose(rig, "state", "Failed");
        rig.click("offer"); // Clear
        QCOMPARE(Rig::texts(runs).size(), 54);

        QWidget* chart = rig.shown<QAbstractScrollArea>("lagChart").viewport();
        QTest::mousePress(chart, Qt::LeftButton, {}, {chart->width() / 2, 40});
        QTest::mouseRelease(chart, Qt::LeftButton, {}, {chart->width() * 3 / 4, 40});
        const auto zoomed = Rig::texts(runs).size();
        QVERIFY(zoomed > 10 && zoomed < 26);
        rig.press("Ctrl+=");
        QVERIFY(Rig::texts(runs).size() < zoomed);
        rig.press("Ctrl+0");

        // The manual refresh is the last bar, at the right edge.
        rig.clickChoice("charts", 2);
        chart = rig.shown<QAbstractScrollArea>("rowsChart").viewport();
        QTest::mouseClick(chart, Qt::LeftButton, {}, {chart->width() - space::s, 40});
        QCOMPARE(runs.rows().cell(runs.selectedKeys().at(0), RunsModel::Trigger).text, "Manual");

        // A few new runs come from the snapshot, and more than it holds from the engine.
        rig.sql(waiting(4));
        COMPARE_SOON(Rig::texts(runs).size(), 59);
        rig.clickChoice("range", 1);
        rig.sql(waiting(40));
        COMPARE_SOON(Rig::texts(runs).size(), 109);
    }

    void overviewGivesSnowflakesVerdictGrantsAndMembers()
    {
        Rig rig({"CREATE TABLE t (n INT)", dynamicTable("plain", "SELECT n FROM t"),
                 "CREATE DYNAMIC TABLE rest TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS "
                 "SELECT n FROM t EXCEPT SELECT n FROM t WHERE n > 3"});
        rig.goTo("plain");
        rig.press("Alt+1");
        QCOMPARE(rig.shown("verdict").accessibleName(), "Incremental");
        rig.goTo("rest");
        QCOMPARE(rig.shown("verdict").accessibleName(), "Full");
        QVERIFY(rig.shown<QLabel>("verdictReason").text().contains("EXCEPT"));
        rig.sql("GRANT SELECT ON DYNAMIC TABLE rest TO ROLE public");
        QCOMPARE(rig.shown<QLabel>("grants").text(), "PUBLIC (SELECT)");

        QTest::keyClicks(&rig.shown("search"), "compute\r");
        QCOMPARE(Rig::texts(rig.shown<Grid>("members")), QStringList({"PLAIN", "REST"}));
    }

    void theGraphCollapsesSchemasAndFindOpensThem()
    {
        Rig rig(twoSchemas);
        rig.click("graphButton");
        auto* canvas = rig.shown("graph").findChild<Canvas*>();
        rig.click("groupBySchema");
        COMPARE_SOON(canvas->drawing().cards.size(), 2);
        QCOMPARE(canvas->drawing().dag.links.size(), 1);

        QTest::keyClicks(&rig.shown("search"), "sums\r");
        VERIFY_SOON(canvas->node(rig.idOf("SUMS")));
        QCOMPARE(canvas->drawing().cards.size(), 3);
        QCOMPARE(rig.shown<QLabel>("name").text(), "SUMS");
    }

    void theGraphExportsWithNamesAsText()
    {
        Rig rig(twoSchemas);
        rig.click("graphButton");
        auto* canvas = rig.shown("graph").findChild<Canvas*>();
        VERIFY_SOON(canvas->node(rig.idOf("SUMS")));

        QStringList texts;
        QXmlStreamReader svg(exported(rig, "svg"));
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        }
        QVERIFY(!svg.hasError());
        QVERIFY(texts.contains(odd) && texts.contains("Fresh"));

        QVERIFY(QImage::fromData(exported(rig, "png")).width() > 2 * canvas->bounds().width());
        const QByteArray dot = exported(rig, "dot");
        QVERIFY(dot.contains(R"("FRESHET.PUBLIC.CLEAN" -> "FRESHET.MARTS.SUMS";)"));
        QVERIFY2(dot.contains(R"(\n<i>\"a\", b\\ &amp; c\nFresh)"), dot);
    }

    void costsAddUpAndALongerLagCanBeApplied()
    {
        Rig rig({"ALTER WAREHOUSE compute_wh SET AUTO_SUSPEND = 60",
                 "CREATE WAREHOUSE other AUTO_SUSPEND = 60", "CREATE TABLE t (n INT)",
                 "CREATE DYNAMIC TABLE busy TARGET_LAG = '1 minute' WAREHOUSE = other AS "
                 "SELECT n FROM t"});
        for (int i = 0; i < 12; ++i) {
            rig.sql("INSERT INTO t VALUES (1)");
            rig.sql(waiting(5));
        }
        const double bill =
            rig.sql("SELECT SUM(estimated_cost) FROM TABLE(INFORMATION_SCHEMA.FRESHET_COSTS())")
                .toDouble();
        rig.click("costsButton");
        COMPARE_SOON(rig.shown("total").accessibleName(),
                     "Estimated total " + Money::rounded(bill));

        auto& breakdown = rig.shown<Grid>("breakdown");
        const int row = Rig::rowOf(breakdown, "BUSY");
        QCOMPARE(Rig::texts(breakdown, BreakdownModel::Refreshes).at(row), "13");
        const QString own = Rig::texts(breakdown, BreakdownModel::Total).at(row);
        Rig::clickRow(breakdown, row);
        COMPARE_SOON(rig.shown("total").accessibleName(), "Estimated total " + own);
        rig.clickChoice("grouping", 2);
        QCOMPARE(rig.shown<QLabel>("subject").text(), "Whole workspace");
        const int other = Rig::rowOf(breakdown, "OTHER");
        QCOMPARE(Rig::texts(breakdown, BreakdownModel::Refreshes).at(other), "13");

        for (int step = 0; step < 5; ++step)
            QTest::keyClick(&rig.shown<QSlider>("lagSlider"), Qt::Key_Right);
        QCOMPARE(rig.shown<QLabel>("proposedLag").text(), "30m");
        VERIFY_SOON(rig.shown<QLabel>("outcome").text().contains("saved"));
        rig.click("apply");
        COMPARE_SOON(
            rig.sql("SELECT target_lag FROM TABLE(INFORMATION_SCHEMA.FRESHET_DYNAMIC_TABLES())"),
            "30 minutes");
    }

    void aLagThatTheEngineWouldRefuseCannotBeApplied()
    {
        Rig rig(twoSchemas);
        rig.sql("ALTER DYNAMIC TABLE marts.sums SET TARGET_LAG = '1 hour'");
        rig.sql("ALTER DYNAMIC TABLE clean SET TARGET_LAG = '10 minutes'");
        rig.goTo("sums");
        rig.press("Alt+6");
        COMPARE_SOON(rig.shown<QLabel>("proposedLag").text(), "1h");
        QTest::keyClick(&rig.shown<QSlider>("lagSlider"), Qt::Key_Home);
        VERIFY_SOON(rig.shown<QLabel>("outcome").text().contains("CLEAN"));
        QVERIFY(!rig.shown("data").findChild<QWidget*>("apply")->isEnabled());
    }

    void adviceCanBeFollowed()
    {
        Rig rig({"CREATE TABLE t (n INT)",
                 "CREATE DYNAMIC TABLE rare TARGET_LAG = '3 days' WAREHOUSE = compute_wh "
                 "REFRESH_MODE = INCREMENTAL AS SELECT n FROM t"});
        rig.click("costsButton");
        rig.click("fix");
        rig.click("accept");
        VERIFY_SOON(Rig::textOf(rig.shown("advice")).contains("nothing to change"));
    }

    void pollsThatReadOnlyWhatIsNewAgreeWithAFullReading()
    {
        Rig rig(twoSchemas);
        const auto connection = rig.connect();
        const Script changes{waiting(1), waiting(30), "INSERT INTO events VALUES (5)",
                             "ALTER DYNAMIC TABLE marts.sums REFRESH",
                             "CREATE OR REPLACE " + twoSchemas[4].substr(7)};
        monitor::SnapshotReader reader;
        QRandomGenerator random(1);
        for (int round = 0; round < 20; ++round) {
            rig.sql(changes.at(random.bounded(static_cast<int>(changes.size()))));
            const monitor::Snapshot caughtUp = reader.read(*connection);
            const monitor::Snapshot whole = monitor::readSnapshot(*connection);
            for (const monitor::Object& table : whole.objects()) {
                QVERIFY(!table.freshness || table.freshness->recentRuns ==
                                                caughtUp.find(table.id)->freshness->recentRuns);
            }
        }
    }
};

static const Suite<PanesTest> suite;

#include "panes_test.moc"
