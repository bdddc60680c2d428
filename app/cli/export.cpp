#include "engine/client/export.h"

#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/report_command.h"
#include "app/workspace.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::app::cli {
namespace {

struct ExportOptions {
    client::EngineOptions engine{.schedule = false};
    client::ExportRequest request;
    Format format = Format::Table;
    bool strict = false;
};

ExitStatus runExport(const ExportOptions& options)
{
    requireWorkspace(options.engine.workspace);
    const auto connection = openWorkspace(options.engine).connect();
    bool interrupted = false;
    const auto ask = [&](const std::string& sql) {
        Execution done = askReport(*connection, sql);
        interrupted = interrupted || done.interrupted;
        if (done.interrupted)
            done.reply.failure = client::Failure{{ErrorCode::Cancelled, "the export was stopped"}};
        return done.reply;
    };
    client::Exported exported;
    try {
        exported = client::exportDatabase(ask, options.request);
    } catch (const SqlError& error) {
        printDiagnostic(fmt::format("Error: {}\n", withHint(error)));
        return interrupted ? ExitStatus::Interrupted : ExitStatus::Failure;
    }
    if (options.request.folder.empty()) {
        printOutput(exported.script); // The findings are among its comments.
    } else {
        Printer printer(options.format);
        printer.print({.result = exported.findings});
        printer.finish();
    }
    const std::vector<Value> severities = columnOf(exported.findings, "SEVERITY");
    const auto errors = std::ranges::count(severities, Value(std::string("ERROR")));
    printDiagnostic(fmt::format("Exported. Refused in Snowflake: {}, warnings: {}\n", errors,
                                std::ssize(severities) - errors));
    return options.strict && errors > 0 ? ExitStatus::Failure : ExitStatus::Success;
}

} // namespace

Command addExport(CLI::App& program)
{
    const auto options = std::make_shared<ExportOptions>();
    client::ExportRequest& request = options->request;
    CLI::App* command = program.add_subcommand(
        "export", "Write a database as a script or a dbt project, for Snowflake");
    addWorkspace(*command, options->engine.workspace, "The workspace");
    command->add_option("-d,--database", request.database, "The database; FRESHET by default")
        ->type_name("NAME");
    CLI::Option* folder =
        command
            ->add_option("-o,--output", request.folder,
                         "A new or empty folder; without one, the script is printed")
            ->type_name("FOLDER");
    command->add_flag("--dbt", request.dbt, "Write views and dynamic tables as dbt models")
        ->needs(folder);
    command->add_flag("--data", request.data, "Add the rows, as Parquet files and COPY statements")
        ->needs(folder);
    command->add_flag("--force", request.overwrite, "Write over files in the folder")
        ->needs(folder);
    command->add_flag("--strict", options->strict,
                      "Exit with 1 if Snowflake would refuse anything");
    addFormat(*command, options->format);
    addSimulatedClock(*command, options->engine.simulatedStart);
    return {command, [options] { return runExport(*options); }};
}

} // namespace freshet::app::cli
