// The run of a task or an alert is put on record as it starts, and again as it ends.
#pragma once

#include "engine/history/file.h"
#include "engine/history/problem_columns.h"

namespace freshet::history {

// `replacement` gives a REPLACE of the run, with all but its problem bound. Id 0 asks for a new
// one.
template <typename Run, typename Replacement>
void recordRun(File& file, Run& run, const Replacement& replacement)
{
    std::int64_t id = 0;
    const bool stored = file.write([&](Sqlite& sqlite) {
        Cursor row = replacement(sqlite);
        bindProblem(row, run.error);
        (void)row.next();
        id = sqlite.lastId();
    });
    // SQLite hands out the id of a failed transaction again, and that run must not be replaced.
    if (stored)
        run.id = id;
}

} // namespace freshet::history
