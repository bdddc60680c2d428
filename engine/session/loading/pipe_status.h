// How a pipe is doing, for SYSTEM$PIPE_STATUS and for the views.
#pragma once

#include "engine/load/pipes/feed.h"
#include "engine/session/views/arguments.h"

namespace freshet::session::loading {

struct PipeStatus {
    std::string state; // RUNNING, PAUSED, or a load::Halt's.
    bool paused = false;
    bool stale = false;
    std::string reason; // Empty while all is well.
    std::string remedy; // A statement, or nothing.
    load::FeedStatus feed;
};

[[nodiscard]] PipeStatus statusOf(const Context& context, const load::Route& route);
[[nodiscard]] load::Route routeOf(const Context& context, const catalog::ObjectPtr& pipe);
// Empty without AUTO_INGEST.
[[nodiscard]] std::string channelOf(const catalog::Pipe& pipe);
[[nodiscard]] std::string patternOf(const catalog::Pipe& pipe);

// pipe_pause.cpp
// The statement that a paused pipe needs.
[[nodiscard]] std::string resumeStatement(const Context& context, const catalog::Object& pipe);

} // namespace freshet::session::loading
