#include "app/cli/program.h"

#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/history_command.h"
#include "app/platform.h"
#include "app/sample.h"
#include "app/version.h"
#include "app/window.h"

namespace freshet::app::cli {
namespace {

using OpenWindow = std::function<ExitStatus(const WindowOptions&)>;

ExitStatus runSample(const WindowOptions& options, std::optional<int> seconds,
                     const OpenWindow& openWindow)
{
    if (!seconds && platform::hasDisplay())
        return openWindow(options);
    if (options.simulatedStart)
        throw std::runtime_error("in the terminal, the sample runs on the real clock only");
    constexpr int untilOneScheduledRefresh = 50;
    return static_cast<ExitStatus>(runSampleInTerminal(
        options.workspace, std::chrono::seconds(seconds.value_or(untilOneScheduledRefresh))));
}

// Why a word is no folder for the window. Any word that is no command would otherwise become one.
std::string objectionToFolder(const std::string& word)
{
    std::error_code unreadable;
    if (std::filesystem::is_directory(word, unreadable))
        return {};
    if (word == "help" || word == "version")
        return "write it as freshet --" + word;
    if (word.ends_with(".sql"))
        return "to run a script, write freshet sql -w WORKSPACE " + word;
    return std::filesystem::exists(word, unreadable) ? word + " is a file, not a folder" : "";
}

Command addSample(CLI::App& program, const OpenWindow& openWindow)
{
    const auto options = std::make_shared<WindowOptions>(WindowOptions{.sample = true});
    const auto seconds = std::make_shared<std::optional<int>>();
    CLI::App* command = program.add_subcommand(
        "sample", "Open the window on a live sample; with no display, run it in the terminal");
    command->add_option("workspace", options->workspace, "Where to keep it; temporary by default")
        ->type_name("FOLDER");
    command->add_option("--seconds", *seconds, "Run it in the terminal, and end after this long")
        ->type_name("N")
        ->check(CLI::NonNegativeNumber);
    addSimulatedClock(*command, options->simulatedStart);
    return {command, [=] { return runSample(*options, *seconds, openWindow); }};
}

Command addHistory(CLI::App& program, const OpenWindow& openWindow)
{
    const auto options = std::make_shared<WindowOptions>();
    const auto format = std::make_shared<Format>(Format::Table);
    CLI::App* command = program.add_subcommand(
        "history", "Open the window on a refresh history exported from a Snowflake account");
    command->add_option("files", options->history, "Refresh histories, and any graph history")
        ->type_name("FILE")
        ->required();
    command->add_flag("--print")->description(
        "Print each table's lag instead, as it does with no display");
    addFormat(*command, *format);
    return {command, [=] {
                const bool prints = command->count("--print") + command->count("--format") > 0;
                return prints || !platform::hasDisplay() ? printHistory(options->history, *format)
                                                         : openWindow(*options);
            }};
}

} // namespace

ExitStatus run(int argc, char** argv)
{
    CLI::App program("Snowflake's Dynamic Tables on your own machine", "freshet");
    program.set_version_flag("--version", versionText,
                             "Name the versions of Freshet and its libraries");
    program.require_subcommand(0, 1);
    addManPage(program);

    WindowOptions window;
    CLI::Option* folder =
        program.add_option("workspace", window.workspace, "The workspace to open in the window")
            ->type_name("FOLDER")
            ->check(objectionToFolder);
    CLI::Option* clock = addSimulatedClock(program, window.simulatedStart)->needs(folder);
    addRealClock(program, window.leaveSimulation)->needs(folder);
    const OpenWindow openWindow = [&](const WindowOptions& options) {
        return static_cast<ExitStatus>(runWindow(argc, argv, options));
    };

    const std::vector<Command> commands{
        addSample(program, openWindow),
        addHistory(program, openWindow),
        addSql(program),
        addServe(program),
        addImport(program),
        addVerify(program),
        addStatus(program),
        addCheck(program),
        addWhatIf(program),
        addBackup(program),
        addExport(program),
        addCompact(program),
        addCompletion(program),
    };
    for (const Command& command : commands)
        command.parser->excludes(folder)->excludes(clock);

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? ExitStatus::Success : ExitStatus::Usage;
    }
    for (const Command& command : commands) {
        if (command.parser->parsed())
            return command.run();
    }
    if (!platform::hasDisplay()) {
        throw std::runtime_error(
            "there is no display for the window; freshet sql and freshet sample need none");
    }
    return openWindow(window);
}

} // namespace freshet::app::cli
