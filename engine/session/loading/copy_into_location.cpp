#include "engine/base/text.h"
#include "engine/load/copy/unload.h"
#include "engine/session/loading/copy.h"
#include "engine/session/streams/consumer.h"
#include "engine/sql/option_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace freshet::session::loading {
namespace {

void check(const load::Unloading& unloading, const sql::CopyIntoLocation& statement)
{
    const auto refuse = [&](const char* option, const std::string& message, const char* hint) {
        const sql::Option* given = sql::findOption(statement.options, option);
        throw SqlError(ErrorCode::Compilation, message, given ? given->span : statement.query->span,
                       hint);
    };
    const load::UnloadOptions& options = unloading.options;
    const load::FileFormat& format = unloading.layout.format;
    const std::vector<ResultColumn>& columns = unloading.layout.columns;
    if ((statement.partitionBy || options.includeQueryId) &&
        (options.single || options.overwrite)) {
        const char* name = options.single ? "SINGLE" : "OVERWRITE";
        refuse(name, fmt::format("{} cannot be used with PARTITION BY or INCLUDE_QUERY_ID", name),
               "Those give files names of their own.");
    }
    if (format.type == load::FileType::Json &&
        (columns.size() != 1 || !columns[0].type.isSemiStructured())) {
        refuse("FILE_FORMAT", "JSON is unloaded from one column of type variant, object, or array",
               "Unload (SELECT OBJECT_CONSTRUCT(*) FROM ...).");
    }
    if (format.type == load::FileType::Csv && format.fieldDelimiter.empty() && columns.size() > 1)
        refuse("FILE_FORMAT", "several columns need a FIELD_DELIMITER",
               "Set one, or unload one column.");
    for (const ResultColumn& column : columns) {
        if (format.type == load::FileType::Parquet && options.header &&
            std::ranges::count(columns, column.name, &ResultColumn::name) > 1)
            refuse("HEADER", "duplicate column name " + displayName(column.name),
                   "Rename one with AS.");
    }
}

plan::PlanPtr withPartition(plan::BindContext& binding, const plan::BoundQuery& query,
                            const sql::CopyIntoLocation& statement)
{
    catalog::Object row{.name = statement.table ? statement.table->last() : ""};
    for (const std::string& name : query.names)
        row.columns.push_back({.name = name});
    const sql::Expr& written = *statement.partitionBy;
    plan::Definitions partition;
    partition.add(plan::convert(plan::bindRowExpression(binding, written, row, query.plan->columns),
                                types::text, plan::CastMode::Explicit,
                                {binding.environment, written.span}));
    return plan::extend(query.plan, partition);
}

ResultSet unloadReport(const std::vector<load::UnloadedFile>& files, bool detailed)
{
    load::UnloadedFile total;
    for (const load::UnloadedFile& file : files) {
        total.rows += file.rows;
        total.inputBytes += file.inputBytes;
        total.outputBytes += file.outputBytes;
    }
    const auto summary = [](const load::UnloadedFile& all) {
        return views::Fields{{"rows_unloaded", all.rows},
                             {"input_bytes", all.inputBytes},
                             {"output_bytes", all.outputBytes}};
    };
    const auto detail = [](const load::UnloadedFile& file) {
        return views::Fields{
            {"FILE_NAME", file.key}, {"FILE_SIZE", file.outputBytes}, {"ROW_COUNT", file.rows}};
    };
    ResultSet result =
        detailed ? views::tabulate(files, detail) : views::tabulate(std::vector{total}, summary);
    result.rowsCopied = total.rows;
    return result;
}

} // namespace

ResultSet run(Context& context, const sql::CopyIntoLocation& statement)
{
    const load::Place place = placeOf(context, statement.to, statement.options);
    requireWrite(context, place, statement.to.span);
    SessionState& session = context.session;
    auto own = std::make_unique<catalog::Transaction>(context.store(), &context.cancellation);
    streams::Consumer consumer(context, session.transaction ? *session.transaction : *own);
    plan::BindContext binding = context.binding();
    const plan::BoundQuery query = plan::bindQuery(binding, *statement.query);
    load::Unloading unloading{
        statement.partitionBy ? withPartition(binding, query, statement) : query.plan,
        load::FileLayout{load::formatAt(context.resolver(), place,
                                        sql::findOption(statement.options, "FILE_FORMAT")),
                         {},
                         binding.environment.settings},
        load::readUnloadOptions(statement.options, place), context.now, context.queryId};
    load::FileLayout& layout = unloading.layout;
    layout.header = unloading.options.header;
    for (std::size_t i = 0; i < query.names.size(); ++i)
        layout.columns.push_back({query.names[i], plan::storableType(query.plan->columns[i].type)});
    check(unloading, statement);
    for (const load::FormatNotice& notice : load::copyNotices(statement.options))
        context.notice(notice.span, notice.message);
    if (layout.format.encoding != "UTF8")
        context.notice(statement.to.span, "ENCODING has no effect: files are unloaded as UTF-8");
    if (const load::FileFormat& format = layout.format; format.type == load::FileType::Csv &&
                                                        format.escape && !format.enclosedBy &&
                                                        format.escape != format.escapeUnenclosed) {
        context.notice(statement.to.span, "ESCAPE escapes these unenclosed fields, but a load "
                                          "reads them by ESCAPE_UNENCLOSED_FIELD");
    }
    if (layout.header && layout.format.type == load::FileType::Json)
        context.notice(statement.to.span, "HEADER has no effect: a JSON file has none");

    context.bill.useWarehouse();
    if (unloading.options.validates)
        return {layout.columns, context.fetch(query.plan)};
    const auto files = load::unload(context.store(), place, unloading, context.cancellation);
    consumer.consume();
    if (consumer.hasRead() && !session.autocommit && !session.transaction) {
        session.transaction = std::exchange(
            own, std::make_unique<catalog::Transaction>(context.store(), &context.cancellation));
    }
    // A value that has been written must not be handed out again after a crash.
    if (binding.usage.takesSequenceValues || consumer.hasRead())
        own->commit();
    return unloadReport(files, unloading.options.detailedOutput);
}

} // namespace freshet::session::loading
