// Each function declares one subcommand and its options. The help, the manual page and shell
// completion all follow from that. A value whose type name is FILE or FOLDER completes as one, and
// a CLI::IsMember completes with its members.
#pragma once

#include "app/execute.h"

#include <functional>

namespace CLI {
class App;
}

namespace freshet::app::cli {

struct Command {
    CLI::App* parser;
    std::function<ExitStatus()> run; // Owns the values that the parser fills in.
};

[[nodiscard]] Command addSql(CLI::App& program);
[[nodiscard]] Command addServe(CLI::App& program);
[[nodiscard]] Command addImport(CLI::App& program);
[[nodiscard]] Command addVerify(CLI::App& program);
[[nodiscard]] Command addStatus(CLI::App& program);
[[nodiscard]] Command addCheck(CLI::App& program);
[[nodiscard]] Command addWhatIf(CLI::App& program);
[[nodiscard]] Command addBackup(CLI::App& program);
[[nodiscard]] Command addExport(CLI::App& program);
[[nodiscard]] Command addCompact(CLI::App& program);
[[nodiscard]] Command addCompletion(CLI::App& program);
// Not a subcommand but a hidden flag, which the build uses.
void addManPage(CLI::App& program);

} // namespace freshet::app::cli
