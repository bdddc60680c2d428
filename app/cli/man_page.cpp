#include "app/cli/usage.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace freshet::app::cli {
namespace {

constexpr const char* description = R"(.SH DESCRIPTION
Freshet takes Snowflake SQL, keeps tables fresh incrementally within a target lag, and shows why one
is stale, slow or costly.
With no command it opens its window.
The commands need no display.
.PP
A \fIworkspace\fR is a folder that holds tables and their history.
One process has it open at a time, and its dynamic tables refresh only while that process runs.
)";

constexpr const char* closing = R"(.SH EXIT STATUS
.TP
.B 0
Success.
.TP
.B 1
A statement or a check failed, or a file or the workspace could not be read.
.TP
.B 2
The command line is wrong, and nothing ran.
.TP
.B 130
Ctrl\-C.
.SH FILES
.TP
.I ~/.local/share/freshet
The worksheets of the sample, and what was typed at the SQL prompt.
.TP
.I ~/.config/freshet
The window's settings.
.SH EXAMPLES
.nf
freshet sample
freshet sql \-w shop \-D env=dev setup.sql pipeline.sql
freshet sql \-w shop \-\-format csv \-q "SELECT * FROM totals" > totals.csv
.fi
.SH SEE ALSO
The manual, with the SQL reference, starts at
.I share/doc/freshet/README.md
in the folder where Freshet is installed, such as
.IR /usr .
)";

std::string roffText(std::string_view text)
{
    std::string roff = text.starts_with('.') ? "\\&" : "";
    for (const char c : text) {
        if (c == '-')
            roff += "\\-";
        else if (c == '\\')
            roff += "\\e";
        else if (c == '\'')
            roff += "\\(aq";
        else
            roff += c;
    }
    return roff;
}

// Such as "-w, --workspace FOLDER".
std::string heading(const OptionUsage& option, const std::vector<std::string>& flags)
{
    std::vector<std::string> bold;
    for (const std::string& flag : flags)
        bold.push_back("\\fB" + roffText(flag) + "\\fR");
    std::string text = fmt::format("{}", fmt::join(bold, ", "));
    if (!option.value.empty())
        text += fmt::format("{}\\fI{}\\fR", flags.empty() ? "" : " ", roffText(option.value));
    return text;
}

std::string synopsis(const std::string& invocation, const Usage& command)
{
    std::string text = "\\fB" + roffText(invocation) + "\\fR";
    bool hasOptional = false;
    for (const OptionUsage& option : command.options) {
        if (option.required)
            text += " " + heading(option, {option.flags.front()});
        else if (option.flags.back() != "--help")
            hasOptional = true;
    }
    if (hasOptional)
        text += " [\\fIOPTION\\fR]...";
    for (const OptionUsage& argument : command.arguments) {
        const std::string name = heading(argument, {});
        text +=
            " " + (argument.required ? name : "[" + name + "]") + (argument.repeats ? "..." : "");
    }
    return text + '\n';
}

std::string entry(const OptionUsage& option)
{
    std::string text =
        fmt::format(".TP\n{}\n{}.\n", heading(option, option.flags), roffText(option.help));
    if (!option.choices.empty())
        text += roffText(fmt::format("One of {}.\n", fmt::join(option.choices, ", ")));
    return text;
}

// Every command has --help, so it is listed once, with the program's options.
std::string entries(const Usage& command)
{
    std::string text;
    for (const OptionUsage& argument : command.arguments)
        text += entry(argument);
    for (const OptionUsage& option : command.options) {
        if (!command.commands.empty() || option.flags.back() != "--help")
            text += entry(option);
    }
    return text;
}

} // namespace

std::string manPage(const Usage& program)
{
    std::string page = ".TH FRESHET 1 \"\" \"Freshet " FRESHET_VERSION "\" \"User Commands\"\n";
    page += fmt::format(".SH NAME\n{} \\- {}\n", program.name, program.help);
    page += ".SH SYNOPSIS\n" + synopsis(program.name, program);
    for (const Usage& command : program.commands)
        page += ".br\n" + synopsis(program.name + ' ' + command.name, command);
    page += description + (".SH OPTIONS\n" + entries(program)) + ".SH COMMANDS\n";
    for (const Usage& command : program.commands) {
        page += fmt::format(".SS {} {}\n{}.\n{}", program.name, roffText(command.name),
                            roffText(command.help), entries(command));
    }
    return page + closing;
}

} // namespace freshet::app::cli
