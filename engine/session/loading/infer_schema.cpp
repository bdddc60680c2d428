// INFER_SCHEMA, and USING TEMPLATE, which reads its rows.
#include "engine/load/copy/infer_schema.h"
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/load/copy/copy_options.h"
#include "engine/load/copy/file_choice.h"
#include "engine/session/loading/copy.h"
#include "engine/sql/parser.h"

#include <algorithm>

namespace freshet::session::loading {
namespace {

constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

// FILES is one name, or a list that has become an array.
std::vector<std::string> namesIn(const std::string& text)
{
    if (!text.starts_with("[\"") || !text.ends_with("\"]"))
        return {text};
    std::vector<std::string> names;
    std::ranges::transform(json::elements(text), std::back_inserter(names), json::toText);
    return names;
}

SqlError badTemplate(Span span, const std::string& cause)
{
    return {ErrorCode::Compilation, "Invalid template: " + cause, span,
            "Write (SELECT ARRAY_AGG(OBJECT_CONSTRUCT(*)) FROM TABLE(INFER_SCHEMA(...)))."};
}

sql::ColumnDefinition templateColumn(std::string_view object, Span span)
{
    const auto text = [&](const char* key) {
        const auto value = json::member(object, key);
        return value && *value != json::null ? json::toText(*value) : "";
    };
    const std::string name = text("COLUMN_NAME");
    const std::string type = text("TYPE");
    if (name.empty() || type.empty())
        throw badTemplate(span, "each object needs a COLUMN_NAME and a TYPE, unlike " +
                                    json::plain(object));
    sql::ColumnDefinition column{.name = {name, span}, .notNull = text("NULLABLE") == "false"};
    try {
        const sql::ExprPtr cast = sql::parseExpression("NULL::" + type);
        if (cast->as<sql::Cast>())
            column.type = cast->as<sql::Cast>()->type;
    } catch (const SqlError& error) {
        throw badTemplate(span, error.message);
    }
    if (!column.type)
        throw badTemplate(span, quoteText(type) + " is not a data type");
    // A CSV field, $2, is c2 in an external table's VALUE.
    std::string expression = text("EXPRESSION");
    if (const std::size_t end = expression.find_first_not_of("$0123456789");
        expression.starts_with('$') && end != std::string::npos &&
        expression.substr(end, 2) == "::")
        expression.replace(0, 1, "VALUE:c");
    column.computed = {expression.empty() ? "VALUE:" + quoteName(name) : expression, span};
    return column;
}

} // namespace

ResultSet inferSchema(Context& context, const views::Arguments& arguments)
{
    const auto location = arguments.option("LOCATION");
    const auto format = arguments.name("FILE_FORMAT");
    if (!location || !format)
        throw arguments.error(location ? "FILE_FORMAT" : "LOCATION", "is required");
    if (upper(arguments.text("KIND").value_or("STANDARD")) != "STANDARD")
        throw arguments.error("KIND", "must be 'STANDARD': Freshet infers no Iceberg types");
    const load::Place place =
        placeOf(context, sql::parseLocation(location->value, location->valueSpan));
    const load::Inference inference{
        load::namedFormat(context.resolver(), *format), context.session.environment.settings,
        arguments.flag("IGNORE_CASE"), arguments.integer("MAX_RECORDS_PER_FILE", 1, unlimited)};
    const auto named = arguments.option("FILES");
    std::vector<load::StoredFile> files =
        named ? load::namedFiles(place, namesIn(named->value), context.cancellation)
              : load::listFiles(place, nullptr, context.cancellation);
    files.resize(std::min<std::size_t>(
        files.size(), arguments.integer("MAX_FILE_COUNT", 1, unlimited).value_or(unlimited)));
    context.bill.useWarehouse();

    std::int64_t order = -1; // The first call only asks for the columns.
    return views::tabulate(load::inferSchema(place, files, inference, context.cancellation),
                           [&](const load::InferredColumn& column) {
                               return views::Fields{{"COLUMN_NAME", column.name},
                                                    {"TYPE", column.type},
                                                    {"NULLABLE", column.nullable},
                                                    {"EXPRESSION", column.expression},
                                                    {"FILENAMES", join(column.files, ", ")},
                                                    {"ORDER_ID", order++}};
                           });
}

std::vector<sql::ColumnDefinition> templateColumns(Context& context, const sql::Query& query)
{
    plan::BindContext binding = context.binding();
    const plan::PlanPtr plan = plan::bindQuery(binding, query).plan;
    const std::vector<Row> rows = context.evaluate(plan);
    const auto* array =
        rows.size() == 1 && rows[0].size() == 1 && plan->columns[0].type.isSemiStructured()
            ? std::get_if<std::string>(rows[0].data())
            : nullptr;
    if (!array || json::kindOf(*array) != json::Kind::Array)
        throw badTemplate(query.span, "it must be one array");
    std::vector<sql::ColumnDefinition> columns;
    for (const std::string_view object : json::elements(*array))
        columns.push_back(templateColumn(object, query.span));
    if (columns.empty()) {
        throw SqlError(ErrorCode::Compilation, "Invalid template: it has no columns", query.span,
                       "Check that LOCATION holds files with rows in them.");
    }
    return columns;
}

} // namespace freshet::session::loading
