// Reads by key in a hybrid table, against the same reads of a standard one.
#include "tests/bench/bench.h"

namespace freshet::bench {

void hybridReads()
{
    const int given = qEnvironmentVariableIntValue("FRESHET_ROWS");
    const std::int64_t rows = given > 0 ? given : 10'000'000;
    constexpr int reads = 501;
    // Row i has this key, so that keys come in no order and no range of rows can be skipped.
    const auto keyOf = [](const std::string& i) { return "(" + i + " * 2654435761) % 4294967291"; };
    const auto key = [&](int round) {
        return (round * std::int64_t{19'997} % rows) * 2654435761 % 4294967291;
    };

    test::Engine engine;
    engine.run(fmt::format("CREATE TABLE plain AS SELECT {0} AS id, 'user' || {0} AS mail, i AS n "
                           "FROM (SELECT SEQ8() AS i FROM TABLE(GENERATOR(ROWCOUNT => {1})))",
                           keyOf("i"), rows));
    const double load = milliseconds([&] {
        engine.run("CREATE HYBRID TABLE keyed (id INT PRIMARY KEY, mail VARCHAR, n INT, "
                   "INDEX by_mail (mail)) AS SELECT * FROM plain");
    });
    fmt::print("{} rows loaded and indexed twice in {:.0f} ms\n", rows, load);
    engine.restart();

    // `sql` has {0} for the table and {1} for a key, and gives one row.
    const auto compare = [&](std::string_view what, const std::string& sql, int first) {
        const auto timeOn = [&](const char* table, int rounds) {
            return median(rounds, [&](int round) {
                const std::string text = fmt::format(fmt::runtime(sql), table, key(first + round));
                return milliseconds([&] {
                    if (engine.run(text).size() != 1)
                        throw std::runtime_error("not one row: " + text);
                });
            });
        };
        const double scanned = timeOn("plain", 11);
        report(what, scanned, timeOn("keyed", reads));
    };
    const std::string byKey = "SELECT * FROM {0} WHERE id = {1}";
    compare("read by primary key", byKey, 0);
    compare("read by secondary index", "SELECT * FROM {0} WHERE mail = 'user{1}'", reads);
    compare("update by primary key", "UPDATE {0} SET n = n + 1 WHERE id = {1}", 2 * reads);
    for (const char* table : {"plain", "keyed"})
        engine.run(fmt::format("UPDATE {} SET n = n + 1 WHERE id % 10 = 0", table));
    compare("read after a tenth is updated", byKey, 2 * reads);
}

} // namespace freshet::bench
