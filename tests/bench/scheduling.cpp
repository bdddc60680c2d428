// Whether lags are kept, and what keeping them costs.
#include "tests/bench/bench.h"
#include "tests/bench/process.h"

#include <thread>

namespace freshet::bench {
namespace {

using namespace std::chrono_literals;

constexpr const char* sourceColumns = "(id INT, k INT, n INT)";

// A chain of four tables over one source. Each has the shortest lag that there is.
void createPipeline(test::Engine& engine, int number, const std::string& source)
{
    const std::string queries[] = {
        fmt::format("SELECT id, k, n FROM {} WHERE n % 7 <> {}", source, number % 7),
        fmt::format("SELECT id, a.k, n, label FROM p{}_0 a JOIN kinds USING (k)", number),
        fmt::format("SELECT label, COUNT(*) AS c, SUM(n) AS n FROM p{}_1 GROUP BY 1", number),
        fmt::format("SELECT label, n / c AS mean FROM p{}_2 WHERE c > 0", number)};
    int step = 0;
    for (const std::string& query : queries) {
        engine.run(fmt::format("CREATE DYNAMIC TABLE p{}_{} TARGET_LAG = '1 minute' "
                               "WAREHOUSE = compute_wh AS {}",
                               number, step++, query));
    }
}

void addRows(test::Engine& engine, int source, int batch, int rows)
{
    engine.run(fmt::format("INSERT INTO s{} SELECT {} * 1000 + SEQ4(), SEQ4() % 20, SEQ4() + {} "
                           "FROM TABLE(GENERATOR(ROWCOUNT => {}))",
                           source, batch, batch, rows));
}

void createTables(test::Engine& engine, int tables, int sources)
{
    engine.run("CREATE TABLE kinds AS SELECT SEQ4() AS k, 'kind ' || k AS label "
               "FROM TABLE(GENERATOR(ROWCOUNT => 20))");
    for (int source = 0; source < sources; ++source) {
        engine.run(fmt::format("CREATE TABLE s{} {}", source, sourceColumns));
        addRows(engine, source, 0, 1000);
    }
    for (int pipeline = 0; pipeline < tables / 4; ++pipeline)
        createPipeline(engine, pipeline, fmt::format("s{}", pipeline % sources));
}

void reportRefreshes(test::Engine& engine)
{
    for (const auto& row :
         engine.run("SELECT COUNT(*), state, IFNULL(refresh_action, '') FROM "
                    "snowflake.account_usage.dynamic_table_refresh_history "
                    "WHERE refresh_trigger = 'SCHEDULED' GROUP BY ALL ORDER BY 1 DESC"))
        fmt::print("{:>8} {} {}\n", row[0], row[1], row[2]);
}

void verify(test::Engine& engine)
{
    engine.run("CALL SYSTEM$VERIFY_DYNAMIC_TABLES()");
    if (!engine.run("SELECT 1 FROM TABLE(RESULT_SCAN(LAST_QUERY_ID())) WHERE state <> 'OK'")
             .empty())
        throw std::runtime_error("a table differs from its query");
}

} // namespace

void keptLags()
{
    constexpr int sources = 10;
    test::Engine engine(std::nullopt);
    createTables(engine, 200, sources);
    engine.run("SET began = CURRENT_TIMESTAMP()");
    const Stopwatch stopwatch;
    for (int batch = 1; stopwatch.elapsed() < 5min; ++batch) {
        addRows(engine, batch % sources, batch, 10);
        std::this_thread::sleep_for(200ms);
    }
    const auto lags =
        engine.run("SELECT AVG(within_target_ratio) * 100, MIN(within_target_ratio) * 100, "
                   "MAX(maximum_lag_sec) FROM "
                   "TABLE(INFORMATION_SCHEMA.FRESHET_LAG_METRICS(SINCE => $began))")[0];
    fmt::print("200 tables: {}% of the time within target, {}% for the worst; highest lag {} s\n",
               lags[0], lags[1], lags[2]);
    reportRefreshes(engine);
    verify(engine);
}

void simulatedWeek()
{
    test::Engine engine;
    createTables(engine, 20, 1);
    const double elapsed = milliseconds([&] {
        for (int hour = 1; hour <= 7 * 24; ++hour) {
            addRows(engine, 0, hour, 100);
            engine.run("CALL SYSTEM$WAIT(1, 'HOURS')");
        }
    });
    fmt::print("a week of 20 tables: {:.1f} s\n", elapsed / 1000);
    reportRefreshes(engine);
    verify(engine);
}

void idleEngine()
{
    constexpr auto twoTicks = 96s;
    test::Engine engine(std::nullopt);
    createTables(engine, 1000, 10);
    // The first tick after a change to the catalog binds every query again.
    for (const auto& [what, span] :
         {std::pair{"first tick", twoTicks / 2}, {"from then on", twoTicks}}) {
        const double before = processorTime();
        std::this_thread::sleep_for(span);
        const double used = processorTime() - before;
        fmt::print("1,000 idle tables, {}: {:.2f}% of a core\n", what,
                   used * 100 / static_cast<double>(span.count()));
    }
    reportRefreshes(engine);
}

} // namespace freshet::bench
