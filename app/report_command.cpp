#include "app/report_command.h"

#include "app/workspace.h"
#include "engine/base/decimal.h"
#include "engine/base/text.h"
#include "engine/session/compact.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace freshet::app {
namespace {

std::string selectFrom(std::string_view function, const ReportOptions& options)
{
    std::vector<std::string> arguments;
    for (const auto& [name, value] : options.arguments)
        arguments.push_back(name + " => " + quoteText(value));
    return fmt::format("SELECT * FROM TABLE(INFORMATION_SCHEMA.{}({}))", function,
                       join(arguments, ", "));
}

// The last row is the total.
double totalCredits(const ResultSet& result, std::string_view column)
{
    const Type& type = std::ranges::find(result.columns, column, &ResultColumn::name)->type;
    return toDouble({std::get<Int128>(columnOf(result, column).back()), type.scale});
}

// Runs `sql` with no scheduler, and prints the reply. The status is that of `judge`, unless the
// statement fails.
ExitStatus report(const ReportOptions& options, const std::string& sql,
                  const std::function<bool(const ResultSet&)>& judge)
{
    client::EngineOptions engine = options.engine;
    engine.schedule = false;
    requireWorkspace(engine.workspace);
    const auto [reply, interrupted] = askReport(*openWorkspace(engine).connect(), sql);

    Printer printer(options.format);
    printer.print(reply);
    printer.finish();
    if (reply.failure)
        return interrupted ? ExitStatus::Interrupted : ExitStatus::Failure;
    return judge(reply.result) ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace

std::vector<Value> columnOf(const ResultSet& result, std::string_view name)
{
    const auto column =
        std::ranges::find(result.columns, name, &ResultColumn::name) - result.columns.begin();
    std::vector<Value> values;
    values.reserve(result.rows.size());
    for (const Row& row : result.rows)
        values.push_back(row.at(column));
    return values;
}

Execution askReport(client::Connection& connection, const std::string& sql)
{
    Execution execution = execute(connection, {.sql = sql, .logged = false});
    if (auto& failure = execution.reply.failure)
        failure->description = withHint(failure->error);
    return execution;
}

ExitStatus runVerify(const ReportOptions& options)
{
    const auto judge = [](const ResultSet& result) {
        const std::vector<Value> states = columnOf(result, "STATE");
        const auto count = [&](const std::string& state) {
            return std::ranges::count(states, Value(state));
        };
        printDiagnostic(fmt::format("{} OK, {} differing, {} failed, {} skipped\n", count("OK"),
                                    count("DIFFERS"), count("ERROR"), count("SKIPPED")));
        return count("DIFFERS") + count("ERROR") == 0;
    };
    return report(options, "CALL SYSTEM$VERIFY_DYNAMIC_TABLES()", judge);
}

ExitStatus runStatus(const ReportOptions& options)
{
    return report(options, selectFrom("FRESHET_STATUS", options), [](const ResultSet& result) {
        const auto stale = std::ranges::count(columnOf(result, "STALE"), Value(true));
        printDiagnostic(fmt::format("{} of {} stale\n", stale, result.rows.size()));
        return stale == 0;
    });
}

ExitStatus runBackup(const ReportOptions& options, const std::filesystem::path& copy)
{
    const std::string folder = quoteText(std::filesystem::absolute(copy).string());
    return report(options, fmt::format("SELECT SYSTEM$FRESHET_BACKUP({}) AS status", folder),
                  [](const ResultSet&) { return true; });
}

ExitStatus runCompact(const ReportOptions& options)
{
    requireWorkspace(options.engine.workspace);
    const session::Compacted sizes =
        session::compact(options.engine.workspace, client::startOf(options.engine));
    Printer printer(options.format);
    printer.print(
        {.result = {{{"BYTES_BEFORE", types::bigint}, {"BYTES_AFTER", types::bigint}},
                    {{integerValue(sizes.bytesBefore), integerValue(sizes.bytesAfter)}}}});
    printer.finish();
    return ExitStatus::Success;
}

ExitStatus runWhatIf(const ReportOptions& options)
{
    return report(options, selectFrom("FRESHET_WHATIF", options), [&](const ResultSet& result) {
        const double credits = totalCredits(result, "WHATIF_CREDITS");
        const bool over = options.budget && credits > *options.budget;
        printDiagnostic(fmt::format(
            "Estimated from local run times: {:.3f} credits, against {:.3f} "
            "today{}\n",
            credits, totalCredits(result, "CREDITS"), over ? ". That is over the budget." : ""));
        return !over;
    });
}

} // namespace freshet::app
