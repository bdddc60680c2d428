#include "app/cli/options.h"

#include <QDateTime>
#include <QTimeZone>

namespace freshet::app::cli {

void addWorkspace(CLI::App& command, std::filesystem::path& workspace, const std::string& help)
{
    const auto named = [](const std::string& path) { return path.empty() ? "name a folder" : ""; };
    command.add_option("-w,--workspace", workspace, help)
        ->type_name("FOLDER")
        ->required()
        ->check(named);
}

void addFormat(CLI::App& command, Format& format)
{
    static const std::map<std::string, Format> formats{{"table", Format::Table},
                                                       {"csv", Format::Csv},
                                                       {"json", Format::Json},
                                                       {"jsonl", Format::JsonLines}};
    const auto choose = [&format](const std::string& name) { format = formats.at(name); };
    command.add_option_function<std::string>("--format", choose, "How to print; table by default")
        ->type_name("FORMAT")
        ->transform(CLI::IsMember(formats, CLI::ignore_case));
}

CLI::Option* addSimulatedClock(CLI::App& command, std::optional<Instant>& start)
{
    const auto parse = [&start](const std::string& text) {
        QDateTime time = QDateTime::fromString(QString::fromStdString(text), Qt::ISODateWithMs);
        if (time.timeSpec() == Qt::LocalTime)
            time = QDateTime(time.date(), time.time(), QTimeZone::utc());
        if (!time.isValid())
            throw CLI::ValidationError("--simulate-clock", "write it as 2026-01-01T00:00:00Z");
        start = Instant(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
    };
    return command
        .add_option_function<std::string>("--simulate-clock", parse,
                                          "Start a clock that only CALL SYSTEM$WAIT moves")
        ->type_name("TIME");
}

CLI::Option* addRealClock(CLI::App& command, bool& leaveSimulation)
{
    return command
        .add_flag("--real-clock", leaveSimulation,
                  "Move a workspace from its simulated clock to the present")
        ->excludes("--simulate-clock");
}

} // namespace freshet::app::cli
