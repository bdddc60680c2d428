#include "app/history_command.h"

#include "app/report_command.h"
#include "engine/client/account_history.h"
#include "ui/session/source.h"

#include <QFileInfo>

namespace freshet::app {

ui::Source historySource(const std::vector<std::filesystem::path>& files)
{
    QStringList names;
    for (const std::filesystem::path& file : files)
        names << QFileInfo(file).fileName();
    return {.open = [files](const std::stop_token& stop) -> ui::Connector {
                return [read = client::AccountHistory(files, stop)] { return read.connect(); };
            },
            .title = names.join(", "),
            .readOnly = true};
}

ExitStatus printHistory(const std::vector<std::filesystem::path>& files, Format format)
{
    const Execution summary =
        askReport(*client::AccountHistory(files).connect(),
                  "SELECT * FROM TABLE(INFORMATION_SCHEMA.FRESHET_HISTORY_SUMMARY())");
    Printer printer(format);
    printer.print(summary.reply);
    printer.finish();
    return summary.reply.failure ? ExitStatus::Failure : ExitStatus::Success;
}

} // namespace freshet::app
