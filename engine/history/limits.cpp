#include "engine/history/limits.h"

#include "engine/history/file.h"

#include <fmt/core.h>

namespace freshet::history {

void trimOldest(File& file, const Limits& limits, const Trimmed& rows)
{
    const auto some = [&](const std::string& condition) {
        return fmt::format("DELETE FROM {0} WHERE rowid IN (SELECT rowid FROM {0} r WHERE {1} AND "
                           "({2}) LIMIT 500)",
                           rows.table, condition, rows.mayGo);
    };
    file.deleteAll(some(fmt::format("{} < ?", rows.timeColumn)), limits.cutoff,
                   limits.cancellation);
    file.deleteAll(some(fmt::format("rowid <= (SELECT max(rowid) FROM {}) - ?", rows.table)),
                   rows.mostRows, limits.cancellation);
}

} // namespace freshet::history
