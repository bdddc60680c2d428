// The routes that need no driver's session. Each is in the file of its name, and raises Refusal.
#pragma once

#include "engine/server/http.h"
#include "engine/session/context.h"

namespace freshet::server {

// In Prometheus's text format. Counters start at `since`.
[[nodiscard]] Response metrics(session::Context& context, Instant since);

// pipe_api.cpp: insertFiles, insertReport and loadHistoryScan.
inline constexpr std::string_view pipesPath = "/v1/data/pipes/";
[[nodiscard]] Response askPipe(session::Context& context, const Request& request,
                               const std::string& body);

// s3_events.cpp: queues each new object for every AUTO_INGEST pipe that reads its place.
[[nodiscard]] Response takeS3Events(session::Context& context, const std::string& body);

} // namespace freshet::server
