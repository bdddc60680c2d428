#include "engine/session/check/advice.h"

#include "engine/schedule/scheduler.h"
#include "engine/session/definitions/ddl_text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::check {
namespace {

constexpr std::vector<Advice> (*rules[])(const Survey&) = {
    differences,  unconsumedTables, lagsOverRetention, lagsUnderUpstream, autoModes,
    largeChanges, needlessLags,     failingPipes,      smallFiles,
};

} // namespace

Survey Survey::of(Context& context, catalog::ObjectPtr only)
{
    Survey survey{context, context.workspace.scheduler().graph(context.snapshot())};
    const std::vector<ObjectId> tables = only ? std::vector{only->id} : survey.graph->order();
    std::map<ObjectId, Verdict> verdicts = judge(context, tables);
    for (const ObjectId id : tables)
        survey.verdicts.push_back(std::move(verdicts.at(id)));
    survey.only = std::move(only);
    return survey;
}

std::vector<Advice> advise(const Survey& survey)
{
    std::vector<Advice> all;
    for (const auto rule : rules) {
        for (Advice& advice : rule(survey)) {
            if (!survey.only || advice.object->id == survey.only->id)
                all.push_back(std::move(advice));
        }
    }
    std::ranges::stable_sort(all, {}, &Advice::severity);
    return all;
}

std::string settingLag(const Survey& survey, const catalog::Object& table, std::chrono::seconds lag)
{
    // Snowflake takes one unit only, although it shows several.
    const std::string text = catalog::lagText(lag);
    return fmt::format(
        "ALTER DYNAMIC TABLE {} SET TARGET_LAG = '{}';",
        definitions::qualifiedSqlName(survey.context.catalog().path(table)),
        text.find(',') == std::string::npos ? text : fmt::format("{} seconds", lag.count()));
}

} // namespace freshet::session::check
