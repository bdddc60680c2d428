// Reading 1,000 changes from a stream, beside reading its table with the same statement.
#include "tests/bench/bench.h"

namespace freshet::bench {
namespace {

constexpr int changedRows = 1000;

double summingTime(test::Engine& engine, const std::string& source, std::int64_t expected)
{
    const std::string query = "SELECT COUNT(*), SUM(id), SUM(customer), SUM(amount), SUM(items), "
                              "MAX(status), MAX(note) FROM " +
                              source;
    return median(5, [&](int) {
        return milliseconds([&] {
            if (engine.run(query)[0][0] != std::to_string(expected))
                throw std::runtime_error(source + " has the wrong number of rows");
        });
    });
}

double copyingTime(test::Engine& engine, const std::string& source)
{
    return milliseconds(
        [&] { engine.run("CREATE OR REPLACE TABLE copied AS SELECT * FROM " + source); });
}

std::string someOrders(std::int64_t first, std::int64_t count)
{
    return fmt::format("SELECT id, id * 7919 % 100003 AS customer, id * 31 % 99991 * 0.01 AS "
                       "amount, id % 17 AS items, IFF(id % 3 = 0, 'open', 'paid') AS status, "
                       "'order ' || id AS note FROM (SELECT SEQ8() + {} AS id FROM "
                       "TABLE(GENERATOR(ROWCOUNT => {})))",
                       first, count);
}

} // namespace

void streamReads()
{
    const std::int64_t rows = qEnvironmentVariableIsSet("FRESHET_ROWS")
                                  ? qEnvironmentVariableIntValue("FRESHET_ROWS")
                                  : 10'000'000;
    test::Engine engine;
    engine.run("CREATE TABLE orders AS " + someOrders(0, rows));
    engine.restart(); // Which pays for any checkpoint that is owed.
    const double summing = summingTime(engine, "orders", rows);
    const double copying = copyingTime(engine, "orders");
    engine.restart();

    const auto measure = [&](const std::string& what, const std::string& change, int given,
                             const std::string& options = {}) {
        engine.run("CREATE OR REPLACE STREAM changes ON TABLE orders " + options);
        engine.run(change);
        report(what + ", copied", copying, median(5, [&](int) {
                   engine.run("CREATE OR REPLACE STREAM consumed CLONE changes");
                   return copyingTime(engine, "consumed");
               }));
        report(what + ", summed", summing, summingTime(engine, "changes", given));
    };
    const std::string scattered =
        fmt::format(" WHERE id < {} AND id % {} = ", rows, rows / changedRows);
    measure("inserts", "INSERT INTO orders " + someOrders(rows, changedRows), changedRows);
    measure("append-only inserts", "INSERT INTO orders " + someOrders(2 * rows, changedRows),
            changedRows, "APPEND_ONLY = TRUE");
    measure("scattered updates", "UPDATE orders SET status = 'lost'" + scattered + "1",
            2 * changedRows);
    measure("scattered deletes", "DELETE FROM orders" + scattered + "2", changedRows);
}

} // namespace freshet::bench
