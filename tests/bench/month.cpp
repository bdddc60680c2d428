// What a month of steady use leaves in memory and on the disk.
#include "tests/bench/bench.h"
#include "tests/bench/process.h"
#include "tests/support/steady_life.h"

namespace freshet::bench {
namespace {

constexpr int historyDays = 10; // Its default of 30 would level off only as the month ends.

// By the workspace's own entries. SQLite's three files count as one.
struct Footprint {
    explicit Footprint(const std::filesystem::path& workspace)
    {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(workspace)) {
            if (!entry.is_regular_file())
                continue;
            const std::string top = entry.path().lexically_relative(workspace).begin()->string();
            double& part = top == "data.duckdb"                ? data
                           : top == "data.duckdb.wal"          ? dataLog
                           : top.starts_with("history.sqlite") ? history
                           : top == "logs"                     ? logs
                                                               : others;
            part += static_cast<double>(entry.file_size()) / 1e6;
            ++files;
        }
    }

    double data = 0;
    double dataLog = 0;
    double history = 0;
    double logs = 0;
    double others = 0;
    int files = 0;
};

} // namespace

void simulatedMonth()
{
    const int asked = qEnvironmentVariableIntValue("FRESHET_DAYS");
    test::Engine engine;
    engine.run(fmt::format("CALL SYSTEM$FRESHET_SET('HISTORY_RETENTION_DAYS', {})", historyDays));
    const auto connection = engine.connect();
    test::SteadyLife life(*connection);

    fmt::print("Sizes are in MB, and the processor time is that day's.\n"
               "day  memory  open files  threads  data.duckdb  its log  history   logs  others  "
               "files  processor\n");
    for (int day = 1; day <= (asked > 0 ? asked : 30); ++day) {
        const double before = processorTime();
        life.liveOneDay();
        const double used = processorTime() - before;
        if (!life.hasKeptUp())
            throw std::runtime_error("a part of the pipeline has stopped");
        const Footprint disk(engine.folder());
        fmt::print(
            "{:3} {:7.0f} {:11} {:8} {:12.1f} {:8.1f} {:8.2f} {:6.3f} {:7.2f} {:6} {:8.1f} s\n",
            day, residentMemory() / 1e6, openFileCount(), threadCount(), disk.data, disk.dataLog,
            disk.history, disk.logs, disk.others, disk.files, used);
        (void)std::fflush(stdout);
    }
}

} // namespace freshet::bench
