// Works the window as a user does, against the real engine.
#include "engine/client/account_history.h"
#include "tests/support/files.h"
#include "tests/ui/desk_rig.h"
#include "tests/ui/suites.h"
#include "ui/graph/canvas.h"
#include "ui/monitoring/tables_model.h"
#include "ui/session/hosting.h"
#include "ui/widgets/states.h"
#include "ui/window/preferences.h"

#include <QAction>
#include <QClipboard>
#include <QLineEdit>
#include <QMenuBar>
#include <QSettings>
#include <QSignalSpy>
#include <QSplitter>
#include <QTabBar>
#include <QTest>

using namespace freshet;
using namespace freshet::ui;

namespace {

// The second name needs quoting in SQL, and would be markup in a label.
const QString report = "<b>\"Report\" & co";

const Script pipeline{
    "CREATE TABLE readings (sensor INT, reading VARCHAR)",
    "INSERT INTO readings VALUES (1, '10'), (1, '5'), (2, '7')",
    "CREATE DYNAMIC TABLE totals TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS "
    "SELECT sensor, SUM(reading::INT) AS total FROM readings GROUP BY sensor",
    R"(CREATE DYNAMIC TABLE "<b>""Report"" & co" TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS )"
    "SELECT sensor FROM totals WHERE total > 8",
};

const std::string aWhile = "CALL SYSTEM$WAIT(90, 'SECONDS')";

QString statusOf(const Grid& tables, const QString& name)
{
    return Rig::texts(tables, TablesModel::Status).at(Rig::rowOf(tables, name));
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QSettings().clear();
        preferences::setLanguage("en");
    }

    void suspendsAndResumesByClicking()
    {
        Rig rig(pipeline);
        const std::string suspended =
            "SELECT COUNT(*) FROM "
            "TABLE(INFORMATION_SCHEMA.FRESHET_DYNAMIC_TABLES()) WHERE suspended";
        const std::string rows = R"(SELECT COUNT(*) FROM "<b>""Report"" & co")";
        rig.click("monitoringButton");
        auto& tables = rig.shown<Grid>("tables");
        Rig::clickRow(tables, Rig::rowOf(tables, report));

        rig.click("suspend");
        COMPARE_SOON(statusOf(tables, report), "Suspended");
        QCOMPARE(rig.sql(suspended), "1");
        rig.sql("INSERT INTO readings VALUES (2, '7')");
        rig.sql(aWhile);
        QCOMPARE(rig.sql(rows), "1");

        rig.click("resume");
        COMPARE_SOON(statusOf(tables, report), "Behind");
        QCOMPARE(rig.sql(suspended), "0");
        rig.click("refresh");
        rig.click("accept");
        COMPARE_SOON(statusOf(tables, report), "Fresh");
        QCOMPARE(rig.sql(rows), "2");
    }

    void aFailedRefreshCanBeRetried()
    {
        Rig rig(pipeline);
        rig.sql("INSERT INTO readings VALUES (3, 'eleven')");
        rig.sql(aWhile);
        rig.goTo("totals");
        QVERIFY(rig.shown<Banner>("trouble").text().contains("eleven"));
        rig.sql("DELETE FROM readings WHERE sensor = 3");
        rig.click("offer"); // Retry
        COMPARE_SOON(rig.shown("status").accessibleName(), "Fresh");
        QVERIFY(!rig.isShown("trouble"));
    }

