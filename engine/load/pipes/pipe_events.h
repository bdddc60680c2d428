// What an event table is told of a pipe and its files.
#pragma once

#include "engine/catalog/events.h"
#include "engine/load/copy/file_load.h"

namespace freshet::load {

[[nodiscard]] catalog::Event fileReceived(ObjectId pipe, const std::string& key);
[[nodiscard]] catalog::Event fileEnded(ObjectId pipe, const FileLoad& load);
// `state` is as SYSTEM$PIPE_STATUS gives it. Only a pipe in trouble has an `error`.
[[nodiscard]] catalog::Event pipeChanged(ObjectId pipe, std::string_view state,
                                         std::string_view error = {});

} // namespace freshet::load
