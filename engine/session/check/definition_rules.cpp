// The rules that need only the catalog.
#include "engine/session/check/advice.h"
#include "engine/session/definitions/ddl_text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::check {
namespace {

using catalog::DynamicTable;
using std::chrono::days;

const DynamicTable& tableOf(const Verdict& verdict)
{
    return std::get<DynamicTable>(verdict.table->detail);
}

// Keeps the source's changes for as long as the lag, or else shortens the lag.
std::string retentionRemedy(const Survey& survey, const catalog::Object& table,
                            const catalog::Object& source, std::chrono::seconds lag)
{
    constexpr days longestRetention(90);
    const catalog::Catalog& catalog = survey.context.catalog();
    const days needed = std::chrono::ceil<days>(lag);
    if (source.transient || needed > longestRetention)
        return settingLag(survey, table, days(catalog.retentionDays(source)));
    return fmt::format("ALTER {}TABLE {} SET DATA_RETENTION_TIME_IN_DAYS = {};",
                       source.as<DynamicTable>() ? "DYNAMIC " : "",
                       definitions::qualifiedSqlName(catalog.path(source)), needed.count());
}

} // namespace

std::vector<Advice> differences(const Survey& survey)
{
    std::vector<Advice> found;
    for (const Verdict& verdict : survey.verdicts) {
        const bool refused = verdict.snowflake == Outcome::Refused;
        if (!refused && tableOf(verdict).configuredMode == catalog::RefreshMode::Full)
            continue;
        for (const Obstacle& obstacle : verdict.obstacles) {
            found.push_back({verdict.table,
                             refused ? "REFUSED_IN_SNOWFLAKE" : "FULL_IN_SNOWFLAKE",
                             obstacle.reason,
                             {},
                             refused ? Severity::Error : Severity::Warning,
                             obstacle.position});
        }
    }
    return found;
}

std::vector<Advice> unconsumedTables(const Survey& survey)
{
    std::vector<Advice> found;
    for (const Verdict& verdict : survey.verdicts) {
        if (tableOf(verdict).scheduled && !survey.graph->at(verdict.table->id).effectiveLag) {
            found.push_back({verdict.table, "NO_CONSUMER",
                             "Its lag is DOWNSTREAM and no scheduled table reads it, so it never "
                             "refreshes by itself.",
                             settingLag(survey, *verdict.table, std::chrono::hours(1))});
        }
    }
    return found;
}

std::vector<Advice> lagsOverRetention(const Survey& survey)
{
    const catalog::Catalog& catalog = survey.context.catalog();
    std::vector<Advice> found;
    for (const Verdict& verdict : survey.verdicts) {
        const auto lag = survey.graph->at(verdict.table->id).effectiveLag;
        if (!lag || verdict.snowflake == Outcome::Full)
            continue;
        for (const catalog::ObjectPtr& source : verdict.sources) {
            // No retention at all is a matter for the verdict.
            const days retention(catalog.retentionDays(*source));
            if (source->builtIn || retention == days(0) || *lag <= retention)
                continue;
            found.push_back(
                {verdict.table, "LAG_OVER_RETENTION",
                 fmt::format("Its lag of {} is longer than the retention of {}, {}. Unread changes "
                             "expire once MAX_DATA_EXTENSION_TIME_IN_DAYS has passed too.",
                             catalog::lagText(lag), catalog.qualifiedName(*source),
                             catalog::lagText(retention)),
                 retentionRemedy(survey, *verdict.table, *source, *lag)});
        }
    }
    return found;
}

std::vector<Advice> lagsUnderUpstream(const Survey& survey)
{
    std::vector<Advice> found;
    for (const Verdict& verdict : survey.verdicts) {
        const auto lag = tableOf(verdict).targetLag;
        for (const ObjectId id : survey.graph->withUpstream({verdict.table->id})) {
            const catalog::Graph::Node& upstream = survey.graph->at(id);
            if (!lag || upstream.table().targetLag <= lag)
                continue;
            found.push_back(
                {verdict.table, "LAG_UNDER_UPSTREAM",
                 fmt::format("Its lag of {} is shorter than that of {}, {}, so it could be neither "
                             "created again nor cloned.",
                             catalog::lagText(lag),
                             survey.context.catalog().qualifiedName(*upstream.object),
                             catalog::lagText(upstream.table().targetLag)),
                 settingLag(survey, *upstream.object, *lag)});
        }
    }
    return found;
}

std::vector<Advice> autoModes(const Survey& survey)
{
    std::vector<Advice> found;
    for (const Verdict& verdict : survey.verdicts) {
        if (tableOf(verdict).configuredMode != catalog::RefreshMode::Auto ||
            verdict.snowflake == Outcome::Refused)
            continue;
        const bool full = std::ranges::count(verdict.obstacles, Obstacle::Effect::FullOnly,
                                             &Obstacle::effect) > 0;
        found.push_back({verdict.table, "AUTO_MODE",
                         fmt::format("AUTO can pick FULL without failing. For production, write "
                                     "REFRESH_MODE = {} in its definition.",
                                     full ? "FULL" : "INCREMENTAL")});
    }
    return found;
}

} // namespace freshet::session::check
