#include "ui/worksheet/column_cache.h"

namespace freshet::ui {

std::vector<monitor::ColumnInfo> ColumnCache::of(const monitor::Object& relation)
{
    Entry& entry = m_entries[relation.id];
    if (!entry.job.running() && entry.cursor != m_session.pulse().cursor) {
        entry.cursor = m_session.pulse().cursor;
        const Work work = [this, &entry, relation](client::Connection& connection) -> Finish {
            return [this, &entry, columns = monitor::readColumns(connection, relation)] {
                entry.columns = columns;
                emit arrived();
            };
        };
        entry.job = m_session.read(work, [](const Problem&) {}); // A broken view has no columns.
    }
    return entry.columns;
}

} // namespace freshet::ui
