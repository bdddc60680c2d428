// FRESHET_CHECK and FRESHET_ADVICE.
#include "engine/session/check/advice.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/views/cells.h"
#include "engine/session/views/functions.h"

namespace freshet::session::views {
namespace {

using check::Advice;
using check::Survey;
using check::Verdict;

Survey survey(Context& context, const Arguments& arguments)
{
    const auto name = arguments.name("NAME");
    return Survey::of(context,
                      name ? definitions::lookUp(context, {sql::ObjectKind::DynamicTable, *name})
                           : nullptr);
}

Cell part(const std::optional<Position>& position, int Position::*member)
{
    return Cell(std::int64_t{position.value_or(Position()).*member}).onlyIf(position.has_value());
}

ObjectId idOf(const catalog::ObjectPtr& object)
{
    return object ? object->id : ObjectId{};
}

std::string nameOf(const Context& context, const catalog::ObjectPtr& object)
{
    return object ? context.catalog().qualifiedName(*object) : "";
}

} // namespace

ResultSet verdicts(Context& context, const Arguments& arguments)
{
    const Survey surveyed = survey(context, arguments);
    std::map<ObjectId, std::int64_t> warnings;
    for (const Advice& advice : check::advise(surveyed))
        warnings[advice.object->id] += advice.severity == check::Severity::Warning ? 1 : 0;
    return tabulate(surveyed.verdicts, [&](const Verdict& verdict) {
        check::Obstacle first;
        if (!verdict.obstacles.empty())
            first = verdict.obstacles.front();
        else if (verdict.snowflake == check::Outcome::Full)
            first.reason = "Its REFRESH_MODE is FULL.";
        return Fields{{"TABLE_ID", idOf(verdict.table)},
                      {"NAME", nameOf(context, verdict.table)},
                      {"FRESHET", outcomeName(verdict.freshet)},
                      {"SNOWFLAKE", outcomeName(verdict.snowflake)},
                      {"CONSTRUCT", nullIfEmpty(first.construct)},
                      {"LINE", part(first.position, &Position::line)},
                      {"COLUMN_NUMBER", part(first.position, &Position::column)},
                      {"REASON", nullIfEmpty(first.reason)},
                      {"WARNINGS", warnings[idOf(verdict.table)]}};
    });
}

ResultSet advice(Context& context, const Arguments& arguments)
{
    return tabulate(check::advise(survey(context, arguments)), [&](const Advice& advice) {
        return Fields{{"OBJECT_ID", idOf(advice.object)},
                      {"NAME", nameOf(context, advice.object)},
                      {"SEVERITY", advice.severity == check::Severity::Error ? "ERROR" : "WARNING"},
                      {"RULE", advice.rule},
                      {"MESSAGE", advice.message},
                      {"LINE", part(advice.position, &Position::line)},
                      {"COLUMN_NUMBER", part(advice.position, &Position::column)},
                      {"REMEDY", nullIfEmpty(advice.remedy)}};
    });
}

} // namespace freshet::session::views
