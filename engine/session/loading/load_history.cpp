// COPY_HISTORY and LOAD_HISTORY, and the errors of earlier loads.
#include "engine/base/sql_state.h"
#include "engine/history/run.h"
#include "engine/load/copy/load_log.h"
#include "engine/load/formats/encoding.h"
#include "engine/session/loading/copy.h"
#include "engine/session/views/information_schema.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::loading {
namespace {

using catalog::Kind;
using load::LoadRecord;
using views::Cell;
using views::Fields;
using views::nullIfEmpty;

constexpr std::chrono::days functionHistory{14};
constexpr std::chrono::days accountHistory{365};
constexpr ObjectId noPipe{};

std::vector<LoadRecord> loadsOf(const Context& context, ObjectId table,
                                const load::LoadFilter& filter)
{
    return load::readLoads(*context.store().link(&context.cancellation), *context.snapshot(), table,
                           filter);
}

// The account's view has the ids too.
Fields historyRow(const catalog::Catalog& catalog, const catalog::Object* table,
                  const LoadRecord& record, bool withIds)
{
    const load::FileLoad& load = record.load;
    const load::LoadError first = load.errors.empty() ? load::LoadError() : load.errors[0];
    const std::vector<std::string> path =
        table ? catalog.path(*table) : std::vector<std::string>(3);
    std::vector<std::string> pipe = record.run.pipePath;
    pipe.resize(3);
    const bool piped = record.run.pipe != ObjectId{};
    Fields fields{{"FILE_NAME", load.key},
                  {"STAGE_LOCATION", record.location},
                  {"LAST_LOAD_TIME", record.run.now},
                  {"ROW_COUNT", load.rowsLoaded},
                  {"ROW_PARSED", load.rowsParsed},
                  {"FILE_SIZE", load.fileSize},
                  {"FIRST_ERROR_MESSAGE", nullIfEmpty(first.message)},
                  {"FIRST_ERROR_LINE_NUMBER", Cell(first.line).onlyIf(first.line > 0)},
                  {"FIRST_ERROR_CHARACTER_POS", Cell(first.character).onlyIf(first.line > 0)},
                  {"FIRST_ERROR_COLUMN_NAME", nullIfEmpty(first.column)},
                  {"ERROR_COUNT", load.errorsSeen},
                  {"ERROR_LIMIT", load.errorLimit},
                  {"STATUS", statusText(load.status)}};
    const auto add = [&](const Fields& more) {
        fields.insert(fields.end(), more.begin(), more.end());
    };
    if (withIds) {
        add({{"TABLE_ID", table ? table->id : ObjectId{}},
             {"TABLE_NAME", path[2]},
             {"TABLE_SCHEMA_ID", table ? table->parent : ObjectId{}},
             {"TABLE_SCHEMA_NAME", path[1]},
             {"TABLE_CATALOG_ID", table ? catalog.get(table->parent)->parent : ObjectId{}},
             {"TABLE_CATALOG_NAME", path[0]}});
    } else {
        add({{"TABLE_CATALOG_NAME", path[0]},
             {"TABLE_SCHEMA_NAME", path[1]},
             {"TABLE_NAME", path[2]}});
    }
    add({{"PIPE_CATALOG_NAME", nullIfEmpty(pipe[0])},
         {"PIPE_SCHEMA_NAME", nullIfEmpty(pipe[1])},
         {"PIPE_NAME", nullIfEmpty(pipe[2])},
         {"PIPE_RECEIVED_TIME", load.received},
         {"BYTES_BILLED", Cell(load.bytesBilled).onlyIf(piped)}});
    return fields;
}

// `naming` tells the table and the file, in which the two views of this name differ.
Fields loadRow(Fields naming, const LoadRecord& record)
{
    const load::FileLoad& load = record.load;
    const load::LoadError first = load.errors.empty() ? load::LoadError() : load.errors[0];
    naming.insert(naming.end(),
                  {{"LAST_LOAD_TIME", record.run.now},
                   {"STATUS", statusCode(load.status)},
                   {"ROW_COUNT", load.rowsLoaded},
                   {"ROW_PARSED", load.rowsParsed},
                   {"FIRST_ERROR_MESSAGE", nullIfEmpty(first.message)},
                   {"FIRST_ERROR_LINE_NUMBER", Cell(first.line).onlyIf(first.line > 0)},
                   {"FIRST_ERROR_CHARACTER_POSITION", Cell(first.character).onlyIf(first.line > 0)},
                   {"FIRST_ERROR_COL_NAME", nullIfEmpty(first.column)},
                   {"ERROR_COUNT", load.errorsSeen},
                   {"ERROR_LIMIT", load.errorLimit}});
    return naming;
}

std::string_view categoryOf(ErrorCode code)
{
    using enum ErrorCode;
    if (code == FieldCount || code == ExtraField || code == ShortRecord ||
        code == MissingEnclosure || code == BadJson)
        return "parsing";
    return code == NullField                        ? "check_constraint"
           : code == BadData || code == FileMissing ? "other"
                                                    : "conversion";
}

Fields errorRow(const std::string& file, const load::LoadError& error)
{
    const auto ifPlaced = [&](std::int64_t number) { return Cell(number).onlyIf(error.line > 0); };
    return {{"ERROR", error.message},
            {"FILE", load::withBytesShown(file)},
            {"LINE", ifPlaced(error.line)},
            {"CHARACTER", ifPlaced(error.character)},
            {"BYTE_OFFSET", ifPlaced(error.byteOffset)},
            {"CATEGORY", categoryOf(error.code)},
            {"CODE", static_cast<std::int64_t>(error.code)},
            {"SQL_STATE", sqlStateOf(error.code)},
            {"COLUMN_NAME", nullIfEmpty(error.column)},
            {"ROW_NUMBER", ifPlaced(error.row)},
            {"ROW_START_LINE", ifPlaced(error.rowStartLine)},
            {"REJECTED_RECORD", Cell(error.record).onlyIf(error.line > 0)}};
}

void addLoads(std::vector<load::FileLoad>& loads, std::vector<LoadRecord> records)
{
    for (LoadRecord& record : records) {
        if (record.load.status != load::LoadStatus::Skipped)
            loads.push_back(std::move(record.load));
    }
}

// The loads of every table, as far back as ACCOUNT_USAGE reaches.
void forAccountLoads(Context& context, load::LoadFilter filter,
                     const std::function<void(const catalog::Object&, const LoadRecord&)>& visit)
{
    filter.since = context.now - accountHistory;
    filter.forgotten = true;
    for (const auto& [id, table] : context.catalog().objects()) {
        if (table->kind() != Kind::Table || table->builtIn)
            continue;
        for (const LoadRecord& record : loadsOf(context, id, filter))
            visit(*table, record);
    }
}

} // namespace

