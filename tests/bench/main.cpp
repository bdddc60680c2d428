#include "tests/bench/bench.h"

#include <algorithm>

namespace freshet::bench {

double milliseconds(const std::function<void()>& work)
{
    const Stopwatch stopwatch;
    work();
    return static_cast<double>(stopwatch.elapsed().count()) / 1000;
}

double median(int rounds, const std::function<double(int)>& measure)
{
    std::vector<double> times;
    times.reserve(rounds);
    for (int round = 0; round < rounds; ++round)
        times.push_back(measure(round));
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void report(std::string_view what, double baseline, double measured, std::string_view note)
{
    fmt::print("{:<34} {:>10.2f} ms / {:>9.2f} ms = {:>7.2f}  {}\n", what, baseline, measured,
               baseline / measured, note);
    (void)std::fflush(stdout);
}

} // namespace freshet::bench

int main(int argc, char** argv)
{
    using namespace freshet::bench;
    const std::map<std::string, void (*)()> parts{
        {"copy", copyLargeFile},  {"join", joinRefreshes},    {"latest", latestRow},
        {"overhead", overheads},  {"pipes", pipes},           {"sf10", largeScale},
        {"tpch", tpchQueries},    {"lags", keptLags},         {"week", simulatedWeek},
        {"idle", idleEngine},     {"clients", clients},       {"hybrid", hybridReads},
        {"streams", streamReads}, {"scale", tenTimesTheSize}, {"month", simulatedMonth}};
    std::vector<std::string> chosen(argv + 1, argv + argc);
    if (chosen.empty())
        chosen = {"join", "latest", "tpch", "overhead", "copy", "pipes", "hybrid"};
    try {
        for (const std::string& name : chosen) {
            if (!parts.contains(name)) {
                std::string usage = "usage: freshet_bench";
                for (const auto& part : parts)
                    usage += " [" + part.first + "]";
                throw std::runtime_error(usage);
            }
            fmt::print("== {}\n", name);
            parts.at(name)();
        }
    } catch (const std::exception& error) {
        (void)std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
