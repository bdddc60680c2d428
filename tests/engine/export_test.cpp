// An export, run in an empty workspace, gives the same database.
#include "engine/client/engine.h"
#include "engine/client/export.h"
#include "tests/support/engine.h"
#include "tests/support/files.h"

#include <QDir>
#include <QTest>

using namespace freshet;
using test::TextRows;

namespace {

QString textOf(const QString& path)
{
    return QString::fromUtf8(test::contentsOf(path));
}

client::Exported exportOf(test::Engine& engine, const client::ExportRequest& request)
{
    return client::exportDatabase([&](const std::string& sql) { return engine.execute(sql); },
                                  request);
}

bool hasFinding(const client::Exported& exported, const std::string& name, const std::string& rule)
{
    const TextRows rows = test::asText(exported.findings);
    return std::ranges::any_of(rows,
                               [&](const auto& row) { return row[0] == name && row[2] == rule; });
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    test::Engine m_source;

    [[nodiscard]] std::filesystem::path path(const QString& name) const
    {
        return m_folder.filePath(name).toStdU16String();
    }

private slots:
    void initTestCase()
    {
        m_source.runScript(
            textOf("engine/export_source.sql").replace("${DIR}", m_folder.path()).toStdString());
    }

    void scriptGivesEqualDefinitionsAndRows()
    {
        const client::Exported exported =
            exportOf(m_source, {.database = "shop", .folder = path("whole"), .data = true});
        test::Engine copy;
        copy.runScript(textOf(m_folder.filePath("whole/database.sql")).toStdString());
        std::vector<std::string> questions{
            "SELECT SYSTEM$GET_TAG('shop.public.z_level', 'shop.public.seen.id', 'COLUMN')",
            "SELECT GET_DDL('DATABASE', 'shop', TRUE)", "SELECT GET_DDL('WAREHOUSE', 'shop_wh')",
            "SELECT GET_DDL('EXTERNAL VOLUME', 'lake')", "SELECT GET_DDL('INTEGRATION', 'hook')",
            "SELECT * FROM shop.\"Odd; name\".\"a'b\"",
            // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one statement.
            "SELECT TO_VARCHAR(moment, 'FF6'), TO_VARCHAR(ntz, 'FF6'), TO_VARCHAR(tz, 'FF6'), "
            "ratio = "
            "0.1::FLOAT / 3, TYPEOF(v) FROM shop.public.orders ORDER BY id"};
        for (const char* grants :
             {"GRANTS TO ROLE clerk", "GRANTS TO ROLE lead", "GRANTS TO DATABASE ROLE shop.reader"})
            questions.push_back(
                std::string("SHOW ") + grants +
                " ->> SELECT \"privilege\", \"name\", \"grant_option\" FROM $1 ORDER BY 1, 2");
        questions.emplace_back(
            "SHOW FUTURE GRANTS IN SCHEMA shop.public ->> SELECT \"grant_on\" FROM $1");
        for (const char* table : {"people", "orders", "parents", "children", "trips", "seen",
                                  "m_view", "counts", "c_sums", "b_rest", "a_hours"})
            questions.push_back(std::string("SELECT * FROM shop.public.") + table + " ORDER BY 1");
        for (const std::string& question : questions) {
            TextRows expected = m_source.run(question);
            QVERIFY2(!expected.empty(), question.c_str());
            // The one difference that a definition shows.
            expected[0][0] = QString::fromStdString(expected[0][0])
                                 .remove(" /* its credentials are not shown */")
                                 .toStdString();
            const TextRows found = copy.run(question);
            QCOMPARE(found.size(), expected.size());
            QCOMPARE(QString::fromStdString(found[0][0]).split('\n'),
                     QString::fromStdString(expected[0][0]).split('\n'));
            QVERIFY2(found == expected, question.c_str());
        }

        QVERIFY(hasFinding(exported, "SHOP.PUBLIC.B_REST", "FULL_IN_SNOWFLAKE"));
        QVERIFY(hasFinding(exported, "SHOP.PUBLIC.NEAR", "REFUSED_IN_SNOWFLAKE"));
        for (const char* name :
             {"SHOP.PUBLIC.KEYED", "SHOP.PUBLIC.Z_PATH", "SHOP.PUBLIC.PEOPLE", "BARE"})
            QVERIFY2(hasFinding(exported, name, "LEFT_OUT"), name);
        QVERIFY(!textOf(m_folder.filePath("whole/database.sql")).contains("hush"));
        QCOMPARE(m_source.run("LIST @~"), TextRows());
    }

    void dbtProjectHasModelsAndTheRestInScripts()
    {
        const client::Exported exported =
            exportOf(m_source, {.database = "shop", .folder = path("dbt"), .dbt = true});
        const auto file = [&](const char* name) {
            return textOf(m_folder.filePath("dbt/") + name);
        };
        QVERIFY(file("models/public/c_sums.sql")
                    .contains("FROM {{ ref('m_view') }} JOIN {{ source('public', 'trips') }} t"));
        QVERIFY(file("models/public/b_rest.sql").contains("target_lag=\"5 minutes\""));
        QVERIFY(file("models/public/m_view.sql")
                    .contains("'{{ '{' }}% x %}'\n) as defined (ID, TWICE)"));
        QVERIFY(file("models/properties.yml").contains("identifier: \"TRIPS\""));
        QVERIFY(hasFinding(exported, "SHOP.PUBLIC.A_HOURS", "NOT_A_MODEL"));

        // With dbt's part played by hand.
        test::Engine copy;
        copy.runScript(file("before.sql").toStdString());
        copy.run("USE SCHEMA shop.public");
        for (const char* model : {"m_view", "c_sums", "b_rest"})
            copy.run(m_source.run(std::string("SELECT GET_DDL('TABLE', 'shop.public.") + model +
                                  "')")[0][0]);
        copy.runScript(file("after.sql").toStdString());
        QCOMPARE(copy.run("SHOW STREAMS IN DATABASE shop").size(), 1U);
        QCOMPARE(copy.run("SHOW TASKS IN DATABASE shop").size(), 2U);
    }

    void countersGoOnAndBrokenViewsStayOut()
    {
        test::Engine source;
        source.runScript(
            "CREATE SEQUENCE s; CREATE TABLE t (a INT AUTOINCREMENT, b INT DEFAULT s.NEXTVAL, c "
            "INT); "
            "INSERT INTO t (c) VALUES (1), (2); CREATE TABLE gone (n INT); CREATE VIEW v AS "
            "SELECT n\nFROM gone; DROP TABLE gone; ALTER DATABASE freshet SET COMMENT = 'c';");
        QVERIFY(hasFinding(exportOf(source, {.folder = path("counters"), .data = true}),
                           "FRESHET.PUBLIC.V", "REFUSED_IN_SNOWFLAKE"));
        test::Engine copy;
        copy.runScript(textOf(m_folder.filePath("counters/database.sql")).toStdString());
        copy.run("INSERT INTO t (c) VALUES (3)");
        QCOMPARE(copy.run("SELECT COUNT(DISTINCT a), COUNT(DISTINCT b) FROM t"),
                 (TextRows{{"3", "3"}}));
        QCOMPARE(
            copy.run(
                "SELECT comment FROM information_schema.databases WHERE database_name = 'FRESHET'"),
            TextRows{{"c"}});
    }

    void staleDefinitionsDoNotStopTheScript()
    {
        test::Engine source;
        source.runScript(R"(
            CREATE TABLE a (id INT PRIMARY KEY, b INT);
            CREATE TABLE b (id INT PRIMARY KEY, a INT REFERENCES a);
            ALTER TABLE a ADD FOREIGN KEY (b) REFERENCES b;
            CREATE TABLE p (id INT PRIMARY KEY); CREATE TABLE child (id INT REFERENCES p);
            DROP TABLE p; CREATE TABLE q (id INT PRIMARY KEY);
            CREATE TABLE r (id INT PRIMARY KEY); CREATE TABLE other (id INT REFERENCES r(id));
            CREATE OR REPLACE TABLE r (number INT PRIMARY KEY);
            CREATE VIEW v AS SELECT * FROM q; ALTER TABLE q ADD COLUMN z INT;
            CREATE FUNCTION strip(s VARCHAR) RETURNS VARCHAR AS 'REPLACE(s, ''\r'')';
            CREATE FUNCTION login() RETURNS VARCHAR AS $$ 'password = ''hush''' $$;)");
        const auto findings = exportOf(source, {.folder = path("stale")});
        QVERIFY(hasFinding(findings, "FRESHET.PUBLIC.CHILD", "LEFT_OUT"));
        QVERIFY(hasFinding(findings, "FRESHET.PUBLIC.V", "REFUSED_IN_SNOWFLAKE"));
        const QString script = textOf(m_folder.filePath("stale/database.sql"));
        QVERIFY(!script.contains("hush"));
        test::Engine copy;
        copy.runScript(script.toStdString());
        for (const char* table : {"a", "b"}) {
            const std::string ddl = std::string("SELECT GET_DDL('TABLE', '") + table + "')";
            QCOMPARE(copy.run(ddl), source.run(ddl));
        }
        QVERIFY(!script.contains('\r'));
        QCOMPARE(copy.run(R"(SELECT strip('a\r\n') = 'a\n')"), TextRows{{"true"}});
    }

    void overwritesOnlyWhenAsked()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("mine"));
        QFile mine(m_folder.filePath("mine/database.sql"));
        QVERIFY(mine.open(QIODevice::WriteOnly) && mine.write("mine") > 0);
        mine.close();
        QVERIFY_THROWS_EXCEPTION(SqlError, (void)exportOf(m_source, {.folder = path("mine")}));
        QCOMPARE(textOf(mine.fileName()), "mine");
        (void)exportOf(m_source, {.folder = path("mine"), .overwrite = true});
        QCOMPARE(textOf(mine.fileName()).toStdString(), exportOf(m_source, {}).script);
    }

    void worksAsAGuest()
    {
        const client::Engine owner({path("shared")});
        owner.host();
        QVERIFY(!owner.connect()->execute({"CREATE TABLE t AS SELECT 7 AS n"}).failure);
        const client::Engine guest({path("shared")});
        QVERIFY(!guest.isOwner());
        const auto connection = guest.connect();
        (void)client::exportDatabase(
            [&](const std::string& sql) { return connection->execute({sql}); },
            {.folder = path("guest"), .data = true});
        test::Engine copy;
        copy.runScript(textOf(m_folder.filePath("guest/database.sql")).toStdString());
        QCOMPARE(copy.run("SELECT n FROM t"), TextRows{{"7"}});
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
