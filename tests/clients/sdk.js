// A pipeline through snowflake-sdk. Run it with ./isolated, and the package's folder as its argument.
"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { promisify } = require("node:util");

if (process.env.SNOWFLAKE_DISABLE_PLATFORM_DETECTION !== "true" || !process.env.FRESHET_FILES)
    throw new Error("run this with tests/clients/isolated");
const snowflake = require(process.argv[2]);
snowflake.configure({ disableOCSPChecks: true, logLevel: "OFF" });

async function connect(password) {
    const connection = snowflake.createConnection({
        account: "freshet", username: "anyone", password,
        accessUrl: `http://127.0.0.1:${process.env.FRESHET_PORT}`,
    });
    await promisify(connection.connect.bind(connection))();
    return connection;
}

async function main() {
    await assert.rejects(connect("wrong"), /Incorrect username or password/);
    const connection = await connect(process.env.FRESHET_TOKEN);
    let last;
    const run = (sqlText, options = {}) => new Promise((resolve, reject) => {
        last = connection.execute({
            sqlText, ...options, complete: (error, _, rows) => error ? reject(error) : resolve(rows),
        });
    });
    await run("ALTER SESSION SET CLIENT_TELEMETRY_ENABLED = FALSE");

    const home = process.env.HOME;
    fs.writeFileSync(`${home}/a.csv`, "east,1.50\nwest,2.25\n");
    await run("CREATE TABLE orders (region STRING, amount NUMBER(10,2))");
    await run("CREATE DYNAMIC TABLE totals TARGET_LAG = '1 minute' WAREHOUSE = compute_wh AS " +
              "SELECT region, SUM(amount) total FROM orders GROUP BY region");
    assert.equal((await run(`PUT file://${home}/a.csv @%orders`))[0].status, "UPLOADED");
    await run("COPY INTO orders");
    await run("INSERT INTO orders VALUES (?, ?)", { binds: [["east", 4], ["north", 0.5]] });
    assert.equal(last.getNumUpdatedRows(), 2);
    await run("DELETE FROM orders WHERE region = :1", { binds: ["west"] });
    await run("ALTER DYNAMIC TABLE totals REFRESH");
    assert.deepEqual(await run("SELECT * FROM totals ORDER BY 1"),
                     [{ REGION: "east", TOTAL: 5.5 }, { REGION: "north", TOTAL: 0.5 }]);
    await run(`GET @%orders file://${home}`);
    assert.equal(String(require("node:zlib").gunzipSync(fs.readFileSync(`${home}/a.csv.gz`))),
                 "east,1.50\nwest,2.25\n");

    const [row] = await run("SELECT ? yes, PARSE_JSON(?) v, NULL nothing, '1969-12-31'::DATE d, " +
                            "'2026-03-01 08:00:00.25 -0330'::TIMESTAMP_TZ tz, X'00FF' bytes",
                            { binds: [true, '{"a":[1,"é"]}'] });
    assert.deepEqual([row.YES, row.V, row.NOTHING, [...row.BYTES]], [true, { a: [1, "é"] }, null, [0, 255]]);
    assert.deepEqual([row.D.toJSON(), row.TZ.toJSON()], ["1969-12-31", "2026-03-01 08:00:00.250 -0330"]);
    await run("ALTER SESSION SET JS_TREAT_INTEGER_AS_BIGINT = TRUE");
    assert.equal(String((await run("SELECT 9007199254740993 n"))[0].N), "9007199254740993");
    await run("ALTER SESSION UNSET JS_TREAT_INTEGER_AS_BIGINT");

    const many = await run("SELECT ROW_NUMBER() OVER (ORDER BY SEQ4()) n, REPEAT('é', 500) t " +
                           "FROM TABLE(GENERATOR(ROWCOUNT => 6000)) ORDER BY n");
    assert.equal(many.length, 6000);
    assert.ok(many.every((each, i) => each.N === i + 1 && each.T === "é".repeat(500)));

    await assert.rejects(run("SELECT * FROM nowhere"), { code: "002003", sqlState: "42S02" });
    const waiting = run("CALL SYSTEM$WAIT(100)");
    const cancelling = setInterval(() => last.cancel(() => {}), 100);
    await assert.rejects(waiting, { code: "000604" });
    clearInterval(cancelling);

    const results = [];
    await new Promise((resolve, reject) => connection.execute({
        sqlText: "SELECT 1 a; SELECT 2 b", parameters: { MULTI_STATEMENT_COUNT: 2 },
        complete: (error, statement, rows) => {
            results.push(rows);
            error ? reject(error) : statement.hasNext() ? statement.NextResult() : resolve();
        },
    }));
    assert.deepEqual(results, [[{ A: 1 }], [{ B: 2 }]]);

    await run("SELECT 6 * 7 n", { asyncExec: true });
    const later = await connection.getResultsFromQueryId({ queryId: last.getQueryId() });
    for await (const each of later.streamRows())
        results.push(each);
    assert.deepEqual(results[2], { N: 42 });

    assert.ok(await connection.isValidAsync());
    await promisify(connection.destroy.bind(connection))();
    console.log("OK");
}

main().catch((error) => {
    console.error(error);
    process.exit(1);
});
