// An analyst's path and an operator's, click by click, against the real engine.
#include "tests/ui/rig.h"
#include "tests/ui/suites.h"
#include "ui/data/runs_model.h"
#include "ui/monitoring/tables_model.h"
#include "ui/widgets/states.h"

#include <QSettings>

using namespace freshet;
using namespace freshet::ui;

namespace {

const Script pipeline{
    "CREATE TABLE readings (sensor INT, reading VARCHAR)",
    "INSERT INTO readings VALUES (1, '10'), (1, '5'), (2, '7')",
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
    "CREATE DYNAMIC TABLE totals TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS "
    "SELECT sensor, SUM(reading::INT) AS total FROM readings GROUP BY sensor",
    "CREATE DYNAMIC TABLE ranks TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS "
    "SELECT band, n, RANK() OVER (ORDER BY n) AS place "
    "FROM (SELECT total % 3 AS band, COUNT(*) AS n FROM totals GROUP BY 1)",
    "CREATE DYNAMIC TABLE sensors TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS "
    "SELECT DISTINCT sensor FROM readings",
};

const std::string aTick = "CALL SYSTEM$WAIT(48, 'SECONDS')";

} // namespace

class PathsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void anAnalystFindsTheSlowestRefreshAndOpensItsProfile()
    {
        Rig rig(pipeline);
        for (const std::string rows : {"2", "5000", "3"}) {
            rig.sql("INSERT INTO readings SELECT SEQ4(), '1' FROM TABLE(GENERATOR(ROWCOUNT => " +
                    rows + "))");
            rig.sql(aTick);
        }
        rig.sql(aTick);
        const std::string slowest = "FROM TABLE(INFORMATION_SCHEMA.FRESHET_RUNS(TABLE_ID => " +
                                    std::to_string(rig.idOf("RANKS")) +
                                    ")) ORDER BY duration_ms DESC LIMIT 1";
        const QString run = rig.sql("SELECT run_id " + slowest);
        const std::string stages =
            "FROM TABLE(INFORMATION_SCHEMA.FRESHET_REFRESH_PROFILE(RUN_ID => " + run.toStdString() +
            "))";

        rig.click("monitoringButton");
        auto& tables = rig.shown<Grid>("tables");
        Rig::clickRow(tables, Rig::rowOf(tables, "RANKS"));
        QTest::keyClick(&tables, Qt::Key_Return);
        auto& runs = rig.shown<Grid>("runs");
        COMPARE_SOON(Rig::texts(runs).size(), 5);
        Rig::clickHeader(runs, RunsModel::Took);
        Rig::clickRow(runs, 0);
        QCOMPARE(QString::number(runs.selectedKeys().at(0)), run);

        auto& profile = rig.shown("profile");
        COMPARE_SOON(QString::number(profile.findChildren<QWidget*>("stage").size()),
                     rig.sql("SELECT COUNT(*) " + stages));
        const QString text = Rig::textOf(profile);
        QVERIFY(profile.findChildren<QWidget*>("stage").size() > 1);
        QVERIFY(text.contains(Rig::texts(runs, RunsModel::Took).first()));
        QVERIFY(text.contains("TOTALS") && text.contains("RANKS"));
        const qint64 read = rig.sql("SELECT rows_in " + stages + " WHERE stage = 1").toLongLong();
        QVERIFY2(text.contains("Read " + Wording::rows(read)), qPrintable(text));
    }

    void anOperatorSeesAFailureReachesItsCauseSuspendsMendsAndResumes()
    {
        Rig rig(pipeline);
        rig.click("monitoringButton");
        auto& tables = rig.shown<Grid>("tables");
        const auto statuses = [&] { return Rig::texts(tables, TablesModel::Status); };

        rig.sql("INSERT INTO readings VALUES (3, 'eleven')");
        rig.sql(aTick);
        COMPARE_SOON(rig.shown<QAbstractButton>("failedTile").text(), "Failed 2");
        rig.click("failedTile");
        QCOMPARE(statuses(), QStringList({"Failed", "Upstream failed"}));

        QTest::mouseClick(tables.viewport(), Qt::LeftButton, {},
                          tables.linkRect(Rig::rowOf(tables, "RANKS")).center());
        QCOMPARE(rig.shown<QLabel>("name").text(), "TOTALS");
        QVERIFY(rig.shown<Banner>("trouble").text().contains("eleven"));
        auto& runs = rig.shown<Grid>("runs");
        COMPARE_SOON(runs.selectedKeys().size(), 1);
        QVERIFY(Rig::textOf(rig.shown("profile")).contains("eleven"));

        rig.click("suspend");
        QCOMPARE(Rig::texts(rig.shown<Grid>("affected")), QStringList({"RANKS"}));
        rig.click("accept");
        COMPARE_SOON(rig.shown("status").accessibleName(), "Suspended");

        rig.sql("UPDATE readings SET reading = '11' WHERE sensor = 3");
        rig.sql(aTick);
        QCOMPARE(rig.sql("SELECT COUNT(*) FROM totals"), "2");

        rig.click("resume");
        QCOMPARE(Rig::texts(rig.shown<Grid>("affected")), QStringList({"RANKS"}));
        rig.click("accept");
        VERIFY_SOON(rig.isShown("suspend"));
        rig.sql(aTick);
        rig.click("monitoringButton");
        rig.click("allTile");
        COMPARE_SOON(statuses(), QStringList({"Fresh", "Fresh", "Fresh"}));
        QCOMPARE(rig.sql("SELECT total FROM totals WHERE sensor = 3"), "11");
    }
};

static const Suite<PathsTest> suite;

#include "paths_test.moc"
