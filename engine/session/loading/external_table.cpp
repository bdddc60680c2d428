// CREATE EXTERNAL TABLE, and how such a table is shown.
#include "engine/base/text.h"
#include "engine/load/copy/copy_options.h"
#include "engine/load/stages/pattern.h"
#include "engine/session/definitions/columns.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/governance/ddl.h"
#include "engine/session/loading/copy.h"
#include "engine/session/loading/virtual_columns.h"
#include "engine/sql/option_text.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::loading {
namespace {

using catalog::ExternalTable;
using catalog::Object;
using namespace definitions;

// A named format is kept by its name, so that the table follows its changes.
std::string formatToKeep(Context& context, const sql::Option& option)
{
    const load::FileFormat format = load::formatAt(context.resolver(), {}, &option);
    if (format.parseHeader) {
        throw SqlError(ErrorCode::Unsupported, "an external table does not support PARSE_HEADER",
                       option.span,
                       "Use SKIP_HEADER = 1, and read the fields as VALUE:c1, VALUE:c2...");
    }
    for (const load::FormatNotice& notice : load::formatNotices(option.items))
        context.notice(notice.span, notice.message);
    const sql::Option* name = option.form != sql::Option::Form::List ? &option
                              : option.items.size() == 1
                                  ? sql::findOption(option.items, "FORMAT_NAME")
                                  : nullptr;
    if (!name)
        return load::formatText(format);
    const catalog::ObjectPtr named = context.resolver().require(
        sql::parseName(name->value, name->valueSpan), catalog::Kind::FileFormat);
    return "FORMAT_NAME = " + qualifiedSqlName(context.catalog().path(*named));
}

Change readOptions(Context& context, OptionReader& options, Occasion occasion)
{
    const std::optional<bool> autoRefresh = options.boolean("AUTO_REFRESH");
    ExternalTable given;
    if (occasion == Occasion::Create) {
        if (const sql::Option* format = options.take("FILE_FORMAT"))
            given.fileFormat = formatToKeep(context, *format);
        if (const sql::Option* pattern = options.take("PATTERN")) {
            (void)load::Pattern(pattern);
            given.pattern = pattern->value;
        }
        if (const sql::Option* delta = options.take("TABLE_FORMAT")) {
            throw SqlError(ErrorCode::Unsupported, "Freshet does not read Delta Lake logs",
                           delta->span,
                           "Without TABLE_FORMAT, every Parquet file is read, replaced ones too.");
        }
        given.userPartitions = options.choice("PARTITION_TYPE", {"USER_SPECIFIED"}).has_value();
        for (const char* name : {"AUTO_REFRESH", "REFRESH_ON_CREATE"}) {
            if (options.boolean(name).value_or(false) && given.userPartitions)
                options.inert({name}, "its files are those of the partitions that you add");
        }
        options.inert({"AWS_SNS_TOPIC", "INTEGRATION"}, "Freshet looks at the stage itself");
    }
    return [=](Object& table) {
        auto& external = std::get<ExternalTable>(table.detail);
        if (occasion == Occasion::Create)
            external = given;
        external.autoRefresh =
            autoRefresh.value_or(external.autoRefresh) && !external.userPartitions;
    };
}

void addColumns(Context& context, Object& table, const sql::CreateExternalTable& statement)
{
    appendColumn(context, table,
                 {.name = {"VALUE"}, .type = types::variant, .comment = "The value of this row"});
    for (sql::ColumnDefinition column : statement.usingTemplate
                                            ? templateColumns(context, *statement.usingTemplate)
                                            : statement.columns) {
        column.notNull = column.notNull && !statement.usingTemplate;
        addVirtualColumn(context, table, column,
                         std::ranges::count(statement.partitionBy, column.name.text,
                                            &sql::Identifier::text) > 0);
    }
    for (const sql::Constraint& constraint : statement.constraints)
        context.notice(constraint.span, "a constraint has no effect on an external table");
    for (const sql::Identifier& name : statement.partitionBy) {
        const int id = requireColumn(table, name).id;
        std::get<ExternalTable>(table.detail).partitionColumns.push_back(id);
    }
}

std::string stageText(const catalog::Catalog& catalog, const ExternalTable& external)
{
    const catalog::ObjectPtr stage = catalog.get(external.stage);
    return stage ? "@" + qualifiedSqlName(catalog.path(*stage)) : "";
}

Record externalTableRecord(const Context& context, const Object& table)
{
    const catalog::Catalog& catalog = context.catalog();
    const ExternalTable& external = *table.as<ExternalTable>();
    const Place place(catalog, table);
    const bool valid = catalog.isLive(external.stage) && catalog.get(external.stage);
    const std::string url = valid ? catalog.get(external.stage)->as<catalog::Stage>()->url : "";
    const sql::Options format = sql::parseOptions(external.fileFormat);
    const auto formatValue = [&](const char* name) {
        const sql::Option* option = sql::findOption(format, name);
        return option ? option->value : "";
    };
    std::string type = formatValue("TYPE");
    if (const std::string name = formatValue("FORMAT_NAME"); !name.empty()) {
        const sql::Name parsed = sql::parseName(name, {});
        if (context.resolver().find(parsed, catalog::Kind::FileFormat))
            type = typeName(load::namedFormat(context.resolver(), parsed).type);
    }
    return {{"created_on", table.createdOn},
            {"name", table.name},
            {"database_name", place.database},
            {"schema_name", place.schema},
            trueFalse("invalid", !valid),
            orNull("invalid_reason", valid ? "" : "The stage was dropped or replaced."),
            {"owner", table.owner},
            {"comment", table.comment},
            {"stage", stageText(catalog, external)},
            {"location", url + (url.empty() || url.ends_with('/') ? "" : "/") + external.path},
            orNull("file_format_name", formatValue("FORMAT_NAME")),
            {"file_format_type", type},
            orNull("cloud"),
            orNull("region"),
            orNull("notification_channel"),
            {"last_refreshed_on", external.refreshedOn},
            {"table_format", "UNSPECIFIED"},
            orNull("last_refresh_details"),
            {"owner_role_type", "ROLE"}};
}

std::string externalTableDdl(const catalog::Catalog& catalog, const Object& table,
                             const std::string& common)
{
    const ExternalTable& external = *table.as<ExternalTable>();
    std::vector<std::string> columns;
    std::vector<std::string> partitions;
    for (const catalog::Column& column : table.columns) {
        if (column.expression.empty())
            continue;
        columns.push_back(
            fmt::format("\t{} {} AS {}{}{}", sqlName(column.name), typeName(column.type),
                        column.expression, governance::columnClauses(catalog, column),
                        column.comment.empty() ? "" : " COMMENT " + quoteText(column.comment)));
    }
    for (const int id : external.partitionColumns)
        partitions.push_back(
            sqlName(std::ranges::find(table.columns, id, &catalog::Column::id)->name));
    std::string text = columns.empty() ? "" : " (\n" + join(columns, ",\n") + "\n)";
    if (!partitions.empty())
        text += "\npartition by (" + join(partitions, ", ") + ")";
    text += "\nlocation = " + quoteText(stageText(catalog, external) + "/" + external.path);
    if (!external.pattern.empty())
        text += "\npattern = " + quoteText(external.pattern);
    if (external.userPartitions)
        text += "\npartition_type = user_specified";
    if (!external.autoRefresh)
        text += "\nauto_refresh = false";
    return text + "\nfile_format = (" + external.fileFormat + ")" + common;
}

} // namespace

