// `freshet serve`: keeps a workspace running with no window, and lets clients in.
#pragma once

#include "app/execute.h"
#include "engine/client/engine.h"

namespace freshet::app {

struct ServeOptions {
    client::EngineOptions engine;
    server::Options server;
};

// Until Ctrl-C, or a request to end.
[[nodiscard]] ExitStatus runServe(const ServeOptions& options);

} // namespace freshet::app
