// The subcommands that print one view of a workspace.
#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/report_command.h"

namespace freshet::app::cli {
namespace {

CLI::App* addReport(CLI::App& program, const char* name, const char* help, ReportOptions& options)
{
    CLI::App* command = program.add_subcommand(name, help);
    addWorkspace(*command, options.engine.workspace, "The workspace");
    addFormat(*command, options.format);
    addSimulatedClock(*command, options.engine.simulatedStart);
    return command;
}

} // namespace

Command addVerify(CLI::App& program)
{
    const auto options = std::make_shared<ReportOptions>();
    return {addReport(program, "verify", "Check each dynamic table against its query", *options),
            [options] { return runVerify(*options); }};
}

Command addStatus(CLI::App& program)
{
    const auto options = std::make_shared<ReportOptions>();
    return {addReport(program, "status", "Show each dynamic table's lag, and why any is stale",
                      *options),
            [options] { return runStatus(*options); }};
}

Command addBackup(CLI::App& program)
{
    const auto options = std::make_shared<ReportOptions>();
    const auto copy = std::make_shared<std::filesystem::path>();
    CLI::App* command =
        addReport(program, "backup", "Copy a workspace, even while it is in use", *options);
    command->add_option("copy", *copy, "A new or empty folder")->type_name("FOLDER")->required();
    return {command, [options, copy] { return runBackup(*options, *copy); }};
}

Command addCompact(CLI::App& program)
{
    const auto options = std::make_shared<ReportOptions>();
    return {addReport(program, "compact", "Give the workspace's unused space back to the disk",
                      *options),
            [options] { return runCompact(*options); }};
}

Command addWhatIf(CLI::App& program)
{
    const auto options = std::make_shared<ReportOptions>();
    CLI::App* command =
        addReport(program, "whatif", "Estimate cost and lag under other settings", *options);
    const auto add = [&](const char* flag, const char* argument, const char* help) {
        const auto keep = [options, argument](const std::string& value) {
            options->arguments[argument] = value;
        };
        return command->add_option_function<std::string>(flag, keep, help);
    };
    CLI::Option* table = add("--table", "NAME", "The dynamic table to change")->type_name("NAME");
    add("--lag", "TARGET_LAG", "Its target lag, such as '1 hour'")->type_name("LAG")->needs(table);
    add("--warehouse", "WAREHOUSE", "The warehouse to change; the table's by default")
        ->type_name("NAME");
    add("--size", "WAREHOUSE_SIZE", "Its size, such as XSMALL")->type_name("SIZE");
    add("--auto-suspend", "AUTO_SUSPEND", "Its auto-suspend")->type_name("SECONDS");
    add("--since", "SINCE", "Replay from this time; the last 7 days by default")->type_name("TIME");
    command->add_option("--budget", options->budget, "Exit with 1 if the estimate is higher")
        ->type_name("CREDITS")
        ->check(CLI::NonNegativeNumber);
    return {command, [options] { return runWhatIf(*options); }};
}

} // namespace freshet::app::cli