ResultSet copyHistory(Context& context, const views::Arguments& arguments)
{
    const catalog::ObjectPtr table = arguments.object(context, "TABLE_NAME", Kind::Table);
    load::LoadFilter filter{std::max(arguments.time("START_TIME").value_or(Instant()),
                                     Instant(context.now - functionHistory)),
                            arguments.time("END_TIME").value_or(Instant::max())};
    if (arguments.has("PIPE_NAME"))
        filter.pipe = arguments.object(context, "PIPE_NAME", Kind::Pipe)->id;
    return views::tabulate(loadsOf(context, table->id, filter), [&](const LoadRecord& record) {
        return historyRow(context.catalog(), table.get(), record, false);
    });
}

ResultSet allCopyHistory(Context& context)
{
    const catalog::Catalog& catalog = context.catalog();
    ResultSet result = views::withColumnsOf(historyRow(catalog, nullptr, {}, true));
    forAccountLoads(context, {}, [&](const catalog::Object& table, const LoadRecord& record) {
        views::addRow(result, historyRow(catalog, &table, record, true));
    });
    return result;
}

ResultSet loadHistory(Context& context, ObjectId database)
{
    const auto row = [](const std::string& schema, const std::string& table,
                        const LoadRecord& record) {
        return loadRow({{"SCHEMA_NAME", schema},
                        {"FILE_NAME", record.location + record.load.key},
                        {"TABLE_NAME", table}},
                       record);
    };
    ResultSet result = views::withColumnsOf(row({}, {}, {}));
    for (const catalog::Object& table : views::objectsIn(context, database, {Kind::Table})) {
        for (const LoadRecord& record :
             loadsOf(context, table.id, {.since = context.now - functionHistory, .pipe = noPipe}))
            views::addRow(result,
                          row(context.catalog().get(table.parent)->name, table.name, record));
    }
    return result;
}

