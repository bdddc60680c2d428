// A workspace of 1,000 dynamic tables in one DAG, with a million refreshes on record.
#pragma once

#include "engine/monitor/snapshot.h"

#include <filesystem>
#include <string>
#include <vector>

namespace freshet::bench {

// Gives each dynamic table of a closed workspace refreshes on record, 96 seconds apart until `end`.
void writePast(const std::filesystem::path& folder, const monitor::Snapshot& snapshot, Instant end,
               int runsOfEach);

// The tables are real. Their past is written straight into history, and ends now.
void buildLargeWorkspace(const std::filesystem::path& folder);

// Changes one source, and refreshes a table at the far end from it.
[[nodiscard]] std::vector<std::string> largeWorkspaceChange(int round);

} // namespace freshet::bench
