// Alerts, procedures, and telling a webhook on loopback of failures, in the window.
#include "tests/support/scripted_server.h"
#include "tests/ui/desk_rig.h"
#include "tests/ui/suites.h"
#include "ui/routines/routine_models.h"
#include "ui/widgets/states.h"

#include <QCheckBox>
#include <QSettings>

using namespace freshet;
using namespace freshet::ui;

namespace {

void openWebhookDialog(Rig& rig)
{
    trigger(rig, "Tell Slack or Teams…");
    std::ignore = rig.shown("accept"); // Enabled once the present set-up has been read.
}

} // namespace

class NotifyTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void webhookIsTestedAndToldOfAnIncident()
    {
        const test::ScriptedServer chat(std::vector(3, test::httpAnswer(200, "ok")));
        Rig rig({"CREATE TABLE raw AS SELECT '1' AS reading",
                 "CREATE DYNAMIC TABLE clean TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS "
                 "SELECT reading::INT AS reading FROM raw"});
        openWebhookDialog(rig);
        retype(rig.shown("webhook"), "no address");
        QVERIFY(rig.shown<QLabel>("addressNote").text().startsWith("Paste the whole"));
        retype(rig.shown("webhook"), qs(chat.endpoint()) + "/services/Xyzzy?sig=1");
        tick(rig.shown("onLag"));
        QVERIFY(!rig.shown<QPlainTextEdit>("sqlPreview").toPlainText().contains("Xyzzy"));
        QVERIFY(!rig.window().findChild<QWidget*>("toWorksheet")->isEnabled());

        rig.click("sendTest");
        VERIFY_SOON(rig.shown<Banner>("testOutcome").text().startsWith("Not sent"));
        QVERIFY(chat.requests().isEmpty());
        tick(rig.shown("sending"));
        rig.click("sendTest");
        VERIFY_SOON(rig.shown<Banner>("testOutcome").text() == "Delivered");
        QVERIFY(chat.requests().at(0).startsWith("POST /services/Xyzzy?sig=1 "));
        rig.click("accept");
        awaitNoDialog(rig.window());
        QCOMPARE(rig.sql("SELECT COUNT_IF(query_text LIKE '%Xy' || 'zzy%') "
                         "FROM TABLE(INFORMATION_SCHEMA.QUERY_HISTORY())"),
                 "0");

        for (const char* change :
             {"UPDATE raw SET reading = 'x'", "UPDATE raw SET reading = '2'"}) {
            rig.sql(change);
            rig.sql("CALL SYSTEM$WAIT(2, 'MINUTES')");
        }
        rig.goTo("freshet_notify");
        rig.press("Alt+5");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("sentMessages")),
                     QStringList({"Delivered", "Delivered", "Delivered", "Not sent"}));

        openWebhookDialog(rig);
        QVERIFY(rig.shown<QCheckBox>("onFailure").isChecked());
        QVERIFY(!rig.shown<QCheckBox>("onLag").isChecked());
        tick(rig.shown("onLag"));
        tick(rig.shown("sending"));
        rig.click("accept");
        awaitNoDialog(rig.window());
        QCOMPARE(rig.sql("SELECT on_lag FROM TABLE(INFORMATION_SCHEMA.FRESHET_WEBHOOKS())"),
                 "true");
        QVERIFY(rig.shown<Banner>("sendingOff").text().contains("only recorded"));
    }

    void alertIsResumedAndTriggered()
    {
        Rig rig({"CREATE TABLE levels (cm INT)", "CREATE TABLE floods (cm INT)",
                 "CREATE ALERT high SCHEDULE = '1 minute' IF (EXISTS (SELECT 1 FROM levels WHERE "
                 "cm > 9)) THEN INSERT INTO floods VALUES (1)"});
        rig.goTo("high");
        rig.press("Alt+5");
        rig.click("resume");
        COMPARE_SOON(rig.shown("status").accessibleName(), "Started");
        rig.sql("CALL SYSTEM$WAIT(61, 'SECONDS')");
        rig.sql("INSERT INTO levels VALUES (12)");
        rig.click("refresh");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("routineRuns")),
                     QStringList({"Triggered", "Found nothing"}));
        rig.press("Ctrl+2");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("alerts"), RoutinesModel::Status),
                     QStringList{"Triggered"});
    }

    void worksheetRunsABlockAsOneStatement()
    {
        Rig rig(Script{});
        Editor& editor = writeSql(rig, "CREATE PROCEDURE twice(n INT) RETURNS INT LANGUAGE SQL AS\n"
                                       "BEGIN\n  LET m := n * 2;\n  RETURN m;\nEND;\nSELECT 1;");
        editor.goTo(static_cast<int>(editor.text().indexOf("RETURN m")));
        rig.click("run");
        VERIFY_SOON(std::ranges::count(rig.window().session().snapshot()->objects(), "TWICE",
                                       &monitor::Object::name));
        writeSql(rig, "");
        QTest::keyClicks(&editor, "CALL tw\t(21)");
        rig.click("run");
        COMPARE_SOON(resultAt(rig), "42");
        rig.goTo("twice");
        QCOMPARE(rig.shown<QLabel>("name").text(), "TWICE(NUMBER)");
    }
};

static const Suite<NotifyTest> suite;

#include "notify_test.moc"
