// Works the Worksheet pane as a user does, against the real engine.
#include "tests/support/files.h"
#include "tests/ui/desk_rig.h"
#include "tests/ui/suites.h"
#include "ui/widgets/states.h"
#include "ui/window/preferences.h"
#include "ui/worksheet/output.h"
#include "ui/worksheet/runner.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QHeaderView>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QTextBlock>
#include <QTreeWidget>

using namespace freshet;
using namespace freshet::ui;

namespace {

const Script shop{
    "CREATE TABLE orders (id INT, amount NUMBER(8, 2), \"Odd name\" VARCHAR)",
    "INSERT INTO orders VALUES (1, 10, '=1+1'), (2, 9.5, '007'), (3, NULL, NULL)",
    "CREATE SCHEMA other",
    "CREATE TABLE other.order_notes (note VARCHAR)",
    "USE SCHEMA public",
};

QString underlined(const Editor& editor)
{
    for (const auto& selection : editor.extraSelections()) {
        if (selection.format.underlineStyle() == QTextCharFormat::WaveUnderline)
            return selection.cursor.selectedText();
    }
    return {};
}

void showPage(Rig& rig, Output::Page page)
{
    auto& tabs = rig.shown<QTabBar>("outputTabs");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(page).center());
}

// The same engine again, as a workspace that has a folder.
void reopenIn(Rig& rig, const QString& folder)
{
    Source source = rig.window().session().source();
    source.folder = folder;
    reassemble(rig, [&] { rig.window().session().open(source); });
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QSettings().clear();
        preferences::setLanguage("en");
    }

    void findsStatementsByTheirPlace()
    {
        const QString text = "SELECT '😀;'; SELECT 2;\n\n-- third\n  SELECT 3";
        const auto at = [&](qsizetype cursor) {
            return statementAt(text, static_cast<int>(cursor)).value();
        };
        QCOMPARE(at(0).text, "SELECT '😀;'");
        QCOMPARE(at(text.indexOf("2;") + 2).text, "SELECT 2");
        QCOMPARE(at(text.indexOf("2;") + 3).text, "SELECT 2");
        QCOMPARE(at(text.indexOf("2;")).start.value(), text.indexOf("SELECT 2"));
        QCOMPARE(at(text.indexOf("third")).text, "SELECT 3");
        QCOMPARE(at(text.size()).origin.line, 4);
        QVERIFY(!statementAt("-- nothing", 3));
    }

    void runsTheStatementAtTheCursorOrTheSelection()
    {
        Rig rig(shop);
        Editor& editor =
            writeSql(rig, "DELETE FROM orders;\nSELECT LENGTH('a\u00A0b'), UNICODE('\u00A0');");
        rig.press("Ctrl+Return");
        COMPARE_SOON(resultAt(rig, 0, 1), "160");
        QCOMPARE(rig.sql("SELECT COUNT(*) FROM orders"), "3");

        editor.setPlainText("SELECT 40 + 2 + 100");
        for (int i = 0; i < 13; ++i)
            QTest::keyClick(&editor, Qt::Key_Right, Qt::ShiftModifier);
        rig.click("run");
        COMPARE_SOON(resultAt(rig), "42");
    }

    void anErrorIsUnderlinedAndEndsTheRun()
    {
        Rig rig(shop);
        runSql(rig, "SELECT 'é😀';\nSELECT '😀', amout FROM orders;\nDELETE FROM orders;");
        auto& editor = rig.shown<Editor>("editor");
        QCOMPARE(underlined(editor), "amout");
        QVERIFY(rig.shown<Banner>("outcome").text().contains("Did you mean \"AMOUNT\"?"));
        QVERIFY(rig.shown<Banner>("outcome").text().contains("1 later statement did not run"));
        QCOMPARE(rig.sql("SELECT COUNT(*) FROM orders"), "3");
        rig.click("offer");
        QCOMPARE(editor.textCursor().position(), editor.text().indexOf("amout"));
        QTest::keyClicks(&editor, " ");
        QCOMPARE(underlined(editor), "");

        showPage(rig, Output::Messages);
        auto& messages = rig.shown<Grid>("messages");
        QCOMPARE(Rig::texts(messages), QStringList({"Failed", "Succeeded"}));
        Rig::clickRow(messages, 1);
        QTest::keyClick(&messages, Qt::Key_Return);
        QCOMPARE(resultAt(rig), "é😀");
    }

    void aNoticeEarlyInAScriptIsNotLost()
    {
        Rig rig({});
        runSql(rig, "SELECT 1;\nCREATE TABLE t (a INT) CLUSTER BY (a);\nSELECT 2");
        QVERIFY(rig.shown<Banner>("outcome").text().contains("line 2"));
        runSql(rig, "SELECT 3");
        QVERIFY(!rig.isShown("outcome"));
    }

    void eachTabHasItsOwnSession()
    {
        Rig rig(shop);
        runSql(rig, "SET who = 'first'; BEGIN; DELETE FROM orders");
        QVERIFY(rig.isShown("commit"));
        rig.press("Ctrl+T");
        runSql(rig, "SELECT COUNT(*) FROM orders");
        QCOMPARE(resultAt(rig), "3");
        runSql(rig, "SELECT $who");
        QVERIFY(rig.isShown("outcome") && !rig.isShown("commit"));

        // A change of language makes every widget anew, and must end no transaction.
        rig.press("Ctrl+PgUp");
        reassemble(rig, [&] { trigger(rig, "Polski"); });
        runSql(rig, "SELECT $who, COUNT(*) FROM orders");
        QCOMPARE(resultAt(rig) + resultAt(rig, 0, 1), "first0");
        rig.click("commit");
        COMPARE_SOON(rig.sql("SELECT COUNT(*) FROM orders"), "0");
    }

    void closingATabAsksAndRollsBack()
    {
        Rig rig(shop);
        runSql(rig, "BEGIN; DELETE FROM orders");
        rig.press("Ctrl+W");
        rig.click("cancel");
        awaitNoDialog(rig.window());
        QVERIFY(rig.isShown("commit"));
        rig.click("closeSheet");
        rig.click("accept");
        COMPARE_SOON(rig.shown<Editor>("editor").text(), "");
        QCOMPARE(rig.sql("UPDATE orders SET id = id + 1"), "3"); // It has let go of its lock, too.
    }

    void stopsAStatementAndKeepsItsSession()
    {
        Rig rig(shop);
        runSql(rig, "SET kept = 5");
        writeSql(rig, "SELECT SUM(SEQ8() % 7) FROM TABLE(GENERATOR(ROWCOUNT => "
                      "900000000000));\nDELETE FROM orders");
        rig.press("Ctrl+Shift+Return");
        VERIFY_SOON(rig.shown<QLabel>("summary").text().startsWith("Statement 1 of 2"));
        rig.press("Esc");
        QVERIFY(rig.shown<Banner>("outcome").text().contains("stopped"));
        runSql(rig, "SELECT $kept + COUNT(*) FROM orders");
        QCOMPARE(resultAt(rig), "8");
    }

    void tabsSurviveARestart()
    {
        const QTemporaryDir folder;
        {
            Rig rig(shop);
            reopenIn(rig, folder.path());
            writeSql(rig, "SELECT 'żółć'");
            rig.press("Ctrl+T");
            runSql(rig, "USE SCHEMA other");
            rig.press("F2");
            retype(rig.shown("sheetName"), "Notes & co");
            rig.click("accept");
            writeSql(rig, "SELECT COUNT(*) FROM order_notes");
        }
        {
            Rig rig(shop);
            reopenIn(rig, folder.path());
            QCOMPARE(rig.shown<QTabBar>("sheetTabs").tabText(1), "Notes && co");
            rig.click("run");
            COMPARE_SOON(resultAt(rig), "0");
            rig.press("Ctrl+PgDown");
            QCOMPARE(rig.shown<Editor>("editor").text(), "SELECT 'żółć'");
            rig.press("Ctrl+PgDown");
        }
        // Where its schema has gone, the SQL must not run in another.
        Rig rig({"CREATE TABLE order_notes (note VARCHAR)"});
        reopenIn(rig, folder.path());
        rig.click("run");
        QVERIFY(rig.shown<Banner>("outcome").text().contains("OTHER"));
    }

    void aDamagedFileOfWorksheetsIsSetAside()
    {
        const QTemporaryDir folder;
        const QString file = test::writeFile(folder.filePath("worksheets.json"), "{\"sheets\": [");
        Rig rig({});
        reopenIn(rig, folder.path());
        writeSql(rig, "SELECT 1");
        COMPARE_SOON(QFileInfo(file + ".damaged").size(), 12);
    }

    void completesFromTheCatalog()
    {
        Rig rig(shop);
        Editor& editor = writeSql(rig, "");
        COMPARE_SOON(rig.shown<QAbstractButton>("schemaChooser").text(), "FRESHET.PUBLIC");
        QTest::keyClicks(&editor, "select  from ord");
        QCOMPARE(Rig::texts(rig.shown<Grid>("suggestions")).mid(0, 2),
                 QStringList({"ORDERS", "ORDER_NOTES"}));
        QTest::keyClick(&editor, Qt::Key_Tab);
        QTest::keyClicks(&editor, " o");
        editor.goTo(7);
        QTest::keyClicks(&editor, "o.");
        QCOMPARE(Rig::texts(rig.shown<Grid>("suggestions")),
                 QStringList({"ID", "AMOUNT", "Odd name"}));
        QTest::keyClick(&editor, Qt::Key_Up);
        QTest::keyClick(&editor, Qt::Key_Return);
        QCOMPARE(editor.text(), "select o.\"Odd name\" from orders o");

        // A table elsewhere comes with its schema, and a whole word or a string gets nothing.
        editor.clear();
        QTest::keyClicks(&editor, "SELECT 'from ord");
        QVERIFY(!rig.isShown("suggestions"));
        QTest::keyClicks(&editor, "' FROM NOTE");
        QTest::keyClick(&editor, Qt::Key_Return);
        QTest::keyClicks(&editor, " JOIN orders");
        QTest::keyClick(&editor, Qt::Key_Return);
        QCOMPARE(editor.text(), "SELECT 'from ord' FROM OTHER.ORDER_NOTES JOIN orders\n");
    }

    void aBodyIsColouredAndCompletedAsCode()
    {
        Rig rig(shop);
        Editor& editor = writeSql(rig, "SELECT $$ LET $$;\nEXECUTE IMMEDIATE\n$$\nLET x := 'it;\n"
                                       "$$; DECLARE");
        const auto toneAt = [&](int line, int column) {
            const QTextBlock block = editor.document()->findBlockByNumber(line);
            for (const auto& range : block.layout()->formats()) {
                if (column >= range.start && column < range.start + range.length)
                    return range.format.foreground().color();
            }
            return QColor();
        };
        QCOMPARE(toneAt(0, 11), color(Tone::Ok));
        QCOMPARE(toneAt(3, 0), color(Tone::Accent));
        QCOMPARE(toneAt(3, 11), color(Tone::Ok));
        QCOMPARE(toneAt(4, 5), color(Tone::Accent));

        writeSql(rig, "EXECUTE IMMEDIATE $$ BEGIN LET n := 1; DELETE FROM ");
        QTest::keyClicks(&editor, "orde");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("suggestions")).value(0), "ORDERS");
    }

    void editsLines()
    {
        Rig rig({});
        Editor& editor = writeSql(rig, "a;\n  b a");
        editor.selectAll();
        rig.press("Ctrl+/");
        QCOMPARE(editor.text(), "-- a;\n--   b a");
        editor.selectAll();
        rig.press("Ctrl+/");
        editor.goTo(100);
        QTest::keyClick(&editor, Qt::Key_Return);
        QCOMPARE(editor.text(), "a;\n  b a\n  ");
        rig.press("Ctrl+H");
        retype(rig.shown("wanted"), "A");
        retype(rig.shown("replacement"), "aa");
        rig.click("replaceAll");
        QCOMPARE(editor.text(), "aa;\n  b aa\n  ");
    }

    void showsPlansWithoutRunningAnything()
    {
        Rig rig(shop);
        writeSql(rig, "SELECT id FROM orders WHERE amount > 1");
        showPage(rig, Output::Plan);
        const auto found = [&](const QString& text) {
            return rig.shown<QTreeWidget>("plan")
                .findItems(text, Qt::MatchContains | Qt::MatchRecursive, 1)
                .size();
        };
        QCOMPARE(found("FRESHET.PUBLIC.ORDERS"), 1);
        writeSql(rig, "CREATE DYNAMIC TABLE t TARGET_LAG = DOWNSTREAM WAREHOUSE = compute_wh AS "
                      "SELECT id, SUM(amount) s FROM orders GROUP BY id");
        rig.press("Ctrl+Shift+P");
        COMPARE_SOON(found("adds the change"), 1);
        QCOMPARE(rig.sql("SHOW DYNAMIC TABLES"), "");
    }

    void sortsCopiesAndExportsInTheOrderShown()
    {
        Rig rig(shop);
        runSql(rig, "SELECT * FROM orders ORDER BY id");
        auto& grid = rig.shown<QTableView>("results");
        const QAbstractItemModelTester tester(grid.model());
        QHeaderView& header = *grid.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(1) + 20, 10});
        COMPARE_SOON(resultAt(rig, 0, 1), "9.50");

        grid.setFocus();
        grid.setCurrentIndex(grid.model()->index(1, 2));
        rig.press("Return");
        QCOMPARE(rig.shown<QPlainTextEdit>("value").toPlainText(), "=1+1");
        rig.click("cancel");
        awaitNoDialog(rig.window());
        rig.press("Ctrl+A");
        rig.press("Ctrl+C");
        COMPARE_SOON(QApplication::clipboard()->text(), "2\t9.50\t007\n1\t10.00\t'=1+1\n3\t\t");
        QVERIFY(QApplication::clipboard()->mimeData()->html().contains("@'>=1+1<"));

        const QTemporaryDir folder;
        QFile file(folder.filePath("out.csv"));
        rig.click("export");
        chooseFile(rig.window(), file.fileName());
        QVERIFY(rig.shown<Banner>("exported").text().contains("apostrophe"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(),
                 "\xEF\xBB\xBFID,AMOUNT,Odd name\r\n2,9.50,007\r\n1,10.00,'=1+1\r\n3,,\r\n");
    }

    void aHugeResultStopsAtTheLimitAndSaysSo()
    {
        Rig rig({});
        runSql(rig,
               "SELECT SEQ4() AS n FROM TABLE(GENERATOR(ROWCOUNT => 1000005)) ORDER BY n DESC");
        QCOMPARE(rig.shown<QTableView>("results").model()->rowCount(), Runner::rowLimit);
        QCOMPARE(resultAt(rig, 999'999), "5");
        QVERIFY(rig.shown<Banner>("outcome").text().contains("1,000,000 rows"));
        rig.click("offer");
        std::ignore = rig.shown("run");
        QCOMPARE(resultAt(rig, 1'000'004), "0");
        QVERIFY(!rig.isShown("outcome"));
        runSql(rig, "SHOW PARAMETERS LIKE 'ROWS_PER_RESULTSET'");
        QCOMPARE(resultAt(rig, 0, 1), QString::number(Runner::rowLimit));
    }

    void queriesTheSelectedTable()
    {
        Rig rig(shop);
        rig.goTo("orders");
        rig.press("Ctrl+Shift+T");
        COMPARE_SOON(rig.shown<QTableView>("results").model()->rowCount(), 3);
        auto& columns = rig.shown<Grid>("sheetColumns");
        rig.shown<Editor>("editor").clear();
        Rig::clickRow(columns, Rig::rowOf(columns, "Odd name"));
        QTest::keyClick(&columns, Qt::Key_Return);
        QCOMPARE(rig.shown<Editor>("editor").text(), "\"Odd name\"");
    }

    void savesAndOpensSqlFiles()
    {
        Rig rig({});
        const QTemporaryDir folder;
        writeSql(rig, "SELECT '資料'");
        rig.press("Ctrl+S");
        chooseFile(rig.window(), folder.filePath("daily"));
        rig.press("Ctrl+L");
        chooseFile(rig.window(), folder.filePath("daily.sql"));
        COMPARE_SOON(rig.shown<QTabBar>("sheetTabs").tabText(1), "daily");
        QCOMPARE(rig.shown<Editor>("editor").text(), "SELECT '資料'");

        const QString latin = test::writeFile(folder.filePath("latin.sql"), "SELECT '\xE9'");
        rig.press("Ctrl+L");
        chooseFile(rig.window(), latin);
        QVERIFY(rig.shown<Banner>("sheetFailure").text().contains("UTF-8"));
    }
};

static const Suite<WorksheetTest> suite;

#include "worksheet_test.moc"
