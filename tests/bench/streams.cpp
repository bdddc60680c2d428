// Reading 1,000 changes from a stream, beside reading its table with the same query.
#include "tests/bench/bench.h"

namespace freshet::bench {
namespace {

constexpr int changedRows = 1000;

// It reads every value and returns one row, so that handing rows to the client does not count.
double readingTime(test::Engine& engine, const std::string& source, std::int64_t expected)
{
    const std::string query = "SELECT COUNT(*), MAX(HASH(id, customer, amount, placed, status, "
                              "note)) FROM " +
                              source;
    return median(5, [&](int) {
        return milliseconds([&] {
            if (engine.run(query)[0][0] != std::to_string(expected))
                throw std::runtime_error(source + " has the wrong number of rows");
        });
    });
}

} // namespace

void streamReads()
{
    const std::int64_t rows = qEnvironmentVariableIsSet("FRESHET_ROWS")
                                  ? qEnvironmentVariableIntValue("FRESHET_ROWS")
                                  : 10'000'000;
    const auto orders = [](std::int64_t first, std::int64_t count) {
        return fmt::format(
            "SELECT id, id * 7919 % 100003 AS customer, (id * 31 % 99991 / 100)::NUMBER(12, 2) AS "
            "amount, DATEADD(second, id, '2025-01-01'::TIMESTAMP) AS placed, DECODE(id % 3, 0, "
            "'open', 1, 'paid', 'sent') AS status, MD5(id::TEXT) AS note FROM (SELECT SEQ8() + {} "
            "AS id FROM TABLE(GENERATOR(ROWCOUNT => {})))",
            first, count);
    };
    test::Engine engine;
    engine.run("CREATE TABLE orders AS " + orders(0, rows));
    engine.restart();
    const double table = readingTime(engine, "orders", rows);

    const auto measure = [&](std::string_view what, const std::string& change, int given,
                             const std::string& options = {}) {
        engine.run("CREATE OR REPLACE STREAM changes ON TABLE orders " + options);
        engine.run(change);
        report(what, table, readingTime(engine, "changes", given));
        engine.restart();
        report("  once reopened", table, readingTime(engine, "changes", given));
    };
    const std::string scattered =
        fmt::format(" WHERE id < {} AND id % {} = ", rows, rows / changedRows);
    measure("table over 1,000 inserts", "INSERT INTO orders " + orders(rows, changedRows),
            changedRows);
    measure("table over 1,000 scattered updates",
            "UPDATE orders SET status = 'lost'" + scattered + "1", 2 * changedRows);
    measure("table over 1,000 scattered deletes", "DELETE FROM orders" + scattered + "2",
            changedRows);
    measure("table over 1,000 appends", "INSERT INTO orders " + orders(2 * rows, changedRows),
            changedRows, "APPEND_ONLY = TRUE");
}

} // namespace freshet::bench
