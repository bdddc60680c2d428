// Each kind of table, and policies and tags, in the Data pane.
#include "tests/ui/desk_rig.h"
#include "tests/ui/suites.h"

#include <QLabel>
#include <QSettings>

using namespace freshet;
using namespace freshet::ui;

class KindsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void eachKindHasItsDetailsColumnsAndRows()
    {
        const QTemporaryDir folder;
        const std::string url = "'file://" + folder.path().toStdString() + "/";
        Rig rig({"CREATE TABLE plain AS SELECT 1 AS n",
                 "CREATE MATERIALIZED VIEW summed AS SELECT SUM(n) AS n FROM plain",
                 "CREATE HYBRID TABLE keyed (n INT PRIMARY KEY, town TEXT, INDEX by_town (town))",
                 "INSERT INTO keyed VALUES (1, 'Leeds')", "CREATE EVENT TABLE happenings",
                 "ALTER ACCOUNT SET EVENT_TABLE = freshet.public.happenings",
                 "CREATE STAGE files URL = " + url + "files/'", "COPY INTO @files FROM plain",
                 "CREATE EXTERNAL TABLE outside LOCATION = @files FILE_FORMAT = (TYPE = CSV)",
                 "CREATE EXTERNAL VOLUME lake STORAGE_LOCATIONS = ((NAME = 'a' "
                 "STORAGE_BASE_URL = " +
                     url + "lake/'))",
                 // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
                 "CREATE ICEBERG TABLE frozen CATALOG = 'SNOWFLAKE' EXTERNAL_VOLUME = 'lake' "
                 "BASE_LOCATION = 'ice' AS SELECT 1::INT AS n"});
        struct Expected {
            QString name, kind, detail, text, firstColumn;
            int rows;
        };
        for (const Expected& one : std::initializer_list<Expected>{
                 {"summed", "Materialized view", "baseTable", "PLAIN", "N", 1},
                 {"keyed", "Hybrid table", "indexes", "BY_TOWN", "N", 1},
                 {"happenings", "Event table", "eventsOf", "FRESHET", "TIMESTAMP", 0},
                 {"outside", "External table", "location", "/files/", "VALUE", 1},
                 {"frozen", "Iceberg table", "volume", "LAKE", "N", 1}}) {
            rig.goTo(one.name);
            rig.press("Alt+1");
            QCOMPARE(rig.shown("status").accessibleName(), one.kind);
            const QString text = rig.shown<QLabel>(one.detail).text();
            QVERIFY2(text.contains(one.text), qPrintable(text));
            rig.press("Alt+2");
            COMPARE_SOON(Rig::texts(rig.shown<Grid>("columns")).value(0), one.firstColumn);
            rig.press("Alt+3");
            if (one.rows > 0)
                COMPARE_SOON(Rig::texts(rig.shown<Grid>("preview")).size(), one.rows);
        }
    }

    void policiesAndTagsShowOnBothSides()
    {
        Rig rig({"CREATE TAG privacy",
                 "CREATE MASKING POLICY stars AS (v TEXT) RETURNS TEXT -> '***'",
                 "CREATE ROW ACCESS POLICY small AS (n INT) RETURNS BOOLEAN -> n < 2",
                 // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
                 "CREATE TABLE people (n INT, mail TEXT WITH MASKING POLICY stars WITH TAG "
                 "(privacy = '<b>high')) WITH ROW ACCESS POLICY small ON (n)",
                 "CREATE TABLE teams (n INT) WITH TAG (privacy = 'low')",
                 "INSERT INTO people VALUES (1, 'a@example.com'), (2, 'b@example.com')"});
        rig.goTo("people");
        rig.press("Alt+1");
        QCOMPARE(rig.shown<QLabel>("rowPolicy").text(), "SMALL");
        QCOMPARE(rig.shown<QLabel>("masks").text(), "STARS (MAIL)");
        rig.press("Alt+2");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("columns"), 3), QStringList({"", "STARS"}));
        QCOMPARE(Rig::texts(rig.shown<Grid>("columns"), 4), QStringList({"", "PRIVACY = <b>high"}));
        rig.press("Alt+3");
        COMPARE_SOON(Rig::texts(rig.shown<Grid>("preview"), 1), QStringList{"***"});
        QCOMPARE(rig.shown<QLabel>("pageRange").text(), "Rows 1–1 of 1");

        rig.goTo("teams");
        rig.press("Alt+1");
        QCOMPARE(rig.shown<QLabel>("tags").text(), "PRIVACY = low");
        rig.goTo("stars");
        QCOMPARE(rig.shown<QLabel>("appliedTo").text(), "FRESHET.PUBLIC.PEOPLE.MAIL");
        rig.goTo("privacy");
        VERIFY_SOON(rig.shown<QLabel>("appliedTo").text().contains("FRESHET.PUBLIC.TEAMS = low"));
    }
};

static const Suite<KindsTest> suite;

#include "kinds_test.moc"
