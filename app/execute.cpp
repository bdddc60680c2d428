#include "app/execute.h"

#include "app/platform.h"

#include <fmt/core.h>

#include <condition_variable>
#include <cstdio>
#include <thread>

namespace freshet::app {
namespace {

using namespace std::chrono_literals;

constexpr auto watchPeriod = 50ms;
constexpr auto quietTime = 1s;

// In place of the terminal's current line.
void showLine(const std::string& text)
{
    std::fputs(("\r\x1B[K" + text).c_str(), stderr);
    std::fflush(stderr);
}

std::string progressText(std::optional<double> progress, Duration elapsed)
{
    const double seconds = std::chrono::duration<double>(elapsed).count();
    if (platform::InterruptScope::interrupted())
        return fmt::format("Cancelling, {:.1f} s. Ctrl-C again quits.", seconds);
    const std::string share = progress ? fmt::format(", {:.0f}%", *progress * 100) : "";
    return fmt::format("Running, {:.1f} s{}. Ctrl-C cancels.", seconds, share);
}

void watch(const std::stop_token& done, client::Connection& connection)
{
    const Stopwatch stopwatch;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wake;
    bool shown = false;
    while (!wake.wait_for(lock, done, watchPeriod, [&] { return done.stop_requested(); })) {
        if (platform::InterruptScope::interrupted())
            connection.cancel();
        if (stopwatch.elapsed() >= quietTime && platform::isTerminal(platform::Stream::Error)) {
            const std::string text = progressText(connection.progress(), stopwatch.elapsed());
            showLine(text);
            shown = true;
        }
    }
    if (shown)
        showLine({});
}

} // namespace

Execution execute(client::Connection& connection, const client::Request& request)
{
    const platform::InterruptScope scope;
    const std::jthread watcher(watch, std::ref(connection));
    return {connection.execute(request), platform::InterruptScope::interrupted()};
}

} // namespace freshet::app