    void previewPagesThroughEveryRowOnce()
    {
        Rig rig(
            {"CREATE TABLE d (n INT)", "INSERT INTO d VALUES (0), (1), (2), (3), (4), (5), (6)",
             "CREATE TABLE cube AS SELECT a.n * 49 + b.n * 7 + c.n AS id, NULLIF(c.n, 6) AS tie "
             "FROM d a, d b, d c"});
        rig.goTo("cube");
        rig.press("Alt+2");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("columns")), QStringList({"ID", "TIE"}));
        rig.press("Alt+3");
        auto& preview = rig.shown<Grid>("preview");
        COMPARE_SOON(Rig::texts(preview).size(), 200);

        Rig::clickHeader(preview, 1);
        COMPARE_SOON(Rig::texts(preview).mid(0, 2), QStringList({"0", "7"}));
        QStringList ids = Rig::texts(preview);
        rig.click("last");
        COMPARE_SOON(Rig::texts(preview).size(), 143);
        QCOMPARE(Rig::texts(preview, 1).last(), "NULL");
        ids += Rig::texts(preview);
        QCOMPARE(ids.removeDuplicates(), 0);

        rig.sql("DELETE FROM cube WHERE id > 2");
        COMPARE_SOON(Rig::texts(preview), QStringList({"0", "1", "2"}));
    }

    void graphSelectsByPointerAndByKeys()
    {
        Rig rig(pipeline);
        const auto& objects = rig.window().session().snapshot()->objects();
        const auto source = std::ranges::find(objects, "READINGS", &monitor::Object::name)->id;
        rig.click("graphButton");
        auto* canvas = rig.shown("graph").findChild<Canvas*>();
        VERIFY_SOON(canvas->node(source));

        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {},
                          canvas->mapFromScene(canvas->node(source)->pos()));
        QCOMPARE(rig.shown<QLabel>("name").text(), "READINGS");
        QTest::keyClick(canvas, Qt::Key_Right);
        QTest::keyClick(canvas, Qt::Key_Right);
        QCOMPARE(rig.shown<QLabel>("name").text(), report);
        rig.click("suspend");
        VERIFY_SOON(rig.isShown("resume"));
    }

    void pollingGoesOnDuringALongRefresh()
    {
        Rig rig(pipeline);
        rig.click("monitoringButton");
        auto& tables = rig.shown<Grid>("tables");
        rig.stall("\" REFRESH");
        Rig::clickRow(tables, Rig::rowOf(tables, "TOTALS"));
        rig.click("refresh");
        VERIFY_SOON(rig.window().session().isRunningScripts());

        rig.sql("ALTER DYNAMIC TABLE totals SUSPEND");
        COMPARE_SOON(statusOf(tables, "TOTALS"), "Suspended");
        QVERIFY(rig.window().session().isRunningScripts());
        rig.press("Esc");
        QVERIFY(!rig.window().session().isRunningScripts());
    }

    void aFailedStatementIsShownOnce()
    {
        Rig rig(pipeline);
        rig.sql("INSERT INTO readings VALUES (3, 'eleven')");
        rig.goTo("totals");
        rig.click("refresh");
        QVERIFY(rig.shown<Banner>("trouble").text().contains("eleven"));
        VERIFY_SOON(!rig.window().session().isRunningScripts());
        QSignalSpy polled(&rig.window().session(), &Session::polled);
        VERIFY_SOON(!polled.isEmpty());
        QVERIFY(!rig.isShown("statementFailure"));

        rig.window().session().run({"ALTER DYNAMIC TABLE gone SUSPEND", "DROP TABLE readings"});
        QVERIFY(rig.shown<Banner>("statementFailure").text().contains("GONE"));
        QCOMPARE(rig.sql("SELECT COUNT(*) FROM readings"), "4");
    }

    void resumingUnderASuspendedTableSaysWhyNothingHappens()
    {
        Rig rig(pipeline);
        rig.sql("ALTER DYNAMIC TABLE totals SUSPEND");
        rig.goTo("report");
        rig.click("resume");
        QVERIFY(rig.shown<Banner>("notice").text().contains("TOTALS"));
        rig.click("offer"); // Go to cause
        QCOMPARE(rig.shown<QLabel>("name").text(), "TOTALS");
    }

    void theSelectionFollowsAReplacedTable()
    {
        Rig rig(pipeline);
        rig.goTo("readings");
        rig.press("Alt+2");
        rig.sql("CREATE OR REPLACE TABLE readings (other INT)");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("columns")), QStringList({"OTHER"}));
    }

    void anEmptyWorkspaceOffersTheSample()
    {
        Rig rig({});
        rig.click("monitoringButton");
        QCOMPARE(rig.shown<QAbstractButton>("offer").text(), "Load sample");
        for (const std::string& statement : pipeline)
            rig.sql(statement);
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("tables")).size(), 2);
    }

    void aWorkspaceThatWillNotOpenSaysWhy()
    {
        Rig rig({});
        rig.window().session().open({.open = [](const std::stop_token&) -> Connector {
            throw SqlError(ErrorCode::Storage, "the disk is gone");
        }});
        VERIFY_SOON(
            std::ranges::any_of(rig.window().findChildren<QLabel*>(), [](const auto* label) {
                return label->isVisible() && label->text() == "The disk is gone";
            }));
        QCOMPARE(rig.shown<QAbstractButton>("offer").text(), "Retry");
    }

    void aDamagedHistoryIsMentioned()
    {
        const QTemporaryDir folder;
        const client::EngineOptions options{QDir(folder.path()).filesystemPath()};
        std::ignore = client::LocalEngine(options);
        test::writeFile(folder.filePath("history.sqlite"), QByteArray(8192, 'x'));
        Rig rig({});
        reassemble(rig, [&] { rig.window().session().open(workspaceSource(options)); });
        VERIFY_HAS(rig.shown<Banner>("workspaceWarning").text(), "history.sqlite.damaged");
    }

    void anAccountsHistoryOpensFromTheMenuAndOffersNoChange()
    {
        const auto history = [](const QStringList& files) {
            const client::AccountHistory read({QDir(files.at(0)).filesystemPath()});
            const auto open = [read](const std::stop_token&) {
                return Connector([read] { return read.connect(); });
            };
            return Source{.open = open, .readOnly = true};
        };
        Rig rig({}, {.history = history});
        reassemble(rig, [&] {
            trigger(rig, "Open Snowflake history…");
            chooseFile(rig.window(),
                       QFileInfo("data/account_history/refreshes.csv").absoluteFilePath());
        });
        VERIFY_HAS(rig.shown<Banner>("historyBanner").text(), "DYNAMIC_TABLE_GRAPH_HISTORY");
        rig.goTo("orders");
        VERIFY_HAS(rig.shown<Banner>("trouble").text(), "see note");
        rig.press("Alt+5");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("runs")).size(), 4);
        QVERIFY(!rig.isShown("refresh") && !rig.isShown("worksheetButton"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, trigger(rig, "Back up…"));
        rig.press("Ctrl+,");
        std::ignore = rig.shown("theme");
        QVERIFY(!rig.isShown("CREDIT_PRICE"));
    }

    void aNoticeOutlastsTheStatementsAfterIt()
    {
        Rig rig({});
        rig.window().session().run({"CREATE TABLE t (a INT) CLUSTER BY (a)", "DROP TABLE t"});
        VERIFY_SOON(!rig.window().session().isRunningScripts());
        QVERIFY(rig.isShown("notice"));
    }

    void copiedRowsHoldNoFormula()
    {
        Rig rig(Script{"CREATE TABLE notes AS SELECT -1 AS n, '=1+1' AS note"});
        rig.goTo("notes");
        rig.press("Alt+3");
        auto& preview = rig.shown<Grid>("preview");
        Rig::clickRow(preview, Rig::rowOf(preview, "-1"));
        QTest::keySequence(&preview, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "-1\t'=1+1");
    }

    void monitoringsTabsFitTheSmallestWindow()
    {
        Rig rig(pipeline);
        for (const char* object :
             {"STAGE s", "PIPE p AS COPY INTO readings FROM @s", "STREAM c ON TABLE readings",
              "TASK k AS SELECT 1",
              "ALERT a SCHEDULE = '1 minute' IF (EXISTS (SELECT 1 FROM readings)) THEN SELECT 1"})
            rig.sql(std::string("CREATE ") + object);
        rig.window().resize(rig.window().minimumSize());
        for (const QString& language : preferences::languages()) {
            reassemble(rig, [&] { trigger(rig, preferences::ownName(language)); });
            rig.click("monitoringButton");
            const auto& kinds = rig.shown<QTabBar>("kinds");
            VERIFY_SOON(kinds.isTabVisible(4) && kinds.width() >= kinds.sizeHint().width());
        }
    }

    void theLayoutIsRemembered()
    {
        {
            Rig rig(pipeline);
            rig.shown<QSplitter>("dataSplitter").setSizes({333, 800});
            rig.click("monitoringButton");
            Rig::clickHeader(rig.shown<Grid>("tables"), TablesModel::Name);
            Rig::clickHeader(rig.shown<Grid>("tables"), TablesModel::Name);
        }
        Rig rig(pipeline);
        QCOMPARE(Rig::texts(rig.shown<Grid>("tables")), QStringList({"TOTALS", report}));
        rig.click("dataButton");
        VERIFY_SOON(rig.shown<QSplitter>("dataSplitter").sizes().first() > 300);
    }

    void everyMenuFitsTheSmallestWindow()
    {
        Rig rig(pipeline);
        const QMenuBar& bar = *rig.window().menuBar();
        for (const QAction* title : bar.actions()) {
            QVERIFY2(title->menu()->sizeHint().height() + bar.height() <=
                         rig.window().minimumHeight(),
                     qPrintable(title->text()));
        }
    }

    void everyLanguageFitsTheSmallestWindow()
    {
        Rig rig(pipeline);
        rig.sql("INSERT INTO readings VALUES (3, 'eleven')");
        rig.sql(aWhile);
        QStringList titles;
        for (const QString& language : preferences::languages()) {
            reassemble(rig, [&] { trigger(rig, preferences::ownName(language)); });
            titles << rig.shown<QAbstractButton>("dataButton").text();
            for (const char* keys : {"Ctrl+2", "Ctrl+3", "Ctrl+4", "Alt+6", "Alt+1", "Alt+2",
                                     "Alt+3", "Alt+4", "Alt+5"})
                rig.press(keys);
            QVERIFY(rig.isShown("runs"));
            const QSize least = rig.window().minimumSizeHint();
            QVERIFY2(least.width() <= 1024 && least.height() <= 640, qPrintable(language));
            for (const auto* button :
                 rig.window().centralWidget()->findChildren<QAbstractButton*>())
                QVERIFY(!button->isVisible() ||
                        !(button->text() + button->accessibleName()).isEmpty());
        }
        QCOMPARE(titles, QStringList({"Data", "Données", "Dane", "資料"}));
    }
};

static const Suite<WindowTest> suite;

#include "window_test.moc"
