// The FRESHET_* functions about stages and pipes, which the window reads.
#include "engine/load/copy/load_log.h"
#include "engine/load/pipes/pipes.h"
#include "engine/load/store/folder_store.h"
#include "engine/session/definitions/listing.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/loading/pipe_status.h"
#include "engine/session/views/loading.h"

#include <algorithm>

namespace freshet::session::views {
namespace {

using catalog::Kind;
using catalog::Object;
using catalog::ObjectPtr;

ObjectPtr required(const Context& context, const Arguments& arguments, const char* parameter,
                   Kind kind)
{
    ObjectPtr object = context.catalog().get(arguments.id(parameter).value_or(ObjectId{}));
    if (!object || object->kind() != kind || !context.catalog().isLive(object->id))
        throw arguments.error(parameter, "must be the ID of a " + definitions::kindCode(kind));
    return object;
}

std::size_t limitOf(const Arguments& arguments)
{
    return static_cast<std::size_t>(arguments.integer("RESULT_LIMIT", 1, 1'000'000).value_or(1000));
}

Fields named(const catalog::Catalog& catalog, const Object& object, const Fields& rest)
{
    const definitions::Place place(catalog, object);
    Fields fields{{"ID", object.id},
                  {"DATABASE_NAME", place.database},
                  {"SCHEMA_NAME", place.schema},
                  {"NAME", object.name}};
    fields.insert(fields.end(), rest.begin(), rest.end());
    return fields;
}

Fields describeStage(const catalog::Catalog& catalog, const Object& object,
                     const std::string& folder, const std::string& error)
{
    const auto& stage = std::get<catalog::Stage>(object.detail);
    const ObjectPtr integration = catalog.get(stage.integration);
    return named(catalog, object,
                 {{"URL", nullIfEmpty(stage.url)},
                  {"LOCAL_FOLDER", nullIfEmpty(folder)},
                  {"STORAGE_INTEGRATION", integration ? integration->name : Cell()},
                  {"FILE_FORMAT", nullIfEmpty(stage.defaults.fileFormat)},
                  {"DIRECTORY_ENABLED", stage.directory},
                  {"ERROR", nullIfEmpty(error)}});
}

struct PipeRow {
    Object pipe{.detail = catalog::Pipe{}};
    std::optional<ObjectId> table;
    std::string location;
    loading::PipeStatus status;
};

Fields describePipe(const catalog::Catalog& catalog, const PipeRow& row)
{
    const auto& pipe = std::get<catalog::Pipe>(row.pipe.detail);
    const load::FeedStatus& feed = row.status.feed;
    const load::Tally::Summary& loads = feed.loads;
    const load::Tally::Event last = loads.lastLoad.value_or(load::Tally::Event());
    const load::Tally::Event error = loads.lastError.value_or(load::Tally::Event());
    const Instant oldest = feed.oldest.value_or(load::PendingFile()).received;
    return named(catalog, row.pipe,
                 {{"STAGE_ID", Cell(pipe.stage).onlyIf(pipe.stage != ObjectId{})},
                  {"TABLE_ID", row.table},
                  {"LOCATION", row.location},
                  {"AUTO_INGEST", pipe.autoIngest},
                  {"STATE", row.status.state},
                  {"PAUSED", row.status.paused},
                  {"STALE", row.status.stale},
                  {"REASON", nullIfEmpty(row.status.reason)},
                  {"REMEDY", nullIfEmpty(row.status.remedy)},
                  {"PENDING_FILES", feed.queuedFiles},
                  {"PENDING_BYTES", feed.queuedBytes},
                  {"OLDEST_PENDING_TIME", Cell(oldest).onlyIf(feed.oldest.has_value())},
                  {"UNFINISHED_FILES", feed.unfinishedFiles},
                  {"LAST_LOAD_TIME", Cell(last.time).onlyIf(loads.lastLoad.has_value())},
                  {"LAST_FILE", nullIfEmpty(last.key)},
                  {"LOADED_FILES", loads.loadedFiles},
                  {"FAILED_FILES", loads.failedFiles},
                  {"LOADED_ROWS", loads.rows},
                  {"LAST_ERROR", nullIfEmpty(error.error)},
                  {"LAST_ERROR_FILE", nullIfEmpty(error.key)},
                  {"LAST_ERROR_TIME", Cell(error.time).onlyIf(loads.lastError.has_value())},
                  {"DEFINITION", pipe.copy}});
}

std::string locationText(const sql::Location& location)
{
    return (location.kind == sql::Location::Kind::Table ? "@%" : "@") + location.name.text() +
           (location.path.empty() ? "" : "/") + location.path;
}

Fields describeLoad(const load::LoadRecord& record)
{
    const load::FileLoad& file = record.load;
    const load::LoadError error = file.errors.empty() ? load::LoadError() : file.errors.front();
    return {{"PATH", file.key},
            {"STATUS", statusCode(file.status)},
            {"RECEIVED_TIME", file.received},
            {"LOAD_TIME", record.run.now},
            {"SIZE", file.fileSize},
            {"ROWS_PARSED", file.rowsParsed},
            {"ROWS_LOADED", file.rowsLoaded},
            {"ERRORS_SEEN", file.errorsSeen},
            {"ERROR", nullIfEmpty(error.message)},
            {"ERROR_LINE", Cell(error.line).onlyIf(error.line > 0)},
            {"ERROR_COLUMN", nullIfEmpty(error.column)},
            {"HINT", nullIfEmpty(error.hint)}};
}

} // namespace

ResultSet stages(Context& context, const Arguments&)
{
    const catalog::Catalog& catalog = context.catalog();
    ResultSet result = withColumnsOf(describeStage(catalog, {.detail = catalog::Stage{}}, {}, {}));
    for (const ObjectPtr& stage : catalog.liveObjects(Kind::Stage)) {
        if (!definitions::isVisible(context, *stage))
            continue;
        try {
            const auto folder =
                context.workspace.stages().resolve(catalog, stage).store->localPath("");
            addRow(result,
                   describeStage(catalog, *stage, folder ? load::pathText(*folder) : "", {}));
        } catch (const SqlError& error) {
            addRow(result, describeStage(catalog, *stage, {}, error.message));
        }
    }
    return result;
}

ResultSet stageFiles(Context& context, const Arguments& arguments)
{
    const load::Place place = context.workspace.stages().resolve(
        context.catalog(), required(context, arguments, "STAGE_ID", Kind::Stage));
    std::vector<load::StoredFile> files = place.store->list(place.prefix, context.cancellation);
    const std::int64_t total = std::ssize(files);
    std::ranges::stable_sort(files, std::greater(), &load::StoredFile::modified);
    files.resize(std::min(files.size(), limitOf(arguments)));
    return tabulate(files, [&](const load::StoredFile& file) {
        return Fields{{"PATH", file.key},
                      {"SIZE", file.size},
                      {"LAST_MODIFIED", file.modified},
                      {"TOTAL_FILES", total}};
    });
}

ResultSet pipes(Context& context, const Arguments&)
{
    std::vector<PipeRow> rows;
    for (const ObjectPtr& pipe : context.catalog().liveObjects(Kind::Pipe)) {
        const load::Route route = loading::routeOf(context, pipe);
        rows.push_back({*pipe, route.table ? std::optional(route.table->id) : std::nullopt,
                        locationText(route.copy.from), loading::statusOf(context, route)});
    }
    return tabulate(rows, [&](const PipeRow& row) { return describePipe(context.catalog(), row); });
}

ResultSet pipeBacklog(Context& context, const Arguments& arguments)
{
    const auto feed =
        context.workspace.pipes().feed(required(context, arguments, "PIPE_ID", Kind::Pipe));
    return tabulate(feed->backlog(limitOf(arguments)), [](const load::PendingFile& file) {
        return Fields{{"PATH", file.key},
                      {"SIZE", file.size},
                      {"RECEIVED_TIME", file.received},
                      {"STATE", file.beingWritten ? "BEING_WRITTEN" : "QUEUED"}};
    });
}

ResultSet pipeLoads(Context& context, const Arguments& arguments)
{
    const ObjectPtr pipe = required(context, arguments, "PIPE_ID", Kind::Pipe);
    std::vector<load::LoadRecord> records;
    if (const ObjectPtr table = loading::routeOf(context, pipe).table) {
        records = readLoads(
            *context.store().link(&context.cancellation), *context.snapshot(), table->id,
            load::LoadFilter{
                .since = context.now - load::pipeMemory, .pipe = pipe->id, .forgotten = true});
    }
    if (arguments.flag("ERROR_ONLY"))
        std::erase_if(records,
                      [](const load::LoadRecord& each) { return each.load.errors.empty(); });
    std::reverse(records.begin(), records.end());
    records.resize(std::min(records.size(), limitOf(arguments)));
    return tabulate(records, describeLoad);
}

} // namespace freshet::session::views
