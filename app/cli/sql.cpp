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

} // namespace

Command addSql(CLI::App& program)
{
    const auto options = std::make_shared<SqlOptions>();
    CLI::App* command = program.add_subcommand(
        "sql", "Run statements from files, from -q, from standard input or at a prompt");
    command->callback([command, options] { readScriptOptions(*command, *options); });
    const auto addRepeated = [&](const char* name, const char* valueName, const char* help) {
        return command->add_option(name)->description(help)->type_name(valueName)->take_all();
    };
    addWorkspace(*command, options->engine.workspace, "The workspace; created if absent");
    addRepeated("-f,--file", "FILE", "A script; - is standard input");
    addRepeated("-q,--query", "SQL", "Statements to run");
    addRepeated("-D,--define", "NAME=VALUE", "A value for <% name %>, &name and {{ name }}");
    addRepeated("files", "FILE", "More scripts")->expected(0, -1)->allow_extra_args();
    addFormat(*command, options->format);
    command->add_flag("--keep-going", options->keepGoing,
                      "Go on after an error; still exit with 1");
    addSimulatedClock(*command, options->engine.simulatedStart);
    return {command, [options] { return runSql(*options); }};
}

} // namespace freshet::app::cli
