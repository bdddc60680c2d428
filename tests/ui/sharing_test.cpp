// The window as a server, and as the client of another program.
#include "tests/ui/desk_rig.h"
#include "tests/ui/suites.h"
#include "ui/session/hosting.h"
#include "ui/widgets/states.h"

#include <QClipboard>
#include <QPointer>
#include <QSettings>
#include <QSpinBox>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

using namespace freshet;
using namespace freshet::ui;

namespace {

void openFolder(Rig& rig, const QString& folder, std::optional<Instant> simulatedStart = {})
{
    reassemble(rig, [&] {
        rig.window().session().open(
            workspaceSource({QDir(folder).filesystemPath(), simulatedStart}));
    });
    std::ignore = rig.shown("server");
}

QString serverText(Rig& rig)
{
    return rig.isShown("server") ? rig.shown<QAbstractButton>("server").text() : QString();
}

bool answers(int port)
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
    return socket.waitForConnected();
}

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QSettings().clear();
        qunsetenv("FRESHET_TOKEN");
    }

    void serverIsTurnedOnAndOff()
    {
        const QTemporaryDir folder;
        Rig rig(Script{});
        openFolder(rig, folder.filePath("served"));
        QCOMPARE(serverText(rig), "Server off");

        QTcpServer rival;
        QVERIFY(rival.listen(QHostAddress::LocalHost));
        rig.click("server");
        rig.shown<QSpinBox>("port").setValue(rival.serverPort());
        rig.click("accept");
        QVERIFY(
            rig.shown<Banner>("dialogError").text().contains(QString::number(rival.serverPort())));

        rig.shown<QSpinBox>("port").setValue(0);
        rig.click("accept");
        const QUrl address(rig.shown<QLineEdit>("address").text());
        QCOMPARE(address.host(), "127.0.0.1");
        QCOMPARE(serverText(rig), address.authority());
        QVERIFY(answers(address.port()));

        QFile token(rig.shown<QLineEdit>("tokenSource").text());
        QVERIFY(token.open(QIODevice::ReadOnly) && token.size() >= 16);
        rig.click("copyToken");
        QCOMPARE(QApplication::clipboard()->text(), QString(token.readAll().trimmed()));

        rig.click("accept");
        COMPARE_SOON(serverText(rig), "Server off");
        QVERIFY(!answers(address.port()));
    }

    void aWorksheetKeepsItsSchemaWhenTheOwnerRestarts()
    {
        const QTemporaryDir folder;
        const client::EngineOptions options{QDir(folder.filePath("shared")).filesystemPath()};
        std::optional<client::Engine> owner(options);
        owner->host();
        Rig rig(Script{});
        openFolder(rig, folder.filePath("shared"));
        runSql(rig, "CREATE SCHEMA mine");
        owner.reset();
        owner.emplace(options).host();
        runSql(rig, "SELECT CURRENT_SCHEMA()");
        VERIFY_HAS(rig.shown<Banner>("outcome").text(), "session has ended");
        runSql(rig, "SELECT CURRENT_SCHEMA()");
        QCOMPARE(resultAt(rig), "MINE");
    }

    void secondWindowIsAClientUntilTheFirstGoes()
    {
        const QTemporaryDir folder;
        const QString workspace = folder.filePath("shared");
        auto first = std::make_unique<Rig>(Script{});
        openFolder(*first, workspace, Instant(std::chrono::seconds(1'767'268'800)));
        runSql(*first, "CREATE TABLE kept AS SELECT 41 AS n");

        Rig second(Script{});
        openFolder(second, workspace);
        QCOMPARE(serverText(second), "Client of another program");
        runSql(second, "UPDATE kept SET n = n + 1");
        QCOMPARE(resultAt(second), "1");
        VERIFY_SOON(QFile::exists(workspace + "/worksheets-2.json"));

        const Instant then = second.window().session().now();
        first.reset();
        auto& banner = second.shown<Banner>("pollFailure");
        VERIFY_SOON(banner.text().contains("has gone"));
        QTest::mouseClick(banner.findChild<OfferButton*>(), Qt::LeftButton);
        COMPARE_SOON(serverText(second), "Server off");
        QVERIFY(!second.isShown("pollFailure"));
        QVERIFY(second.window().session().pulse().simulated);
        QCOMPARE(second.window().session().now(), then);
        QCOMPARE(second.shown<Editor>("editor").text(), "UPDATE kept SET n = n + 1");
        runSql(second, "SELECT n FROM kept");
        QCOMPARE(resultAt(second), "42");
    }
};

static const Suite<SharingTest> suite;

#include "sharing_test.moc"
