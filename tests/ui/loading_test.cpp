// Importing a file, and watching stages and pipes, in the window.
#include "tests/support/files.h"
#include "tests/ui/desk_rig.h"
#include "tests/ui/suites.h"
#include "ui/loading/pipes_model.h"
#include "ui/widgets/states.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFile>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTest>

using namespace freshet;
using namespace freshet::ui;

namespace {

QString save(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes)
{
    return test::writeFile(folder.filePath(name), bytes);
}

void drop(Rig& rig, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter({400, 300}, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(&rig.window(), &enter);
    QDropEvent release({400, 300}, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(&rig.window(), &release);
    if (!enter.isAccepted() || release.dropAction() != Qt::CopyAction)
        throw std::runtime_error("the window does not take a copy of the file");
}

bool canImport(Rig& rig)
{
    return rig.shown("importDialog").findChild<QPushButton*>("accept")->isEnabled();
}

void accept(Rig& rig)
{
    await("the Import button", [&] { return canImport(rig); });
    rig.click("accept");
    await("the dialog to close", [&] { return !rig.isShown("importDialog"); });
}

Script pipeline(const QTemporaryDir& landing)
{
    return {"CREATE TABLE readings (sensor INT, reading INT)",
            "CREATE STAGE landing URL = 'file://" + landing.path().toStdString() + "/'",
            "CREATE PIPE feed AUTO_INGEST = TRUE AS COPY INTO readings FROM @landing"};
}

const std::string aWhile = "CALL SYSTEM$WAIT(2, 'MINUTES')";

} // namespace

class LoadingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void droppedFileWaitsForTheAmbiguityToBeSettled()
    {
        const QTemporaryDir folder;
        Rig rig(Script{});
        drop(rig, save(folder, "it's sales.csv", "Sales\n\nDay;Zip;Prix\n03/04/2026;75001;1,5\n"));
        VERIFY_SOON(rig.shown<Banner>("importObstacle").text().contains("03/04/2026"));
        QVERIFY(!canImport(rig));

        QVERIFY(rig.shown<QLabel>("importNotes").text().contains("starts at line 3"));
        choose(rig, "DATE_ORDER", "Month first");
        auto& preview = rig.shown<Grid>("importPreview");
        COMPARE_SOON(Rig::texts(preview), QStringList({"DATE", "2026-03-04"}));
        Rig::clickHeader(preview, 1);
        COMPARE_SOON(Rig::texts(preview, 1), QStringList({"VARCHAR", "75001"}));
        accept(rig);
        QCOMPARE(rig.sql("SELECT day || ' ' || zip || ' ' || prix FROM it_s_sales"),
                 "2026-03-04 75001 1.5");
    }

    void tableThatExistsIsTouchedOnlyOnRequest()
    {
        const QTemporaryDir folder;
        Rig rig({"CREATE TABLE stock AS SELECT 1::INT AS n"});
        drop(rig, save(folder, "stock.csv", "n\n2\n"));
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("importPreview")).size(), 2);
        QVERIFY(!canImport(rig));
        choose(rig, "mode", "Add the rows to it");
        accept(rig);
        QCOMPARE(rig.sql("SELECT SUM(n) FROM stock"), "3");

        drop(rig, save(folder, "broken.csv", "a,n\nx,1\ny,z,2\n"));
        VERIFY_SOON(rig.shown<Banner>("importObstacle").text().contains("Line 3 has 3 fields"));
        QVERIFY(!canImport(rig));
    }

    void pausedPipeShowsItsBacklogAndResumes()
    {
        const QTemporaryDir landing;
        Rig rig(pipeline(landing));
        rig.goTo("feed");
        rig.press("Ctrl+2");
        auto& pipes = rig.shown<Grid>("pipes");
        QCOMPARE(rig.shown<QToolButton>("suspend").text(), "Pause");
        rig.click("suspend");
        COMPARE_SOON(Rig::texts(pipes, PipesModel::Status), QStringList{"Paused"});
        save(landing, "a.csv", "1,10\n2,20\n");
        rig.sql(aWhile);
        COMPARE_SOON(Rig::texts(pipes, PipesModel::Backlog), QStringList{"1"});

        rig.press("Ctrl+1");
        rig.press("Alt+7");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("backlog")), QStringList{"a.csv"});
        rig.click("resume");
        rig.press("Ctrl+2");
        COMPARE_SOON(Rig::texts(pipes, PipesModel::Status), QStringList{"Running"});
        rig.sql(aWhile);
        COMPARE_SOON(Rig::texts(pipes, PipesModel::Rows), QStringList{"2"});
        QCOMPARE(Rig::texts(pipes, PipesModel::Backlog), QStringList{"0"});
    }

    void failedFileIsExplainedAndListed()
    {
        const QTemporaryDir landing;
        Rig rig(pipeline(landing));
        save(landing, "good.csv", "1,10\n");
        rig.sql(aWhile);
        save(landing, "bad.csv", "1,10\n2,high\n");
        rig.sql(aWhile);
        rig.press("Ctrl+2");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("pipes"), PipesModel::Status),
                     QStringList{"Failed"});

        rig.goTo("feed");
        rig.press("Ctrl+1");
        rig.press("Alt+5");
        auto& loads = rig.shown<Grid>("loads");
        COMPARE_SOON(Rig::texts(loads, 1), QStringList({"bad.csv", "good.csv"}));
        QCOMPARE(Rig::texts(loads), QStringList({"Failed", "Loaded"}));
        Rig::clickRow(loads, 0);
        const QString error = rig.shown<Banner>("logDetail").text();
        QVERIFY2(error.contains("Line 2") && error.contains("'high'"), qPrintable(error));

        rig.goTo("landing");
        rig.press("Alt+8");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("stageFiles")).size(), 2);
    }

    void uploadSaysWhatItSkippedAndCanReplaceIt()
    {
        const QTemporaryDir folder;
        Rig rig(Script{"CREATE STAGE inbox"});
        const auto upload = [&](const QString& name, const QByteArray& bytes) {
            rig.click("upload");
            chooseFile(rig.window(), save(folder, name, bytes));
        };
        rig.goTo("inbox");
        rig.press("Alt+8");
        upload("it's.csv", "old\n");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("stageFiles")), QStringList{"it's.csv.gz"});
        upload("it's.csv", "new\n");
        auto& skipped = rig.shown<Banner>("notUploaded");
        VERIFY_HAS(skipped.text(), "it's.csv");
        QCOMPARE(rig.sql("SELECT $1 FROM @inbox"), "old");
        QTest::mouseClick(skipped.findChild<OfferButton*>(), Qt::LeftButton);
        COMPARE_SOON(rig.sql("SELECT $1 FROM @inbox"), "new");
#ifndef Q_OS_WIN
        upload("*.csv", "other\n");
        VERIFY_HAS(rig.shown<Banner>("notUploaded").text(), "wildcards");
#endif
    }

    void graphLeadsFromTheStageToTheTable()
    {
        const QTemporaryDir landing;
        Rig rig(pipeline(landing));
        const monitor::Snapshot snapshot = *rig.window().session().snapshot();
        QStringList edges;
        for (const monitor::Edge& edge : snapshot.edges())
            edges << qs(snapshot.find(edge.source)->name + ">" + snapshot.find(edge.target)->name);
        QCOMPARE(edges, QStringList({"LANDING>FEED", "FEED>READINGS"}));
    }
};

static const Suite<LoadingTest> suite;

#include "loading_test.moc"
