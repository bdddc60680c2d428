// What pipes cost, by either of Snowflake's prices, and the record of those that were dropped.
#pragma once

#include "engine/history/pipe_log.h"
#include "engine/session/views/arguments.h"

namespace freshet::session::views {

struct PipeCharge {
    history::PipeUsage usage;
    double bySize = 0;   // Credits at today's price.
    double forFiles = 0; // The former price is these two.
    double forCompute = 0;
    double credits = 0; // At the price that the workspace has chosen.

    PipeCharge& operator+=(const PipeCharge& other);
};

// For each hour and pipe, from the hour that holds `since`.
[[nodiscard]] std::vector<PipeCharge> pipeCharges(const Context& context, Instant since = {});
[[nodiscard]] std::map<ObjectId, PipeCharge> chargesByPipe(const Context& context, Instant since);

// Before housekeeping removes them from the catalog.
void recordDroppedPipes(const catalog::Catalog& catalog, history::PipeLog& log);

} // namespace freshet::session::views
