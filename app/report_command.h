// The commands that print one result about a workspace, and refresh nothing. Each raises if there
// is no workspace.
#pragma once

#include "app/execute.h"
#include "app/printer.h"
#include "engine/client/local_engine.h"

#include <map>

namespace freshet::app {

struct ReportOptions {
    client::EngineOptions engine;
    Format format = Format::Table;
    std::map<std::string, std::string> arguments; // Of the view's function, by name.
    std::optional<double> budget;                 // In credits.
};

// Off the record. A failure has no position or excerpt, since the user did not write `sql`.
[[nodiscard]] Execution askReport(client::Connection& connection, const std::string& sql);

// The values of the column of that name.
[[nodiscard]] std::vector<Value> columnOf(const ResultSet& result, std::string_view name);

// Fails if a dynamic table differs from its query, or cannot be checked.
[[nodiscard]] ExitStatus runVerify(const ReportOptions& options);
// Fails if any table is stale.
[[nodiscard]] ExitStatus runStatus(const ReportOptions& options);
[[nodiscard]] ExitStatus runBackup(const ReportOptions& options, const std::filesystem::path& copy);
// Prints the size of the workspace's rows before and after.
[[nodiscard]] ExitStatus runCompact(const ReportOptions& options);
// Fails if the estimate is over the budget.
[[nodiscard]] ExitStatus runWhatIf(const ReportOptions& options);

} // namespace freshet::app
