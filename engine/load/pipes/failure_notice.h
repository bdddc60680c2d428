// What a pipe's ERROR_INTEGRATION is told.
#pragma once

#include "engine/load/copy/file_load.h"
#include "engine/load/pipes/route.h"

namespace freshet::history {
class NotificationLog;
}

namespace freshet::load {

// One message for the files of a batch that failed whole, if there are any.
void notifyOfFailures(history::NotificationLog& log, const Route& route,
                      const std::vector<FileLoad>& loads, Instant now);

} // namespace freshet::load
