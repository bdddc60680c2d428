// The rules that go by a table's refreshes of the last week.
#include "engine/history/history.h"
#include "engine/history/run_log.h"
#include "engine/schedule/agenda.h"
#include "engine/session/check/advice.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::check {
namespace {

using namespace std::chrono_literals;
using std::chrono::seconds;

constexpr std::chrono::days reach(7);

// For each recent refresh with work to do, the share of its sources' rows that had changed.
std::vector<double> changedShares(const Context& context, const Verdict& verdict)
{
    constexpr std::int64_t recent = 20;
    constexpr std::int64_t fewestRows = 100;
    std::int64_t rows = 0;
    for (const catalog::ObjectPtr& source : verdict.sources)
        rows += context.snapshot()->table(source->id).rows;

    std::vector<double> shares;
    for (const history::Run& run :
         context.workspace.history().runs().find({.table = verdict.table->id,
         .from = context.now - reach,
         .onWarehouseOnly = true,
         .limit = recent,
         .withInputs = true})) {
        if (!run.previousDataTimestamp || run.action == "REINITIALIZE")
            break;
        // Newest first, so taking each change back gives the size that the sources had then.
        const std::int64_t after = rows;
        std::int64_t changed = 0;
        for (const history::ChangedInput& input : run.inputs) {
            changed += std::max(input.inserted, input.deleted); // An update is one of each.
            rows -= input.inserted - input.deleted;
        }
        if (const std::int64_t size = std::max(rows, after); changed > 0 && size >= fewestRows)
            shares.push_back(static_cast<double>(changed) / static_cast<double>(size));
    }
    return shares;
}

// The longest round lag up to `limit`. All are within the default retention of a day.
seconds roundLag(seconds limit)
{
    seconds found = 1min;
    for (const seconds lag : std::initializer_list<seconds>{5min, 15min, 30min, 1h, 2h, 6h, 12h})
        found = lag <= limit ? lag : found;
    return found;
}

} // namespace

std::vector<Advice> largeChanges(const Survey& survey)
{
    constexpr double largeShare = 0.05;
    constexpr std::ptrdiff_t often = 3;
    std::vector<Advice> found;
    for (const Verdict& verdict : survey.verdicts) {
        if (verdict.freshet != Outcome::Incremental || verdict.snowflake == Outcome::Full)
            continue;
        const std::vector<double> shares = changedShares(survey.context, verdict);
        const auto large = std::ranges::count_if(shares, [](double s) { return s > largeShare; });
        if (large < often || large * 2 < std::ssize(shares))
            continue;
        found.push_back(
            {verdict.table, "LARGE_CHANGES",
             fmt::format("{} of its last {} refreshes found over 5% of their sources' rows "
                         "changed, and up to {:.0f}%. In Snowflake, a FULL refresh "
                         "may then be cheaper.",
                         large, shares.size(), std::ranges::max(shares) * 100)});
    }
    return found;
}

std::vector<Advice> needlessLags(const Survey& survey)
{
    constexpr int farShorter = 20;
    std::vector<Advice> found;
    for (const Verdict& verdict : survey.verdicts) {
        const catalog::Graph::Node& node = survey.graph->at(verdict.table->id);
        const auto lag = node.table().targetLag;
        if (!lag)
            continue;
        const history::Tally tally = survey.context.workspace.history().runs().tally(
            verdict.table->id,
            std::max<Instant>(survey.context.now - reach, node.table().configuredOn));
        // By ticks, since the time for which the workspace was closed tells nothing.
        const seconds gap = schedule::periodFor(*lag) * tally.ticks / (tally.withWork + 1);
        seconds limit = gap / 4;
        for (const ObjectId consumer : node.downstream)
            limit = std::min(limit, survey.graph->at(consumer).effectiveLag.value_or(limit));
        if (gap < *lag * farShorter || roundLag(limit) <= *lag)
            continue;
        found.push_back(
            {verdict.table, "LAG_TOO_SHORT",
             fmt::format(
                 "Only {} of its last {} scheduled refreshes found a change, so its lag of {} "
                 "is far shorter than the time between changes.",
                 tally.withWork, tally.ticks, catalog::lagText(lag)),
             settingLag(survey, *verdict.table, roundLag(limit))});
    }
    return found;
}

} // namespace freshet::session::check
