// Streams and tasks in the window.
#include "tests/ui/desk_rig.h"
#include "tests/ui/suites.h"
#include "ui/graph/canvas.h"
#include "ui/routines/routine_models.h"
#include "ui/widgets/states.h"

#include <QSettings>

using namespace freshet;
using namespace freshet::ui;

namespace {

const Script mover{
    "CREATE TABLE raw (reading VARCHAR)",
    "CREATE TABLE clean (reading INT)",
    "CREATE STREAM arrivals ON TABLE raw",
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
    "CREATE TASK mover SCHEDULE = '1 minute' SUSPEND_TASK_AFTER_NUM_FAILURES = 2 "
    "WHEN SYSTEM$STREAM_HAS_DATA('arrivals') "
    "AS INSERT INTO clean SELECT reading::INT FROM arrivals",
    "CREATE TASK tidy AFTER mover AS DELETE FROM clean WHERE reading < 0",
};

const std::string aMinute = "CALL SYSTEM$WAIT(61, 'SECONDS')";

QString pillOf(Rig& rig)
{
    return rig.shown("status").accessibleName();
}

} // namespace

class RoutinesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void streamShowsItsChangesUntilATaskIsRun()
    {
        Rig rig(mover);
        rig.goTo("arrivals");
        QCOMPARE(pillOf(rig), "No changes");
        rig.sql("INSERT INTO raw VALUES ('5')");
        COMPARE_SOON(pillOf(rig), "Has changes");
        rig.press("Alt+2");
        VERIFY_SOON(Rig::texts(rig.shown<Grid>("columns")).contains("METADATA$ACTION"));
        rig.press("Alt+3");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("preview"), 1), QStringList{"INSERT"});

        rig.goTo("mover");
        rig.press("Alt+5");
        QCOMPARE(rig.shown<QAbstractButton>("refresh").text(), "Run");
        rig.click("refresh");
        auto& runs = rig.shown<Grid>("routineRuns");
        COMPARE_SOON(Rig::texts(runs), QStringList{"Succeeded"});
        QCOMPARE(Rig::texts(runs, 3), QStringList{"Manual"});
        QCOMPARE(rig.sql("SELECT reading FROM clean"), "5");

        rig.goTo("arrivals");
        rig.press("Ctrl+2");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("streams"), StreamsModel::Status),
                     QStringList{"No changes"});
        rig.sql("INSERT INTO raw VALUES ('6')");
        rig.sql("CALL SYSTEM$WAIT(330, 'HOURS')");
        const monitor::ObjectId arrivals = rig.idOf("ARRIVALS");
        VERIFY_SOON(rig.shown<Grid>("streams").rows().note(arrivals).text.contains("will be lost"));
        rig.sql("CALL SYSTEM$WAIT(12, 'HOURS')");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("streams"), StreamsModel::Status),
                     QStringList{"Stale"});
    }

    void graphIsResumedInAnOrderThatWorks()
    {
        Rig rig(mover);
        rig.goTo("mover");
        rig.press("Ctrl+2");
        auto& tasks = rig.shown<Grid>("tasks");
        const auto states = [&] {
            const QStringList all = Rig::texts(tasks, RoutinesModel::Status);
            return all.at(Rig::rowOf(tasks, "MOVER")) + ", " + all.at(Rig::rowOf(tasks, "TIDY"));
        };
        tasks.selectAll();
        rig.click("resume");
        COMPARE_SOON(states(), "Started, Started");

        // The root has to rest while another task of its graph is resumed.
        Rig::clickRow(tasks, Rig::rowOf(tasks, "TIDY"));
        rig.click("suspend");
        COMPARE_SOON(states(), "Started, Suspended");
        rig.click("resume");
        COMPARE_SOON(states(), "Started, Started");
        QVERIFY(!rig.isShown("statementFailure"));

        Rig::clickRow(tasks, Rig::rowOf(tasks, "MOVER"));
        rig.click("suspend");
        COMPARE_SOON(states(), "Suspended, Not scheduled");
    }

    void failedTaskLeadsToItsRun()
    {
        Rig rig(mover);
        rig.sql("SELECT SYSTEM$TASK_DEPENDENTS_ENABLE('mover')");
        rig.sql(aMinute);
        rig.sql("INSERT INTO raw VALUES ('five')");
        rig.sql(aMinute);
        rig.goTo("mover");
        rig.press("Ctrl+2");
        auto& tasks = rig.shown<Grid>("tasks");
        COMPARE_SOON(rig.shown<QAbstractButton>("failedTile").text(), "Failed 2");
        QCOMPARE(Rig::texts(tasks, RoutinesModel::Status),
                 QStringList({"Failed", "Upstream failed"}));
        QTest::mouseClick(tasks.viewport(), Qt::LeftButton, {},
                          tasks.linkRect(Rig::rowOf(tasks, "TIDY")).center());
        QVERIFY(rig.shown<Banner>("logDetail").text().contains("'five'"));
        auto& runs = rig.shown<Grid>("routineRuns");
        QCOMPARE(Rig::texts(runs), QStringList({"Failed", "Skipped"}));

        rig.sql(aMinute);
        rig.clickChoice("runFilter", 1);
        COMPARE_SOON(Rig::texts(runs), QStringList({"Failed", "Failed"}));
        VERIFY_SOON(rig.shown<Banner>("trouble").text().startsWith("Failures have suspended it"));
    }

    void graphLeadsThroughTheStreamAndTheTasks()
    {
        Rig rig(mover);
        rig.click("graphButton");
        const auto* canvas = rig.shown("graph").findChild<Canvas*>();
        COMPARE_SOON(canvas->drawing().cards.size(), 5);
        const auto reached = rig.window().session().snapshot()->lineage(
            {rig.idOf("RAW")}, monitor::Direction::Downstream);
        QCOMPARE(reached.size(), 5);
    }
};

static const Suite<RoutinesTest> suite;

#include "routines_test.moc"
