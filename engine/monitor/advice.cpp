#include "engine/monitor/advice.h"

#include "engine/base/text.h"
#include "engine/monitor/records.h"

#include <algorithm>

namespace freshet::monitor {
namespace {

std::string nameArgument(const Object& table)
{
    return "NAME => " + quoteText(table.sqlName());
}

Verdict parseVerdict(const Record& record)
{
    using Mode = Verdict::Mode;
    const auto mode = record.choice<Mode>(
        "SNOWFLAKE", {{"INCREMENTAL", Mode::Incremental}, {"FULL", Mode::Full}});
    return {mode.value_or(Mode::Refused), record.text("REASON"), record.integer("LINE")};
}

Advice parseAdvice(const Record& record)
{
    using Severity = Advice::Severity;
    return {.object = record.integer("OBJECT_ID").value_or(0),
            .name = record.text("NAME"),
            .severity = record.text("SEVERITY") == "ERROR" ? Severity::Error : Severity::Warning,
            .message = record.text("MESSAGE"),
            .remedy = record.text("REMEDY")};
}

} // namespace

Verdict readVerdict(client::Connection& connection, const Object& table)
{
    return readView(connection, "FRESHET_CHECK(" + nameArgument(table) + ")", parseVerdict).at(0);
}

std::vector<Advice> readAdvice(client::Connection& connection, const std::optional<Object>& table)
{
    auto advice = readView(
        connection, "FRESHET_ADVICE(" + (table ? nameArgument(*table) : "") + ")", parseAdvice);
    std::ranges::stable_sort(advice, {}, &Advice::severity);
    return advice;
}

} // namespace freshet::monitor
