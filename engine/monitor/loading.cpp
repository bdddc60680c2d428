#include "engine/monitor/loading.h"

#include "engine/monitor/objects.h"
#include "engine/monitor/records.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::monitor {
namespace {

std::pair<ObjectId, Activity> parsePipe(const Record& record)
{
    const auto count = [&](const char* column) { return record.integer(column).value_or(0); };
    PipeState pipe{.state = record.text("STATE"),
                   .location = record.text("LOCATION"),
                   .stage = record.integer("STAGE_ID"),
                   .table = record.integer("TABLE_ID"),
                   .paused = record.flag("PAUSED"),
                   .stale = record.flag("STALE"),
                   .reason = record.text("REASON"),
                   .remedy = record.text("REMEDY"),
                   .pendingBytes = count("PENDING_BYTES"),
                   .oldestPending = record.instant("OLDEST_PENDING_TIME"),
                   .loadedFiles = count("LOADED_FILES"),
                   .failedFiles = count("FAILED_FILES"),
                   .loadedRows = count("LOADED_ROWS")};
    Activity activity{.lastActive = record.instant("LAST_LOAD_TIME"),
                      .backlog = count("PENDING_FILES") + count("UNFINISHED_FILES")};
    const std::optional<Instant> failed = record.instant("LAST_ERROR_TIME");
    if (pipe.state == "PAUSED") {
        activity.status = Status::Paused;
    } else if (pipe.state != "RUNNING") {
        activity.status = Status::Failed;
        activity.error = pipe.reason.empty() ? pipe.state : pipe.reason;
    } else if (failed && failed >= activity.lastActive) {
        pipe.failedFile = record.text("LAST_ERROR_FILE");
        activity.status = Status::Failed;
        activity.error = pipe.failedFile + ": " + record.text("LAST_ERROR");
    }
    activity.pipe = std::make_shared<const PipeState>(std::move(pipe));
    return {record.integer("ID").value(), std::move(activity)};
}

FileLoad parseLoad(const Record& record)
{
    using Outcome = FileLoad::Outcome;
    return {.path = record.text("PATH"),
            .outcome = record
                           .choice<Outcome>("STATUS", {{"LOADED", Outcome::Loaded},
                                                       {"PARTIALLY_LOADED", Outcome::PartlyLoaded},
                                                       {"LOAD_SKIPPED", Outcome::Skipped}})
                           .value_or(Outcome::Failed),
            .received = record.instant("RECEIVED_TIME"),
            .loaded = record.instant("LOAD_TIME"),
            .size = record.integer("SIZE").value_or(0),
            .rowsLoaded = record.integer("ROWS_LOADED").value_or(0),
            .errors = record.integer("ERRORS_SEEN").value_or(0),
            .error = record.text("ERROR"),
            .errorLine = record.integer("ERROR_LINE"),
            .errorColumn = record.text("ERROR_COLUMN"),
            .hint = record.text("HINT")};
}

} // namespace

void addPipes(client::Connection& connection, std::vector<Object>& objects,
              std::vector<Edge>& edges)
{
    if (std::ranges::count(objects, Kind::Pipe, &Object::kind) == 0)
        return;
    const auto pipes = readView(connection, "FRESHET_PIPES()", parsePipe);
    attachActivities(objects, Kind::Pipe, pipes);
    for (const auto& [id, activity] : pipes) {
        if (activity.pipe->stage)
            edges.push_back({*activity.pipe->stage, id});
        if (activity.pipe->table)
            edges.push_back({id, *activity.pipe->table});
    }
}

std::vector<FileLoad> readLoads(client::Connection& connection, ObjectId pipe, bool errorsOnly)
{
    return readView(
        connection,
        fmt::format("FRESHET_LOADS(PIPE_ID => {}, RESULT_LIMIT => {}, ERROR_ONLY => {})", pipe,
                    mostFiles, errorsOnly),
        parseLoad);
}

std::vector<ListedFile> readBacklog(client::Connection& connection, ObjectId pipe)
{
    return readView(
        connection,
        fmt::format("FRESHET_PIPE_BACKLOG(PIPE_ID => {}, RESULT_LIMIT => {})", pipe, mostFiles),
        [](const Record& record) {
            return ListedFile{record.text("PATH"), record.integer("SIZE").value_or(0),
                              record.instant("RECEIVED_TIME"),
                              record.text("STATE") == "BEING_WRITTEN"};
        });
}

StageContents readStage(client::Connection& connection, ObjectId stage)
{
    StageContents contents;
    const ResultSet stages =
        query(connection,
              fmt::format("SELECT * FROM TABLE(INFORMATION_SCHEMA.FRESHET_STAGES()) WHERE ID = {}",
                          stage));
    if (stages.rows.empty())
        return contents;
    const Record found(stages, stages.rows[0]);
    contents.url = found.text("URL");
    contents.folder = found.text("LOCAL_FOLDER");
    contents.files = readView(
        connection,
        fmt::format("FRESHET_STAGE_FILES(STAGE_ID => {}, RESULT_LIMIT => {})", stage, mostFiles),
        [&](const Record& record) {
            contents.fileCount = record.integer("TOTAL_FILES").value_or(0);
            return ListedFile{record.text("PATH"), record.integer("SIZE").value_or(0),
                              record.instant("LAST_MODIFIED")};
        });
    return contents;
}

} // namespace freshet::monitor
