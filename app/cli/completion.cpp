// Completion scripts for three shells.
#include "app/cli/usage.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace freshet::app::cli {
namespace {

// With a backslash before each of `special`.
std::string escaped(std::string_view text, std::string_view special)
{
    std::string result;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos)
            result += '\\';
        result += c;
    }
    return result;
}

// In all three shells, a quote is written by leaving the quotes.
std::string inQuotes(std::string_view text)
{
    std::string result = "'";
    for (const char c : text)
        result += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return result + "'";
}

std::string choicesOf(const OptionUsage& option)
{
    return fmt::format("{}", fmt::join(option.choices, " "));
}

std::string namesOf(const std::vector<Usage>& commands)
{
    std::string names;
    for (const Usage& command : commands)
        names += (names.empty() ? "" : " ") + command.name;
    return names;
}

// Bash splits --flag=value into three words, hence the look two words back.
constexpr const char* bashFrame = R"sh(# Completion of {0} for bash.
_{0}() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}}
    local command='' words='' paths='' found
    if [[ $word == = ]]; then word=''; fi
    if [[ $before == = ]]; then before=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
    if ((COMP_CWORD > 1)); then command=${{COMP_WORDS[1]}}; fi
    case $command in
{1}    esac
    COMPREPLY=()
    while IFS= read -r found; do COMPREPLY+=("$found"); done < <(
        compgen -W "$words" -- "$word"
        [[ -z $paths ]] || compgen "$paths" -- "$word"
    )
}}
complete -o filenames -F _{0} {0}
)sh";

std::string bashOffer(const OptionUsage& option)
{
    return option.takesFile()     ? "paths=-f"
           : option.takesFolder() ? "paths=-d"
                                  : "words=" + inQuotes(choicesOf(option));
}

std::string bashCase(const std::string& pattern, const Usage& command)
{
    std::string text = fmt::format("    {})\n        case $before in\n", pattern);
    std::vector<std::string> flags;
    for (const OptionUsage& option : command.options) {
        flags.push_back(option.flags.back());
        if (!option.value.empty())
            text += fmt::format("        {}) {} ;;\n", fmt::join(option.flags, " | "),
                                bashOffer(option));
    }
    std::string otherwise = command.arguments.empty() ? ":" : bashOffer(command.arguments.front());
    if (!command.commands.empty())
        otherwise += " words=" + inQuotes(namesOf(command.commands));
    return text + fmt::format("        *) if [[ $word == -* ]]; then words='{}'; else {}; fi ;;\n"
                              "        esac\n        ;;\n",
                              fmt::join(flags, " "), otherwise);
}

// The last lines let it be sourced as well as found on $fpath.
constexpr const char* zshFrame = R"sh(#compdef {0}
_{0}() {{
    local -a commands=({1}
    )
    local command
    if ((CURRENT > 2)) && [[ $words[2] != -* ]]; then
        command=$words[2]
        shift words
        ((CURRENT--))
    elif ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
        _describe command commands
    fi
    case $command in
{2}    esac
}}
if [[ $funcstack[1] == _{0} ]]; then _{0} "$@"; else compdef _{0} {0}; fi
)sh";

std::string zshValue(const OptionUsage& option)
{
    if (option.value.empty())
        return {};
    return fmt::format(":{}:{}", option.value,
                       option.takesFile()       ? "_files"
                       : option.takesFolder()   ? "_files -/"
                       : option.choices.empty() ? " "
                                                : "(" + choicesOf(option) + ")");
}

std::string zshCase(const std::string& pattern, const Usage& command)
{
    std::string text = fmt::format("    {})\n        _arguments -S", pattern);
    const auto add = [&](const std::string& spec) { text += " \\\n            " + inQuotes(spec); };
    for (const OptionUsage& option : command.options) {
        for (const std::string& flag : option.flags) {
            add(fmt::format("{}{}[{}]{}", option.repeats ? "*" : "", flag,
                            escaped(option.help, "[]:\\"), zshValue(option)));
        }
    }
    for (const OptionUsage& argument : command.arguments)
        add((argument.repeats ? "*" : "") + zshValue(argument));
    return text + "\n        ;;\n";
}

std::string fishOffer(const OptionUsage& option)
{
    return option.takesFile()       ? " -F"
           : option.takesFolder()   ? " -f -a '(__fish_complete_directories)'"
           : option.choices.empty() ? " -f"
                                    : " -f -a " + inQuotes(choicesOf(option));
}

std::string fishLines(const std::string& start, const Usage& command)
{
    std::string text;
    for (const OptionUsage& option : command.options) {
        text += start;
        for (const std::string& flag : option.flags)
            text += flag.starts_with("--") ? " -l " + flag.substr(2) : " -s " + flag.substr(1);
        if (!option.value.empty())
            text += " -r" + fishOffer(option);
        text += " -d " + inQuotes(option.help) + '\n';
    }
    for (const Usage& inner : command.commands)
        text += fmt::format("{} -a {} -d {}\n", start, inner.name, inQuotes(inner.help));
    return text + start +
           fishOffer(command.arguments.empty() ? OptionUsage() : command.arguments.front()) + '\n';
}

} // namespace

std::string bashCompletion(const Usage& program)
{
    std::string cases;
    for (const Usage& command : program.commands)
        cases += bashCase(command.name, command);
    return fmt::format(bashFrame, program.name, cases + bashCase("*", program));
}

std::string zshCompletion(const Usage& program)
{
    std::string commands;
    std::string cases;
    for (const Usage& command : program.commands) {
        commands += "\n        " + inQuotes(command.name + ':' + command.help);
        cases += zshCase(command.name, command);
    }
    return fmt::format(zshFrame, program.name, commands, cases + zshCase("*", program));
}

std::string fishCompletion(const Usage& program)
{
    const auto when = [&](const std::string& condition) {
        return fmt::format("complete -c {} -n '{}'", program.name, condition);
    };
    std::string script = fishLines(when("__fish_use_subcommand"), program);
    for (const Usage& command : program.commands)
        script += fishLines(when("__fish_seen_subcommand_from " + command.name), command);
    return script;
}

} // namespace freshet::app::cli
