#include "engine/history/pipe_log.h"

#include "engine/catalog/codec.h"
#include "engine/history/file.h"
#include "engine/history/limits.h"

namespace freshet::history {

void PipeLog::record(const PipeUsage& usage)
{
    m_file.write([&](Sqlite& sqlite) {
        sqlite.run("INSERT INTO pipe_hours VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO "
                   "UPDATE SET name = ?3, qualified = ?4, files = files + ?5, bytes = bytes + ?6, "
                   "billed_bytes = billed_bytes + ?7, work = work + ?8",
                   usage.hour, usage.pipe, usage.name, usage.qualifiedName, usage.files,
                   usage.bytes, usage.billedBytes, usage.work);
    });
}

std::vector<PipeUsage> PipeLog::usage(Instant from) const
{
    std::vector<PipeUsage> hours;
    m_file.read([&](Sqlite& sqlite) {
        Cursor rows = sqlite.query("SELECT * FROM pipe_hours WHERE hour >= ? ORDER BY hour, pipe",
                                   Instant(std::chrono::floor<std::chrono::hours>(from)));
        while (rows.next()) {
            PipeUsage& usage = hours.emplace_back();
            rows.read(usage.hour, usage.pipe, usage.name, usage.qualifiedName, usage.files,
                      usage.bytes, usage.billedBytes, usage.work);
        }
    });
    return hours;
}

void PipeLog::recordDropped(const PipeRecord& record)
{
    m_file.write([&](Sqlite& sqlite) {
        sqlite.run("REPLACE INTO dropped_pipes VALUES (?, ?, ?, ?, ?, ?)", record.pipe.id,
                   record.pipe.droppedOn, catalog::encode(record.pipe), record.schema,
                   record.databaseId, record.database);
    });
}

std::vector<PipeRecord> PipeLog::dropped() const
{
    std::vector<PipeRecord> records;
    m_file.read([&](Sqlite& sqlite) {
        Cursor rows =
            sqlite.query("SELECT object, schema, database_id, database FROM dropped_pipes");
        while (rows.next()) {
            PipeRecord& record = records.emplace_back();
            std::string object;
            rows.read(object, record.schema, record.databaseId, record.database);
            record.pipe = catalog::decode<catalog::Object>(object);
        }
    });
    return records;
}

void PipeLog::trim(Instant now, const Limits& limits)
{
    const Instant cutoff = std::min<Instant>(limits.cutoff, now - std::chrono::days(365));
    m_file.deleteAll(
        "DELETE FROM pipe_hours WHERE hour = (SELECT min(hour) FROM pipe_hours) AND hour < ?",
        cutoff, limits.cancellation);
    m_file.deleteAll("DELETE FROM dropped_pipes WHERE dropped_on < ?", cutoff, limits.cancellation);
}

} // namespace freshet::history
