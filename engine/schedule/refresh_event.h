// What an event table is told of a refresh that has ended.
#pragma once

#include "engine/catalog/events.h"
#include "engine/history/run.h"

namespace freshet::schedule {

[[nodiscard]] catalog::Event refreshEvent(const history::Run& run);

} // namespace freshet::schedule
