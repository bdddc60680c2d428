// The options that several subcommands share.
#pragma once

#include "app/printer.h"
#include "engine/base/clock.h"

#include <CLI/CLI.hpp>

#include <filesystem>

namespace freshet::app::cli {

void addWorkspace(CLI::App& command, std::filesystem::path& workspace, const std::string& help);
void addFormat(CLI::App& command, Format& format);
CLI::Option* addSimulatedClock(CLI::App& command, std::optional<Instant>& start);
// After addSimulatedClock(), for a command that keeps a workspace running.
CLI::Option* addRealClock(CLI::App& command, bool& leaveSimulation);

} // namespace freshet::app::cli
