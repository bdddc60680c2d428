#include "app/sample.h"

#include "app/execute.h"
#include "app/platform.h"
#include "app/printer.h"
#include "app/sample_shop.h"
#include "engine/monitor/reader.h"
#include "ui/widgets/wording.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::app {
namespace {

using namespace std::chrono_literals;
using platform::InterruptScope;
using ui::Wording;

constexpr auto pollInterval = 250ms;
constexpr std::ptrdiff_t earlierRunsShown = 12;
constexpr const char* lineFormat = "{:<10}  {:<14}  {:<15}  {:<11}  {:>6}  {}\n";

void printRun(const monitor::Snapshot& snapshot, const monitor::Run& run)
{
    printOutput(fmt::format(
        lineFormat, Wording::time(run.dataTimestamp, run.dataTimestamp).toStdString(),
        snapshot.find(run.table)->name, Wording::look(run.state).word.toStdString(),
        Wording::word(run.action).toStdString(), Wording::took(run.took).toStdString(),
        run.action == monitor::Action::NoData ? Wording::none().toStdString()
        : run.succeeded() ? Wording::change(run.rowsInserted, run.rowsDeleted).toStdString()
                          : run.error));
}

// The finished runs that are not in `seen`, oldest first. `seen` then holds the recent ones.
std::vector<monitor::Run> takeNewRuns(const monitor::Snapshot& snapshot,
                                      std::set<monitor::RunId>& seen)
{
    const std::set<monitor::RunId> before = std::exchange(seen, {});
    std::vector<monitor::Run> runs;
    for (const monitor::Object& object : snapshot.objects()) {
        if (!object.freshness)
            continue;
        for (const monitor::Run& run : object.freshness->recentRuns) {
            if (!run.pending() && seen.insert(run.id).second && !before.contains(run.id))
                runs.push_back(run);
        }
    }
    std::ranges::sort(runs, {}, &monitor::Run::id);
    return runs;
}

} // namespace

int runSampleInTerminal(const std::optional<std::filesystem::path>& workspace, Duration runFor)
{
    const InterruptScope interrupts;
    platform::treatTerminationAsInterrupt();
    printOutput("Building the sample shop, with an hour of history...\n");
    std::optional<SampleShop> shop;
    try {
        shop.emplace(SampleOptions{workspace}, InterruptScope::interrupted);
    } catch (const SqlError&) {
        if (!InterruptScope::interrupted())
            throw;
        return static_cast<int>(ExitStatus::Interrupted);
    }
    const auto connection = shop->connect();
    printOutput("Orders keep arriving. These are the latest refreshes, and more follow within a "
                "minute. Ctrl-C ends.\n\n");
    printOutput(fmt::format(lineFormat, "Data as of", "Table", "Status", "Action", "Took", "Rows"));

    const Stopwatch stopwatch;
    std::set<monitor::RunId> seen;
    std::optional<std::int64_t> cursor;
    do {
        if (const std::int64_t latest = monitor::readPulse(*connection).cursor; latest != cursor) {
            const monitor::Snapshot snapshot = monitor::readSnapshot(*connection);
            std::vector<monitor::Run> runs = takeNewRuns(snapshot, seen);
            if (!cursor && std::ssize(runs) > earlierRunsShown)
                runs.erase(runs.begin(), runs.end() - earlierRunsShown);
            for (const monitor::Run& run : runs)
                printRun(snapshot, run);
            cursor = latest;
        }
        std::this_thread::sleep_for(pollInterval);
    } while (!InterruptScope::interrupted() && stopwatch.elapsed() < runFor);
    return static_cast<int>(ExitStatus::Success);
}

} // namespace freshet::app
