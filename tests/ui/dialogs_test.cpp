// Clicks through the dialogs, the welcome screen, the clock and the tray, against the real engine.
#include "engine/monitor/records.h"
#include "tests/support/files.h"
#include "tests/ui/desk_rig.h"
#include "tests/ui/suites.h"
#include "ui/widgets/states.h"
#include "ui/window/preferences.h"

#include <QAction>
#include <QCheckBox>
#include <QMenuBar>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>

using namespace freshet;
using namespace freshet::ui;

namespace {

const Script pipeline{
    "CREATE WAREHOUSE \"big one\"",
    "CREATE TABLE readings (sensor INT, reading VARCHAR)",
    "INSERT INTO readings VALUES (1, '10'), (2, '7')",
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
    "CREATE DYNAMIC TABLE totals TARGET_LAG = '2 minutes' WAREHOUSE = compute_wh AS "
    "SELECT sensor, SUM(reading::INT) AS total FROM readings GROUP BY sensor",
    "CREATE DYNAMIC TABLE report TARGET_LAG = '5 minutes' WAREHOUSE = compute_wh AS "
    "SELECT sensor FROM totals",
};

QString shownSql(Rig& rig)
{
    return rig.shown<QPlainTextEdit>("sqlPreview").toPlainText().simplified();
}

QString settingsOf(Rig& rig, const std::string& table)
{
    return rig.sql("SELECT target_lag || ' ' || warehouse || ' ' || refresh_mode FROM "
                   "TABLE(INFORMATION_SCHEMA.FRESHET_DYNAMIC_TABLES()) WHERE id IN (SELECT id FROM "
                   "TABLE(INFORMATION_SCHEMA.FRESHET_OBJECTS()) WHERE name = '" +
                   table + "')");
}

template <class Widget = QWidget>
Widget& onShow(const QWidget& window, const char* name)
{
    Widget* found = nullptr;
    await(name, [&] { return (found = window.findChild<Widget*>(name)) && found->isVisible(); });
    return *found;
}

} // namespace

class DialogsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QSettings().clear();
        preferences::setLanguage("en");
    }

    void cleanup()
    {
        QSettings().clear();
        preferences::apply();
    }

    void createsADynamicTable()
    {
        Rig rig(pipeline);
        rig.goTo("readings");
        rig.press("Ctrl+N");
        retype(rig.shown("tableName"), "my \"best\"");
        retype(rig.shown("lag"), "1");
        choose(rig, "unit", "hour");
        choose(rig, "warehouse", "\"big one\"");
        auto& query = rig.shown<Editor>("editor");
        query.setPlainText("SELECT sensr FROM readings;");
        rig.click("accept");
        QVERIFY(rig.shown<Banner>("dialogError").text().contains("SENSOR"));
        QCOMPARE(query.textCursor().position(), 7);

        query.setPlainText("SELECT sensor FROM readings;");
        QCOMPARE(shownSql(rig),
                 R"(CREATE DYNAMIC TABLE FRESHET.PUBLIC."my ""best""" TARGET_LAG = '1 hour' )"
                 R"(WAREHOUSE = "big one" REFRESH_MODE = AUTO AS SELECT sensor FROM readings;)");
        rig.click("accept");
        COMPARE_SOON(rig.shown<QLabel>("name").text(), "my \"best\"");
        QCOMPARE(settingsOf(rig, "my \"best\""), "1 hour big one INCREMENTAL");
    }

    void aSlowStatementCanBeCancelledWithoutLosingTheForm()
    {
        Rig rig(pipeline);
        rig.stall("CREATE DYNAMIC");
        rig.goTo("readings");
        rig.press("Ctrl+N");
        retype(rig.shown("tableName"), "order");
        rig.click("accept");
        rig.click("cancel");
        QVERIFY(shownSql(rig).startsWith("CREATE DYNAMIC TABLE FRESHET.PUBLIC.\"ORDER\""));
        rig.click("toWorksheet");
        awaitNoDialog(rig.window());
        QVERIFY(rig.shown<Editor>("editor").text().endsWith("FROM FRESHET.PUBLIC.READINGS;"));
    }

    void changesOnlyWhatDiffers()
    {
        Rig rig(pipeline);
        rig.goTo("totals");
        rig.press("Ctrl+E");
        QCOMPARE(shownSql(rig), "");
        choose(rig, "unit", "seconds");
        QCOMPARE(shownSql(rig),
                 "ALTER DYNAMIC TABLE FRESHET.PUBLIC.TOTALS SET TARGET_LAG = '2 seconds';");
        rig.click("accept");
        QVERIFY(rig.shown<Banner>("dialogError").text().contains("1 minute"));

        choose(rig, "unit", "Downstream");
        choose(rig, "warehouse", "\"big one\"");
        choose(rig, "mode", "Full");
        rig.click("accept");
        awaitNoDialog(rig.window());
        QCOMPARE(settingsOf(rig, "TOTALS"), "DOWNSTREAM big one FULL");
    }

    void droppingAsksAndNamesWhatWillFail()
    {
        Rig rig(pipeline);
        rig.goTo("totals");

        trigger(rig, "Drop…");
        QCOMPARE(shownSql(rig), "DROP DYNAMIC TABLE FRESHET.PUBLIC.TOTALS;");
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY(std::ranges::count(dialog->findChildren<QLabel*>(),
                                   "1 object downstream will fail: REPORT", &QLabel::text));
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        awaitNoDialog(rig.window());
        QCOMPARE(rig.sql("SELECT COUNT(*) FROM totals"), "2");
        trigger(rig, "Drop…");
        rig.click("accept");
        awaitNoDialog(rig.window());
        QCOMPARE(rig.sql("SHOW DYNAMIC TABLES LIKE 'TOTALS'"), "");
    }

    void settingsTakeEffect()
    {
        Rig rig(pipeline);
        rig.press("Ctrl+,");
        rig.shown<QDoubleSpinBox>("CREDIT_PRICE").setValue(2.6);
        QCOMPARE(shownSql(rig), "CALL SYSTEM$FRESHET_SET('CREDIT_PRICE', 2.60);");
        choose(rig, "theme", "Dark");
        choose(rig, "language", "Français");
        choose(rig, "timeZone", "Asia/Taipei");
        rig.click("accept");
        COMPARE_SOON(rig.shown<QAbstractButton>("dataButton").text(), "Données");
        QCOMPARE(rig.shown<QLabel>("clock").text().left(19), "01/01/2026 20:00:00");
        QVERIFY(QApplication::palette().window().color().lightness() < 50);
        QCOMPARE(rig.sql("SELECT value FROM TABLE(INFORMATION_SCHEMA.FRESHET_SETTINGS()) WHERE "
                         "name = 'CREDIT_PRICE'"),
                 "2.6");
    }

    void skipsAhead()
    {
        Rig rig(pipeline);
        const auto time = [&] { return rig.sql("SELECT TO_CHAR(CURRENT_TIMESTAMP(), 'HH24:MI')"); };
        rig.sql("INSERT INTO readings VALUES (3, '1')");
        rig.click("skip2");
        rig.click("skip5");
        QCOMPARE(time(), "12:10");
        QCOMPARE(rig.sql("SELECT COUNT(*) FROM report"), "3");
        retype(rig.shown("amount"), "2");
        choose(rig, "unit", "minutes");
        QCOMPARE(shownSql(rig), "CALL SYSTEM$WAIT(2, 'MINUTES');");
        rig.click("accept");
        awaitNoDialog(rig.window());
        QCOMPARE(time(), "12:12");
    }

    void aNewFailureIsAnnouncedOnce()
    {
        Rig rig(pipeline);
        std::vector<Alert> alerts;
        connect(&rig.window(), &MainWindow::alerted, this,
                [&](const Alert& alert) { alerts.push_back(alert); });
        const auto after = [&](const std::string& statement) {
            rig.sql(statement);
            rig.sql("CALL SYSTEM$WAIT(100, 'SECONDS')");
            rig.awaitPoll();
            return std::ssize(alerts);
        };
        QCOMPARE(after("INSERT INTO readings VALUES (3, 'eleven')"), 1);
        QCOMPARE(alerts[0].title, "TOTALS failed");
        QVERIFY(alerts[0].text.contains("eleven"));
        QCOMPARE(after("SELECT 1"), 1);
        QCOMPARE(after("DELETE FROM readings WHERE sensor = 3"), 1);
        QCOMPARE(after("INSERT INTO readings VALUES (3, 'twelve')"), 2);
        rig.goTo("readings");
        rig.window().revealFailure(alerts[1].table);
        QCOMPARE(rig.shown<QLabel>("name").text(), "TOTALS");

        preferences::setNotifies(false);
        after("DELETE FROM readings WHERE sensor = 3");
        QCOMPARE(after("INSERT INTO readings VALUES (3, 'more')"), 2);
    }

    void closingGoesToTheTrayOnlyIfThereIsOne()
    {
        Rig rig(pipeline);
        const QSignalSpy finished(&rig.window(), &MainWindow::finished);
        bool hasTray = true;
        rig.window().setTrayCheck([&] { return hasTray; });
        rig.press("Ctrl+,");
        tick(rig.shown("tray"));
        rig.click("accept");
        awaitNoDialog(rig.window());
        rig.window().close();
        QVERIFY(!rig.window().isVisible() && finished.isEmpty());
        rig.awaitPoll();

        hasTray = false;
        rig.window().bringBack();
        rig.window().close();
        QCOMPARE(finished.size(), 1);
    }

    void quittingInATransactionAsksFirst()
    {
        Rig rig(pipeline);
        const QSignalSpy finished(&rig.window(), &MainWindow::finished);
        runSql(rig, "BEGIN; DELETE FROM readings");
        rig.window().close();
        QVERIFY(rig.isShown("confirmation") && finished.isEmpty());
        rig.click("accept");
        COMPARE_SOON(finished.size(), 1);
    }

    void backsUpIntoAFolderThatOpens()
    {
        const QTemporaryDir home;
        Rig rig(pipeline);
        trigger(rig, "Back up…");
        retype(rig.shown("folder"), QDir::tempPath());
        VERIFY_HAS(rig.shown<QLabel>("objection").text(), "new or empty");
        QVERIFY(!rig.window().findChild<QWidget*>("accept")->isEnabled());
        retype(rig.shown("folder"), test::writeFile(home.filePath("file"), "") + "/copy");
        rig.click("accept");
        VERIFY_HAS(rig.shown<Banner>("dialogError").text(), "Cannot back up");

        const QString copy = home.filePath("it's a copy");
        retype(rig.shown("folder"), copy);
        rig.click("accept");
        VERIFY_HAS(rig.shown<Banner>("backupOutcome").text(), "it's a copy");
        const client::LocalEngine opened({QDir(copy).filesystemPath(), Instant()});
        QCOMPARE(monitor::query(*opened.connect(), "SELECT * FROM report").rows.size(), 2);
    }

    void theWelcomeScreenMakesAndReopensAWorkspace()
    {
        const QTemporaryDir home;
        MainWindow window({});
        window.show();
        awaitNoDialog(window);
        QVERIFY(!window.findChild<Grid*>("recent")->isVisible());
        QTest::mouseClick(&onShow(window, "newChoice"), Qt::LeftButton);
        retype(onShow(window, "folder"), QDir::tempPath());
        QVERIFY(!onShow(window, "accept").isEnabled());
        retype(onShow(window, "folder"), home.filePath("lab"));
        tick(onShow(window, "simulated"));
        QTest::mouseClick(&onShow(window, "accept"), Qt::LeftButton);
        onShow(window, "skip1");
        QCOMPARE(window.windowTitle(), "lab – Freshet");
        const Instant later = window.session().now() + std::chrono::hours(1);
        QTest::mouseClick(&onShow(window, "skip3"), Qt::LeftButton);
        VERIFY_SOON(window.session().now() == later && !window.session().isRunningScripts());

        awaitNoDialog(window);
        QTest::keySequence(&window, QKeySequence("Ctrl+Shift+W"));
        auto& recent = onShow<Grid>(window, "recent");
        QCoreApplication::processEvents();
        QVERIFY(!recent.horizontalScrollBar()->isVisible());
        Rig::clickRow(recent, Rig::rowOf(recent, "lab"));
        onShow(window, "skip1"); // It has kept its kind of clock, and its time.
        QVERIFY(window.session().now() == later);
    }

    void everyDialogFitsAndIsNamed_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& language : preferences::languages())
            QTest::newRow(qPrintable(language)) << language;
    }

    void everyDialogFitsAndIsNamed()
    {
        QFETCH(QString, language);
        preferences::setLanguage(language);
        Rig rig(pipeline);
        const auto check = [](const QWidget& top) {
            const QSize least = top.minimumSizeHint();
            QVERIFY2(least.width() <= 1024 && least.height() <= 640, qPrintable(top.windowTitle()));
            for (const QWidget* widget : top.findChildren<QWidget*>()) {
                const QString name = widget->accessibleName() + widget->property("text").toString();
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) &&
                    !widget->focusProxy())
                    QVERIFY2(!name.isEmpty(), widget->metaObject()->className());
            }
        };
        rig.goTo("totals");
        for (const char* keys : {"Ctrl+N", "Ctrl+E", "Ctrl+,", "Ctrl+J", "Ctrl+Shift+N"}) {
            rig.press(keys);
            check(*rig.shown("cancel").window());
            rig.click("cancel");
            awaitNoDialog(rig.window());
        }
        runSql(rig, "BEGIN; SELECT * FROM totals");
        rig.press("Ctrl+H");
        check(rig.window());
    }

    void noTwoCommandsShareTheirKeys()
    {
        Rig rig({});
        QSet<QKeySequence> taken;
        for (const QAction* menu : rig.window().menuBar()->actions()) {
            for (const QAction* action : menu->menu()->actions()) {
                for (const QKeySequence& keys : action->shortcuts()) {
                    // Esc stops one thing or another, never both.
                    QVERIFY2(!taken.contains(keys) || keys.isEmpty() || keys == Qt::Key_Escape,
                             qPrintable(keys.toString()));
                    taken << keys;
                }
            }
        }
        QVERIFY(taken.size() > 40);
    }
};

static const Suite<DialogsTest> suite;

#include "dialogs_test.moc"
