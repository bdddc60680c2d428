#include "tests/bench/process.h"

#include <ctime>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

namespace freshet::bench {
namespace {

std::int64_t statusField(const std::string& name)
{
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(name + ":"))
            return std::stoll(line.substr(name.size() + 1));
    }
    throw std::runtime_error("the system does not tell " + name);
}

} // namespace

double residentMemory()
{
    return static_cast<double>(statusField("VmRSS")) * 1024;
}

double peakMemory()
{
    return static_cast<double>(statusField("VmHWM")) * 1024;
}

void resetPeakMemory()
{
    std::ofstream("/proc/self/clear_refs") << "5";
}

std::int64_t threadCount()
{
    return statusField("Threads");
}

std::int64_t openFileCount()
{
    // Less the one that lists them.
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {}) - 1;
}

double processorTime()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace freshet::bench
