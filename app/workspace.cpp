#include "app/workspace.h"

#include "app/printer.h"
#include "engine/base/value_text.h"
#include "engine/monitor/reader.h"

#include <fmt/core.h>

namespace freshet::app {

ScratchFolder::ScratchFolder()
{
    if (!m_folder.isValid())
        throw std::runtime_error("cannot make a temporary folder: " +
                                 m_folder.errorString().toStdString());
}

void requireWorkspace(const std::filesystem::path& folder)
{
    if (!client::isWorkspace(folder))
        throw std::runtime_error(fmt::format("there is no workspace at {}", folder.string()));
}

client::Engine openWorkspace(const client::EngineOptions& options)
{
    std::error_code absent;
    const bool amongOthers = !client::isWorkspace(options.workspace) &&
                             !std::filesystem::is_empty(options.workspace, absent) && !absent;
    client::Engine engine(options);
    if (amongOthers) {
        printNotice(fmt::format("a new workspace is made in {}, which holds other files too",
                                options.workspace.string()));
    }
    const monitor::Pulse pulse = monitor::readPulse(*engine.connect());
    if (pulse.simulated && !options.simulatedStart) {
        printNotice(fmt::format("the workspace is still on its simulated clock, at {}. "
                                "freshet sql --real-clock moves it to the present.",
                                displayText(instantValue(pulse.now), types::ltz, {})));
    }
    if (!pulse.warning.empty())
        printNotice(pulse.warning);
    return engine;
}

} // namespace freshet::app
