#include "engine/history/file.h"
#include "engine/history/run_log.h"

namespace freshet::history {

std::vector<Work> RunLog::work(std::optional<ObjectId> table, Instant since, Duration period) const
{
    const std::string sql =
        std::string("SELECT ?1 + (data_time - ?1) / ?2 * ?2, table_id, warehouse, count(*), "
                    "sum(elapsed * (state = 1 AND action = 'INCREMENTAL')), "
                    "sum(elapsed * (state = 1 AND action <> 'INCREMENTAL')), "
                    "sum(elapsed * (state <> 1)), "
                    "sum((SELECT sum(rows_in) FROM run_stages WHERE run = id)) "
                    "FROM runs WHERE data_time >= ?1 AND warehouse <> '' AND ") +
        (table ? "table_id = ?3" : "?3 IS NULL") + " GROUP BY 1, 2, 3";
    std::vector<Work> found;
    m_file.read([&](Sqlite& sqlite) {
        for (Cursor rows = sqlite.query(sql, since, period, table); rows.next();) {
            Work& work = found.emplace_back();
            rows.read(work.periodStart, work.table, work.warehouse, work.refreshes,
                      work.incremental, work.full, work.failed, work.rowsRead);
        }
    });
    return found;
}

} // namespace freshet::history
