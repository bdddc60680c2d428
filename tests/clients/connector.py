"""A pipeline through snowflake-connector-python. Run it with ./isolated."""

import datetime as dt
import gzip
import json
import math
import os
import tempfile
import unittest
from decimal import Decimal
from pathlib import Path

if os.environ.get("SNOWFLAKE_DISABLE_PLATFORM_DETECTION") != "true" or "FRESHET_FILES" not in os.environ:
    raise SystemExit("run this with tests/clients/isolated")

import snowflake.connector as snowflake


def connect(**options):
    return snowflake.connect(**{
        "account": "freshet", "user": "anyone", "password": os.environ["FRESHET_TOKEN"],
        "host": "127.0.0.1", "port": int(os.environ["FRESHET_PORT"]), "protocol": "http",
        "disable_ocsp_checks": True, "platform_detection_timeout_seconds": 0.0,
        "session_parameters": {"CLIENT_TELEMETRY_ENABLED": False},
        "paramstyle": "qmark", "login_timeout": 20, "network_timeout": 60, **options})


class Connector(unittest.TestCase):
    def setUp(self):
        self.connection = self.enterContext(connect())
        self.cursor = self.connection.cursor()

    def rows(self, sql, *values, **options):
        return self.cursor.execute(sql, values or None, **options).fetchall()

    def test_pipeline(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "a.csv").write_text("east,1.50\nwest,2.25\n")
        (folder / "b.csv").write_text("east,4.00\n")
        self.rows("CREATE DATABASE shop")
        self.assertEqual((self.connection.database, self.connection.schema), ("SHOP", "PUBLIC"))
        self.rows("CREATE TABLE orders (region STRING, amount NUMBER(10,2))")
        self.rows("CREATE STAGE landing")
        self.rows("CREATE DYNAMIC TABLE totals TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS "
                  "SELECT region, SUM(amount) total FROM orders GROUP BY region")
        put = self.rows(f"PUT file://{folder}/*.csv @landing/in")
        self.assertEqual(sorted((row[1], row[6]) for row in put),
                         [("a.csv.gz", "UPLOADED"), ("b.csv.gz", "UPLOADED")])
        self.rows("COPY INTO orders FROM @landing/in")
        self.cursor.executemany("INSERT INTO orders VALUES (?, ?)",
                                [("north", Decimal("0.10")), ("north", 2), (None, None)])
        self.assertEqual(self.cursor.rowcount, 3)
        self.rows("DELETE FROM orders WHERE region IS NULL OR region = ?", "west")
        self.assertEqual(self.cursor.rowcount, 2)
        self.rows("ALTER DYNAMIC TABLE totals REFRESH")
        self.assertEqual(self.rows("SELECT * FROM totals ORDER BY 1"),
                         [("east", Decimal("5.50")), ("north", Decimal("2.10"))])

        self.rows(f"PUT file://{folder}/a.csv @landing/in")
        (folder / "a.csv").write_text("changed,0\n")
        with self.assertRaisesRegex(snowflake.Error, "OVERWRITE"):
            self.rows(f"PUT file://{folder}/a.csv @landing/in")
        self.rows(f"PUT file://{folder}/a.csv @landing/in OVERWRITE = TRUE")
        self.assertEqual(len(self.rows(f"GET @landing/in file://{folder}")), 2)
        self.assertEqual(gzip.decompress((folder / "a.csv.gz").read_bytes()), b"changed,0\n")

    def test_values_come_back_as_they_went(self):
        zone = dt.timezone(dt.timedelta(hours=-3, minutes=-30))
        early = dt.datetime(1969, 12, 31, 23, 59, 59, 250_001)
        values = (10**38 - 1, Decimal("-0.001"), 0.1 + 0.2, -math.inf, "it's \"é\"\n\\\t😀", "", True,
                  b"\x00\xff", dt.date(1, 1, 1), dt.date(9999, 12, 31), dt.time(23, 59, 59, 999_999),
                  early, None)
        self.assertEqual(self.rows("SELECT " + ", ".join("?" * len(values)), *values), [values])
        moment = dt.datetime(2026, 3, 1, 8, 0, 0, 5, zone)
        [(tz, ltz)] = self.rows("SELECT ?, ?", ("TIMESTAMP_TZ", moment), ("TIMESTAMP_LTZ", moment))
        self.assertEqual((tz, tz.utcoffset(), ltz), (moment, moment.utcoffset(), moment))
        [(variant, short, nan)] = self.rows(
            "SELECT {'a': [1, NULL::INT IS NULL]}, '1969-01-01 00:00:00.5'::TIMESTAMP(3), 'nan'::FLOAT")
        self.assertEqual(json.loads(variant), {"a": [1, True]})
        self.assertEqual(short, dt.datetime(1969, 1, 1, 0, 0, 0, 500_000))
        self.assertTrue(math.isnan(nan))

    def test_large_result_comes_in_chunks(self):
        rows = self.rows("SELECT ROW_NUMBER() OVER (ORDER BY SEQ4()) n, REPEAT('é', 500) "
                         "FROM TABLE(GENERATOR(ROWCOUNT => 6000)) ORDER BY n")
        self.assertGreater(len(self.cursor.get_result_batches()), 2)
        self.assertEqual(rows, [(n, "é" * 500) for n in range(1, 6001)])

    def test_errors(self):
        with self.assertRaises(snowflake.ProgrammingError) as caught:
            self.rows("SELECT * FROM nowhere")
        self.assertEqual((caught.exception.errno, caught.exception.sqlstate), (2003, "42S02"))
        with self.assertRaises(snowflake.ProgrammingError) as caught:
            self.rows("CALL SYSTEM$WAIT(100)", timeout=1)
        self.assertEqual((caught.exception.errno, caught.exception.sqlstate), (604, "57014"))
        with self.assertRaisesRegex(snowflake.DatabaseError, "Incorrect username or password"):
            connect(password="wrong")

    def test_transactions(self):
        self.rows("CREATE TABLE ledger (n INT)")
        with connect(autocommit=False, timezone="Europe/Paris") as other:
            other.cursor().execute("INSERT INTO ledger VALUES (1)")
            self.assertEqual(self.rows("SELECT * FROM ledger"), [])
            other.rollback()
            other.cursor().execute("INSERT INTO ledger VALUES (2)")
            other.commit()
            [noon] = other.cursor().execute("SELECT '2026-07-01 12:00'::TIMESTAMP_LTZ").fetchone()
            self.assertEqual(noon.isoformat(), "2026-07-01T12:00:00+02:00")
        self.assertEqual(self.rows("SELECT * FROM ledger"), [(2,)])

    def test_several_statements(self):
        self.assertEqual(self.rows("SELECT ?; SELECT ? || ';'", 1, "b", num_statements=2), [(1,)])
        self.assertEqual(self.cursor.nextset().fetchall(), [("b;",)])

    def test_asynchronous_query(self):
        query = self.cursor.execute_async("SELECT 6 * 7")["queryId"]
        with connect() as other:
            cursor = other.cursor()
            cursor.get_results_from_sfqid(query)
            self.assertEqual(cursor.fetchall(), [(42,)])

    def test_describe(self):
        [column] = self.cursor.describe("SELECT 1.5::NUMBER(9,2) price")
        self.assertEqual((column.name, column.precision, column.scale), ("PRICE", 9, 2))


unittest.main()
