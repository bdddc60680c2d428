#include "engine/storage/journal.h"

#include "engine/storage/duck.h"
#include "engine/storage/physical.h"

#include <fmt/core.h>

namespace freshet::storage {
namespace {

constexpr int formatVersion = 1;
constexpr int tableStateKind = static_cast<int>(RecordKind::TableState);

void checkFormat(Link& link)
{
    if (link.query("SELECT 1 FROM duckdb_tables() WHERE table_name = 'format'").empty()) {
        link.run(fmt::format("BEGIN; CREATE TABLE format AS SELECT {} AS version; "
                             "CREATE TABLE journal (commit BIGINT, time BIGINT, kind INTEGER, "
                             "id BIGINT, value VARCHAR); COMMIT",
                             formatVersion));
    }
    const std::int64_t found = asInteger(link.query("SELECT version FROM format").at(0).at(0));
    if (found > formatVersion) {
        link.run("PRAGMA disable_checkpoint_on_shutdown");
        throw SqlError(ErrorCode::Storage,
                       fmt::format("this workspace has format {}, and this Freshet reads up to {}",
                                   found, formatVersion),
                       {}, "Open it with a newer Freshet.");
    }
}

} // namespace

JournalContents openJournal(Link& link)
{
    checkFormat(link);
    JournalContents contents;
    for (Row& row : link.query("SELECT kind, id, arg_max_null(value, commit), max(commit), "
                               "max(time) FROM journal GROUP BY kind, id ORDER BY kind, id")) {
        contents.lastCommit = std::max(contents.lastCommit, asInteger(row[3]));
        if (!isNull(row[2])) {
            // A removal has no say. The repair after a crash is one, and may run on another clock.
            contents.lastTime = std::max(contents.lastTime, Instant(Duration(asInteger(row[4]))));
            contents.records.push_back({static_cast<RecordKind>(asInteger(row[0])),
                                        ObjectId{asInteger(row[1])},
                                        std::get<std::string>(std::move(row[2]))});
        }
    }
    return contents;
}

void appendRecords(Link& link, std::int64_t commit, Instant time,
                   const std::vector<Record>& records)
{
    std::string sql;
    for (const Record& record : records) {
        sql += fmt::format(
            "{}({}, {}, {}, {}, {})", sql.empty() ? "INSERT INTO journal VALUES " : ", ", commit,
            time.time_since_epoch().count(), static_cast<int>(record.kind),
            static_cast<std::int64_t>(record.id), record.value ? stringSql(*record.value) : "NULL");
    }
    link.run(sql);
}

bool lacksCommit(Link& link, std::int64_t commit)
{
    try {
        return link.query(fmt::format("SELECT 1 FROM journal WHERE commit = {}", commit)).empty();
    } catch (const SqlError&) {
        return false;
    }
}

std::optional<std::string> tableStateAt(Link& link, ObjectId table, Instant time,
                                        std::int64_t commit)
{
    const Value value =
        link.query(fmt::format("SELECT arg_max_null(value, commit) FROM journal "
                               "WHERE kind = {} AND id = {} AND time <= {} AND commit <= {}",
                               tableStateKind, static_cast<std::int64_t>(table),
                               time.time_since_epoch().count(), commit))[0][0];
    return isNull(value) ? std::nullopt : std::optional(std::get<std::string>(value));
}

void compactJournal(Link& link, Instant since, const std::map<ObjectId, Instant>& sooner)
{
    std::string own = "(NULL::BIGINT, NULL::BIGINT)";
    for (const auto& [id, time] : sooner)
        own += fmt::format(", ({}, {})", static_cast<std::int64_t>(id),
                           time.time_since_epoch().count());
    // A removal goes with all that it superseded, unless it is what tells the last commit.
    link.run(fmt::format(
        "DELETE FROM journal WHERE rowid IN (SELECT journal.rowid FROM journal "
        "LEFT JOIN (VALUES {}) own(id, since) USING (id) "
        "WINDOW latest AS (PARTITION BY kind, id ORDER BY commit) "
        "QUALIFY coalesce(lead(time) OVER latest, "
        "CASE WHEN value IS NULL AND commit < (SELECT max(commit) FROM journal) THEN time END) "
        "<= CASE WHEN kind = {} THEN coalesce(since, {}) ELSE {} END)",
        own, tableStateKind, since.time_since_epoch().count(), INT64_MAX));
}

} // namespace freshet::storage