const KindRules& externalTableRules()
{
    static const KindRules rules{
        readOptions, externalTableRecord, nullptr, externalTableDdl, {"SELECT", "REFERENCES"}};
    return rules;
}

ResultSet run(Context& context, const sql::CreateExternalTable& statement)
{
    context.beginDefinition();
    Creation creation(context, statement.header, ExternalTable{});
    if (creation.keepsHolder())
        return creation.status();
    const load::Place place = placeOf(context, statement.location);
    if (place.internal || !place.owner) {
        throw SqlError(ErrorCode::Compilation, "an external table needs an external stage",
                       statement.location.span,
                       "Create one with a URL, which may be 'file:///a/folder/'.");
    }
    creation.configure(statement.options);
    Object& table = creation.object;
    auto& external = std::get<ExternalTable>(table.detail);
    if (external.fileFormat.empty()) {
        throw SqlError(ErrorCode::Compilation, "an external table needs a FILE_FORMAT",
                       statement.header.name.span, "It does not take its stage's.");
    }
    external.stage = place.owner->id;
    external.path = statement.location.path;
    addColumns(context, table, statement);

    load::Registry registry;
    const sql::Option* refresh = sql::findOption(statement.options, "REFRESH_ON_CREATE");
    if (!external.userPartitions && (!refresh || booleanOf(*refresh))) {
        load::Registrations changes;
        refreshRegistry(context, table, {}, registry, changes);
        external.refreshedOn = context.now;
    }
    catalog::Transaction transaction(context.store(), &context.cancellation);
    load::writeRegistry(transaction, table.id, registry);
    transaction.commit([&](catalog::Catalog& catalog) { creation.addTo(catalog); });
    return creation.status();
}

} // namespace freshet::session::loading
