// A workspace of 1,000 dynamic tables in one DAG, with a million refreshes on record.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace freshet::bench {

// The tables are real. Their past is written straight into history, and ends now.
void buildLargeWorkspace(const std::filesystem::path& folder);

// Changes one source, and refreshes a table at the far end from it.
[[nodiscard]] std::vector<std::string> largeWorkspaceChange(int round);

} // namespace freshet::bench
