// Pipes that have stopped, that lose files, or that load many small ones.
#include "engine/session/check/advice.h"
#include "engine/session/loading/pipe_status.h"
#include "engine/session/views/pipe_costs.h"

#include <fmt/core.h>

namespace freshet::session::check {
namespace {

constexpr std::chrono::days period{7};
constexpr std::int64_t manyFiles = 100;
// A hundredth of the least that Snowflake advises.
constexpr std::int64_t smallBytes = std::int64_t{1} << 20;

std::string sizeText(std::int64_t bytes)
{
    return bytes < 1024 ? fmt::format("{} bytes", bytes) : fmt::format("{} KB", bytes / 1024);
}

} // namespace

std::vector<Advice> failingPipes(const Survey& survey)
{
    const Context& context = survey.context;
    std::vector<Advice> found;
    for (const catalog::ObjectPtr& pipe : context.catalog().liveObjects(catalog::Kind::Pipe)) {
        const load::Route route = loading::routeOf(context, pipe);
        const loading::PipeStatus status = loading::statusOf(context, route);
        if (status.stale || (status.state != "RUNNING" && status.state != "PAUSED")) {
            found.push_back({pipe, "PIPE_NOT_LOADING",
                             fmt::format("The pipe is {}. {}", status.state, status.reason),
                             status.remedy});
        }
        if (const auto& error = status.feed.loads.lastError) {
            found.push_back(
                {pipe, "FILES_NOT_LOADED",
                 fmt::format("The pipe left out rows in the last 14 days, most recently "
                             "of {}: {}",
                             error->key, error->error)});
        }
    }
    return found;
}

std::vector<Advice> smallFiles(const Survey& survey)
{
    const Context& context = survey.context;
    std::vector<Advice> found;
    for (const auto& [pipe, charge] : views::chargesByPipe(context, context.now - period)) {
        const history::PipeUsage& usage = charge.usage;
        if (!context.catalog().isLive(pipe) || usage.files < manyFiles ||
            usage.bytes / usage.files >= smallBytes)
            continue;
        found.push_back(
            {context.catalog().get(pipe), "SMALL_FILES",
             fmt::format("The pipe loaded {} files in the last 7 days, of {} on average. Snowflake "
                         "loads best from files of 100 to 250 MB, and at its former price the "
                         "number of these alone costs {:.3f} credits. Gather rows into fewer "
                         "files.",
                         usage.files, sizeText(usage.bytes / usage.files), charge.forFiles)});
    }
    return found;
}

} // namespace freshet::session::check
