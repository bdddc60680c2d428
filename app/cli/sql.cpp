// The subcommands that take scripts.
#include "app/check_command.h"
#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/sql_command.h"

namespace freshet::app::cli {
namespace {

// Takes the repeatable options in the order in which they were given.
void readScriptOptions(const CLI::App& command, SqlOptions& options)
{
    using Kind = ScriptSource::Kind;
    std::map<const CLI::Option*, std::size_t> taken;
    for (const CLI::Option* option : command.parse_order()) {
        const std::string& value = option->results().at(taken[option]++);
        if (option->check_name("--query")) {
            options.sources.push_back({Kind::Text, value});
        } else if (option->check_name("--file") || option->get_positional()) {
            options.sources.push_back(value == "-" ? ScriptSource()
                                                   : ScriptSource{Kind::File, value});
        } else if (option->check_name("--define")) {
            const std::size_t equals = value.find('=');
            if (equals == std::string::npos || !isVariableName(value.substr(0, equals)))
                throw CLI::ValidationError("-D " + value, "write it as name=value");
            options.variables[value.substr(0, equals)] = value.substr(equals + 1);
        }
    }
}

CLI::Option* addRepeated(CLI::App& command, const char* name, const char* valueName,
                         const char* help)
{
    return command.add_option(name)->description(help)->type_name(valueName)->take_all();
}

CLI::Option* addDefine(CLI::App& command)
{
    return addRepeated(command, "-D,--define", "NAME=VALUE",
                       "A value for <% name %>, &name and {{ name }}");
}

} // namespace

Command addSql(CLI::App& program)
{
    const auto options = std::make_shared<SqlOptions>();
    CLI::App* command = program.add_subcommand(
        "sql", "Run statements from files, from -q, from standard input or at a prompt");
    command->callback([command, options] { readScriptOptions(*command, *options); });
    addWorkspace(*command, options->engine.workspace, "The workspace; created if absent");
    addRepeated(*command, "-f,--file", "FILE", "A script; - is standard input");
    addRepeated(*command, "-q,--query", "SQL", "Statements to run");
    addDefine(*command);
    addRepeated(*command, "files", "FILE", "More scripts")->expected(0, -1)->allow_extra_args();
    addFormat(*command, options->format);
    command->add_flag("--keep-going", options->keepGoing,
                      "Go on after an error; still exit with 1");
    addSimulatedClock(*command, options->engine.simulatedStart);
    addRealClock(*command, options->engine.leaveSimulation);
    return {command, [options] { return runSql(*options); }};
}

Command addCheck(CLI::App& program)
{
    const auto options = std::make_shared<CheckOptions>();
    SqlOptions& input = options->input;
    CLI::App* command = program.add_subcommand(
        "check", "Say what Snowflake would make of each dynamic table, and warn of pitfalls");
    addWorkspace(*command, input.engine.workspace, "The workspace");
    CLI::Option* workspace = command->get_option("--workspace")->required(false);
    CLI::Option* files =
        addRepeated(*command, "files", "FILE", "Scripts to run in a temporary workspace instead")
            ->expected(0, -1)
            ->allow_extra_args()
            ->check(CLI::ExistingFile)
            ->excludes(workspace);
    addDefine(*command)->needs(files);
    command->add_option("--table", options->table, "Only this dynamic table")->type_name("NAME");
    command->add_flag("--strict", options->strict, "Exit with 1 on warnings too");
    addFormat(*command, input.format);
    addSimulatedClock(*command, input.engine.simulatedStart);
    command->callback([command, options] {
        readScriptOptions(*command, options->input);
        if (options->input.sources.empty() && options->input.engine.workspace.empty())
            throw CLI::RequiredError("A script or --workspace");
    });
    return {command, [options] { return runCheck(*options); }};
}

} // namespace freshet::app::cli
