// Reads the parser's own definitions, so that no document can disagree with it.
#include "app/cli/usage.h"

#include "app/cli/commands.h"
#include "app/printer.h"

#include <CLI/CLI.hpp>

namespace freshet::app::cli {
namespace {

OptionUsage usageOf(const CLI::Option& option)
{
    OptionUsage usage{.help = option.get_description(),
                      .required = option.get_required(),
                      .repeats =
                          option.get_expected_max() > 1 ||
                          option.get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll};
    for (const std::string& name : option.get_snames())
        usage.flags.push_back("-" + name);
    for (const std::string& name : option.get_lnames())
        usage.flags.push_back("--" + name);
    if (option.get_items_expected_max() == 0)
        return usage;

    // CLI11 tells the choices only here, as in FORMAT:{csv,json}.
    const std::string type = option.get_type_name();
    usage.value = type.substr(0, type.find(':'));
    if (const std::size_t open = type.find('{'); open != std::string::npos) {
        std::istringstream choices(type.substr(open + 1, type.find('}') - open - 1));
        for (std::string choice; std::getline(choices, choice, ',');)
            usage.choices.push_back(choice);
    }
    return usage;
}

// CLI11 hides whatever has no group.
Usage usageOf(const CLI::App& command)
{
    Usage usage{command.get_name(), command.get_description()};
    for (const CLI::Option* option : command.get_options()) {
        if (!option->get_group().empty())
            (option->nonpositional() ? usage.options : usage.arguments).push_back(usageOf(*option));
    }
    for (const CLI::App* inner : command.get_subcommands({})) {
        if (!inner->get_group().empty())
            usage.commands.push_back(usageOf(*inner));
    }
    return usage;
}

} // namespace

Command addCompletion(CLI::App& program)
{
    static const std::map<std::string, std::string (*)(const Usage&)> shells{
        {"bash", bashCompletion}, {"fish", fishCompletion}, {"zsh", zshCompletion}};
    const auto shell = std::make_shared<std::string>();
    CLI::App* command =
        program.add_subcommand("completion", "Print a script that completes these commands");
    command->add_option("shell", *shell, "The shell to write it for")
        ->type_name("SHELL")
        ->required()
        ->check(CLI::IsMember(shells));
    return {command, [&program, shell] {
                printOutput(shells.at(*shell)(usageOf(program)));
                return ExitStatus::Success;
            }};
}

void addManPage(CLI::App& program)
{
    const auto print = [&program] {
        printOutput(manPage(usageOf(program)));
        throw CLI::Success();
    };
    program.add_flag_callback("--man-page", print)->group("");
}

} // namespace freshet::app::cli
