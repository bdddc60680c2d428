// What GET_DDL gives must run, and recreate what it came from.
#include "tests/support/engine.h"

#include <QTest>

using namespace freshet;

namespace {

// Objects need others whose names sort after theirs, and that were replaced later.
constexpr const char* orchard = R"sql(
CREATE DATABASE orchard DATA_RETENTION_TIME_IN_DAYS = 3 COMMENT = 'it''s; \\ all here';
CREATE TRANSIENT SCHEMA "yard ""b""" WITH MANAGED ACCESS;
CREATE SEQUENCE tags START -5 INCREMENT 10;
CREATE TABLE "select" (kind TEXT PRIMARY KEY, "CONSTRAINT" INT AUTOINCREMENT (3, 2));
CREATE TABLE public.picks CLUSTER BY (kind, kilos + 1) (
    tag INT DEFAULT "yard ""b""".tags.NEXTVAL COMMENT 'on the crate',
    kind VARCHAR(9) NOT NULL REFERENCES "yard ""b"""."select" (kind),
    kilos NUMBER(5,1) CONSTRAINT positive CHECK (kilos > 0 -- never empty
    ), UNIQUE (tag, kind)) ENABLE_SCHEMA_EVOLUTION = TRUE;
USE SCHEMA public;
CREATE FUNCTION pounds(kg FLOAT) RETURNS FLOAT AS 'kg';
CREATE SECURE FUNCTION heavy(least INT DEFAULT 2) RETURNS TABLE (kind TEXT) IMMUTABLE
    AS $$ SELECT kind FROM picks WHERE kilos >= least AND kind <> 'n/a' $$;
CREATE DYNAMIC TABLE totals (kind COMMENT 'of fruit', kilos NUMBER(12,1) NOT NULL)
    TARGET_LAG = '150 seconds' WAREHOUSE = compute_wh
    AS SELECT kind, SUM(kilos) FROM picks GROUP BY kind;
CREATE TRANSIENT DYNAMIC TABLE export SCHEDULER = DISABLE WAREHOUSE = compute_wh
    REFRESH_MODE = FULL FROZEN WHERE (kind = 'quince') COMMENT = 'abroad'
    AS SELECT *, pounds(kilos) AS lb FROM totals;
CREATE SECURE VIEW best (kind COMMENT 'sells') AS SELECT kind FROM TABLE(heavy(3));
CREATE RECURSIVE VIEW counting (n) AS SELECT 1 UNION ALL SELECT n + 1 FROM counting WHERE n < 3;
CREATE OR REPLACE FUNCTION pounds(kg FLOAT) RETURNS FLOAT AS 'kg * 2';
ALTER TABLE picks RENAME COLUMN tag TO "order";
CREATE TAG "zone" ALLOWED_VALUES 'it''s', 'b';
CREATE TABLE wardens AS SELECT 'ACCOUNTADMIN' AS role;
CREATE ROW ACCESS POLICY warded AS (k TEXT) RETURNS BOOLEAN ->
    CURRENT_ROLE() IN (SELECT role FROM wardens) COMMENT = 'by role';
CREATE MASKING POLICY weighed AS (n NUMBER, k TEXT) RETURNS NUMBER -> IFF(k = 'fig', 0, n);
CREATE MASKING POLICY yearly AS (d DATE) RETURNS DATE -> DATE_TRUNC(YEAR, d);
CREATE DATABASE ROLE pickers;
ALTER TAG "zone" SET MASKING POLICY yearly;
ALTER DATABASE orchard SET TAG "zone" = 'b';
ALTER TABLE picks MODIFY kilos SET MASKING POLICY weighed USING (kilos, kind);
ALTER VIEW best ADD ROW ACCESS POLICY warded ON (kind);
ALTER DYNAMIC TABLE totals MODIFY COLUMN kilos SET TAG "zone" = 'it''s';
)sql";

} // namespace

class DdlTest : public QObject {
    Q_OBJECT

private slots:
    void roundTrips_data()
    {
        QTest::addColumn<bool>("qualified");
        QTest::newRow("relative") << false;
        QTest::newRow("qualified") << true;
    }

    void roundTrips()
    {
        QFETCH(const bool, qualified);
        const std::string ask = std::string("SELECT GET_DDL('database', 'orchard', ") +
                                (qualified ? "TRUE)" : "FALSE)");
        const auto shape = [](test::Engine& engine) {
            return engine.run("SHOW COLUMNS IN DATABASE orchard");
        };
        test::Engine source;
        source.runScript(orchard);
        const std::string ddl = source.run(ask)[0][0];

        test::Engine copy;
        copy.runScript(ddl);
        QCOMPARE(QString::fromStdString(copy.run(ask)[0][0]), QString::fromStdString(ddl));
        QCOMPARE(shape(copy), shape(source));

        copy.run("USE orchard.public");
        copy.run("INSERT INTO wardens VALUES (CURRENT_ROLE())");
        copy.run("INSERT INTO picks (kind, kilos) VALUES ('pear', 4)");
        copy.run("ALTER DYNAMIC TABLE totals REFRESH");
        copy.run("ALTER DYNAMIC TABLE export REFRESH");
        QCOMPARE(copy.run(R"(SELECT "order", lb, best.kind FROM picks, export, best)"),
                 (test::TextRows{{"-5", "8", "pear"}}));
        QVERIFY(copy.execute("UPDATE picks SET kilos = 0").failure);
        for (const char* view : {"POLICY_REFERENCES", "TAG_REFERENCES"}) {
            const std::string count =
                std::string("SELECT COUNT(*) FROM SNOWFLAKE.ACCOUNT_USAGE.") + view;
            QCOMPARE(copy.run(count), source.run(count));
        }
    }

    void limitsTheTagsOfAnObjectAndOfItsColumns()
    {
        test::Engine engine;
        engine.run("CREATE TABLE t (a INT, b INT)");
        for (int i = 0; i <= 50; ++i) {
            const std::string tag = "t" + std::to_string(i);
            engine.run("CREATE TAG " + tag);
            for (const char* on : {"", i % 2 == 0 ? "MODIFY a" : "MODIFY b"}) {
                const std::string sql =
                    std::string("ALTER TABLE t ") + on + " SET TAG " + tag + " = ''";
                QCOMPARE(engine.execute(sql).failure.has_value(), i == 50);
            }
        }
    }
};

QTEST_GUILESS_MAIN(DdlTest)
#include "ddl_test.moc"
