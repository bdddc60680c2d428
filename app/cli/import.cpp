#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/import_command.h"
#include "engine/base/text.h"

namespace freshet::app::cli {

Command addImport(CLI::App& program)
{
    const auto options = std::make_shared<ImportOptions>();
    CLI::App* command = program.add_subcommand(
        "import", "Make a table of a CSV file or an Excel workbook, however it was saved");
    addWorkspace(*command, options->engine.workspace, "The workspace, made if it is missing");
    command->add_option("file", options->file, "The file")->type_name("FILE")->required();
    command->add_option("-t,--table", options->table, "The table; named after the file by default")
        ->type_name("NAME");
    const auto addMode = [&](const char* flag, const char* mode, const char* help) {
        return command->add_flag_callback(
            flag, [options, mode] { options->options["MODE"] = mode; }, help);
    };
    CLI::Option* append = addMode("--append", "APPEND", "Add the rows to a table that exists");
    addMode("--replace", "REPLACE", "Replace the table if it exists")->excludes(append);
    command->add_flag("--preview", options->preview,
                      "Show how the file would be read, and import nothing");

    const auto addText = [&](const char* flag, const char* name, const char* type,
                             const char* help) {
        const auto keep = [options, name](const std::string& value) {
            options->options[name] = quoteText(value);
        };
        return command->add_option_function<std::string>(flag, keep, help)->type_name(type);
    };
    const auto addCount = [&](const char* flag, const char* name, const char* help) {
        const auto keep = [options, name](unsigned count) {
            options->options[name] = std::to_string(count);
        };
        command->add_option_function<unsigned>(flag, keep, help)->type_name("N");
    };
    addText("--sheet", "SHEET", "NAME", "The sheet of a workbook");
    addText("--encoding", "ENCODING", "NAME", "Such as utf-8, windows-1252 or big5");
    addText("--separator", "SEPARATOR", "TEXT", "What stands between fields, or tab, or none");
    addText("--quote", "QUOTE", "CHARACTER", "What encloses a field, or none");
    addCount("--skip-rows", "SKIP_ROWS", "Rows above the header");
    addCount("--header-rows", "HEADER_ROWS", "Rows of column names; 0 for none");
    addCount("--footer-rows", "FOOTER_ROWS", "Rows of totals and notes at the end");
    addText("--decimal-mark", "DECIMAL_MARK", "MARK", "Whether 1.5 or 1,5 is one and a half")
        ->transform(CLI::IsMember({"point", "comma"}, CLI::ignore_case));
    addText("--date-order", "DATE_ORDER", "ORDER", "The order of day, month and year in 03/04/26")
        ->transform(CLI::IsMember({"dmy", "mdy", "ymd"}, CLI::ignore_case));
    const auto keepText = [options](std::vector<std::string> names) {
        std::ranges::transform(names, names.begin(), quoteText);
        options->options["TEXT_COLUMNS"] = "(" + join(names, ", ") + ")";
    };
    command
        ->add_option_function<std::vector<std::string>>(
            "--text-columns", keepText, "Columns to keep as they are written, between commas")
        ->type_name("NAMES")
        ->delimiter(',')
        ->allow_extra_args(false);
    addFormat(*command, options->format);
    addSimulatedClock(*command, options->engine.simulatedStart);
    return {command, [options] { return runImport(*options); }};
}

} // namespace freshet::app::cli
