// `freshet status`, `whatif` and `compact`: each prints one result, and refreshes nothing.
#pragma once

#include "app/execute.h"
#include "app/printer.h"
#include "engine/client/local_engine.h"

#include <functional>
#include <map>

namespace freshet::app {

struct ReportOptions {
    client::EngineOptions engine;
    Format format = Format::Table;
    std::map<std::string, std::string> arguments; // Of the view's function, by name.
    std::optional<double> budget;                 // In credits.
};

// Raises if there is none.
void requireWorkspace(const std::filesystem::path& folder);
// Off the record. A failure has no position or excerpt, since the user did not write `sql`.
[[nodiscard]] Execution askReport(client::Connection& connection, const std::string& sql);
// Runs `sql` with no scheduler, and prints the reply. A missing workspace raises an exception.
// The status is that of `judge`, unless the statement fails.
[[nodiscard]] ExitStatus report(const ReportOptions& options, const std::string& sql,
                                const std::function<bool(const ResultSet&)>& judge);
// The values of the column of that name.
[[nodiscard]] std::vector<Value> columnOf(const ResultSet& result, std::string_view name);

// Fails if any table is stale.
[[nodiscard]] ExitStatus runStatus(const ReportOptions& options);
[[nodiscard]] ExitStatus runBackup(const ReportOptions& options, const std::filesystem::path& copy);
// Prints the size of the workspace's rows before and after.
[[nodiscard]] ExitStatus runCompact(const ReportOptions& options);
// Fails if the estimate is over the budget.
[[nodiscard]] ExitStatus runWhatIf(const ReportOptions& options);

} // namespace freshet::app
