#include "tests/bench/large_workspace.h"

#include "engine/client/local_engine.h"
#include "engine/history/cost_log.h"
#include "engine/history/history.h"
#include "engine/history/run_log.h"
#include "engine/monitor/reader.h"
#include "engine/monitor/records.h"

#include <QRandomGenerator>
#include <fmt/core.h>

namespace freshet::bench {
namespace {

using namespace std::chrono_literals;

constexpr int layers = 10;
constexpr int width = 100;
constexpr int perSchema = 10; // Of each layer.
constexpr int runsPerTable = 1000;
constexpr auto period = 96s; // That of a lag of two minutes.

// Layer 0 is the base tables.
std::string nameOf(int layer, int place)
{
    return fmt::format("team_{}.{}_{}_{}", place / perSchema, layer == 0 ? "source" : "model",
                       layer, place);
}

// Each table reads the one before it. Half join a neighbour, and some a table from afar.
void createTables(client::Connection& connection)
{
    QRandomGenerator random(1);
    for (int place = 0; place < width; ++place) {
        if (place % perSchema == 0)
            monitor::perform(connection, fmt::format("CREATE SCHEMA team_{}", place / perSchema));
        monitor::perform(connection,
                         "CREATE TABLE " + nameOf(0, place) + " AS SELECT 1 AS id, 1 AS amount");
    }
    for (int layer = 1; layer <= layers; ++layer) {
        for (int place = 0; place < width; ++place) {
            std::string query = "SELECT a.id, a.amount FROM " + nameOf(layer - 1, place) + " a";
            if (const int dice = random.bounded(20); dice < 11) {
                const int far = random.bounded(width);
                const std::string other = dice == 0
                                              ? nameOf(random.bounded(layer), far)
                                              : nameOf(layer - 1, (place + 1 + dice % 3) % width);
                query += " JOIN " + other + " b ON a.id = b.id";
            }
            monitor::perform(
                connection,
                fmt::format("CREATE DYNAMIC TABLE {} TARGET_LAG = '2 minutes' WAREHOUSE "
                            "= compute_wh INITIALIZE = ON_SCHEDULE AS {}",
                            nameOf(layer, place), query));
        }
    }
}

// A quarter of the runs do work, and one in 500 fails.
history::Run pastRun(ObjectId table, Instant time, QRandomGenerator& random)
{
    history::Run run{.table = table,
                     .state = history::State::Succeeded,
                     .action = "NO_DATA",
                     .dataTimestamp = time,
                     .previousDataTimestamp = time - period,
                     .start = time,
                     .targetLag = 2min};
    if (const int dice = random.bounded(500); dice == 0) {
        run.state = history::State::Failed;
        run.action.clear();
        run.error = {ErrorCode::InvalidValue, "Division by zero"};
    } else if (dice % 4 == 0) {
        run.action = "INCREMENTAL";
        run.warehouse = "COMPUTE_WH";
        run.elapsed = 10ms + dice * 100us;
        run.inserted = dice;
        run.stages = {{"ROW", "join", {}, "replaced rows", {}, dice, dice, 0, run.elapsed}};
    }
    run.end = time + run.elapsed;
    return run;
}

} // namespace

void writePast(const std::filesystem::path& folder, const monitor::Snapshot& snapshot, Instant end,
               int runsOfEach)
{
    Clock clock;
    history::History history(folder / "history.sqlite", clock);
    const auto warehouse = ObjectId{
        std::ranges::find(snapshot.objects(), monitor::Kind::Warehouse, &monitor::Object::kind)
            ->id};
    QRandomGenerator random(2);
    history::Charges charges;
    for (int age = runsOfEach; age > 0; --age) {
        const Instant time = end - age * period;
        std::vector<history::Run> runs;
        for (const monitor::Object& table : snapshot.objects()) {
            if (!table.freshness)
                continue;
            runs.push_back(pastRun(ObjectId{table.id}, time, random));
            charges[{std::chrono::floor<std::chrono::hours>(time), warehouse, ObjectId{table.id}}]
                .busy += std::chrono::duration<double>(runs.back().elapsed) / 1h;
        }
        history.runs().record(runs);
    }
    history.costs().record(charges, {});
}

void buildLargeWorkspace(const std::filesystem::path& folder)
{
    monitor::Snapshot snapshot;
    const Instant start = Clock().now();
    {
        const auto connection = client::LocalEngine({folder, start}).connect();
        createTables(*connection);
        snapshot = monitor::readSnapshot(*connection);
    }
    writePast(folder, snapshot, start, runsPerTable);
    const auto connection = client::LocalEngine({folder, start}).connect();
    monitor::perform(*connection, "CALL SYSTEM$WAIT(96, 'SECONDS')"); // The first fill.
}

std::vector<std::string> largeWorkspaceChange(int round)
{
    const int place = round * 37 % width;
    return {"UPDATE " + nameOf(0, place) + " SET amount = amount + 1",
            "ALTER DYNAMIC TABLE " + nameOf(layers, place) + " REFRESH"};
}

} // namespace freshet::bench