ResultSet allLoadHistory(Context& context)
{
    const auto row = [](ObjectId table, const history::TableName& name, const LoadRecord& record) {
        return loadRow({{"TABLE_ID", table},
                        {"TABLE_NAME", name.name},
                        {"SCHEMA_ID", name.schemaId},
                        {"SCHEMA_NAME", name.schema},
                        {"CATALOG_ID", name.databaseId},
                        {"CATALOG_NAME", name.database},
                        {"FILE_NAME", record.location + record.load.key}},
                       record);
    };
    ResultSet result = views::withColumnsOf(row({}, {}, {}));
    forAccountLoads(
        context, {.pipe = noPipe}, [&](const catalog::Object& table, const LoadRecord& record) {
            views::addRow(result,
                          row(table.id, history::TableName::of(context.catalog(), table), record));
        });
    return result;
}

ResultSet validateCopy(Context& context, const views::Arguments& arguments)
{
    const catalog::ObjectPtr table = arguments.object(context, "TABLE_NAME", Kind::Table);
    const std::optional<std::string> job = arguments.text("JOB_ID");
    if (!job)
        throw arguments.error("JOB_ID", "is required: a COPY's query id, or '_last'");
    const bool last = *job == "_last" || *job == "_LAST";
    if (last && context.session.lastCopy.empty())
        throw arguments.error("JOB_ID", "is '_last', but this session has run no COPY");
    std::vector<load::FileLoad> loads;
    addLoads(loads, loadsOf(context, table->id,
                            {.queryId = last ? context.session.lastCopy : *job,
                             .forgotten = true,
                             .allErrors = true}));
    if (loads.empty() && !last)
        throw arguments.error("JOB_ID", "is not that of a COPY that read files for this table");
    return rejectedRecords(context, loads);
}

ResultSet validatePipeLoad(Context& context, const views::Arguments& arguments)
{
    const load::LoadFilter filter{
        .since = arguments.time("START_TIME").value_or(context.now - functionHistory),
        .until = arguments.time("END_TIME").value_or(Instant::max()),
        .pipe = arguments.object(context, "PIPE_NAME", Kind::Pipe)->id,
        .forgotten = true,
        .allErrors = true};
    std::vector<load::FileLoad> loads;
    for (const auto& [id, object] : context.catalog().objects())
        addLoads(loads, loadsOf(context, id, filter));
    return rejectedRecords(context, loads);
}

ResultSet rejectedRecords(Context& context, const std::vector<load::FileLoad>& loads)
{
    ResultSet result = views::withColumnsOf(errorRow({}, {}));
    std::int64_t seen = 0;
    for (const load::FileLoad& load : loads) {
        seen += load.errorsSeen;
        for (const load::LoadError& error : load.errors)
            views::addRow(result, errorRow(load.key, error));
    }
    if (seen > std::ssize(result.rows))
        context.notice(
            {}, fmt::format("only {} of the {} errors are listed", result.rows.size(), seen));
    return result;
}

} // namespace freshet::session::loading
