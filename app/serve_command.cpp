#include "app/serve_command.h"

#include "app/platform.h"
#include "app/printer.h"
#include "app/workspace.h"

#include <fmt/core.h>

#include <thread>

namespace freshet::app {

ExitStatus runServe(const ServeOptions& options)
{
    constexpr std::chrono::milliseconds interruptCheck(100);
    const platform::InterruptScope interrupts;
    platform::treatTerminationAsInterrupt();
    const client::Engine engine = openWorkspace(options.engine);
    engine.host();
    engine.listen(options.server);
    const std::string token = engine.tokenFile().string();
    printOutput(fmt::format("Listening on {}\nThe password is the token in {}\n",
                            engine.address().value(), token.empty() ? "FRESHET_TOKEN" : token));
    while (!platform::InterruptScope::interrupted())
        std::this_thread::sleep_for(interruptCheck);
    return ExitStatus::Success;
}

} // namespace freshet::app
