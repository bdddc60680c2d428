// QUERY_HISTORY and its family, as table functions and as a view: statements, and the refreshes
// that ran on a warehouse.
#include "engine/catalog/access.h"
#include "engine/history/history.h"
#include "engine/history/query_log.h"
#include "engine/history/setting.h"
#include "engine/plan/restrictions.h"
#include "engine/schedule/cost/bill.h"
#include "engine/session/definitions/properties.h"
#include "engine/session/views/estimates.h"
#include "engine/session/views/functions.h"
#include "engine/session/views/information_schema.h"
#include "engine/session/views/newest_visible.h"
#include "engine/session/views/table_status.h"
#include "engine/sql/lexer.h"

#include <QCryptographicHash>

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::views {
namespace {

using history::LoggedQuery;
using history::QueryFilter;

constexpr const char* refreshUser = "SYSTEM";

enum class Form : std::uint8_t { Function, View };

// Equal for statements that differ only in layout, comments and case.
struct Hashes {
    Cell exact;
    Cell parameterized; // Also if they differ in their constants.
};

Hashes hashesOf(const std::string& text)
{
    std::string exact;
    std::string parameterized;
    try {
        for (const sql::Token& token : sql::tokenize(text)) {
            if (token.kind == sql::TokenKind::Symbol && token.text == ";")
                continue;
            const bool constant = token.kind == sql::TokenKind::Number ||
                                  token.kind == sql::TokenKind::Text ||
                                  token.kind == sql::TokenKind::Binary;
            const std::string part = fmt::format("{}:{}:{}", static_cast<int>(token.kind),
                                                 token.text.size(), token.text);
            exact += part;
            parameterized += constant ? "?" : part;
        }
    } catch (const SqlError&) {
        return {};
    }
    const auto digest = [](const std::string& bytes) {
        return QCryptographicHash::hash(QByteArray::fromStdString(bytes), QCryptographicHash::Md5)
            .toHex()
            .toStdString();
    };
    return {digest(exact), digest(parameterized)};
}

LoggedQuery asQuery(const Context& context, const history::Run& run)
{
    history::QueryRecord query{.id = run.queryId,
                               .text = fmt::format("/* {} */ ALTER DYNAMIC TABLE {} REFRESH",
                                                   triggerName(run.trigger), run.name.qualified),
                               .type = "REFRESH_DYNAMIC_TABLE_AT_REFRESH_VERSION",
                               .database = run.name.database,
                               .schema = run.name.schema,
                               .warehouse = run.warehouse,
                               .user = refreshUser,
                               .start = run.start,
                               .elapsed = run.elapsed,
                               .compilation = run.compilation,
                               .rowsInserted = run.inserted,
                               .rowsDeleted = run.deleted,
                               .error = run.error,
                               .warehouseSize = run.warehouseSize};
    if (const catalog::ObjectPtr table = context.catalog().get(run.table))
        query.role = table->owner;
    return {std::move(query), run.end.value_or(run.start)};
}

// Newest first.
std::vector<LoggedQuery> find(const Context& context, const QueryFilter& filter)
{
    const history::History& history = context.workspace.history();
    std::vector<LoggedQuery> found = history.queries().find(filter);
    if (filter.session || filter.user.value_or(refreshUser) != refreshUser)
        return found;
    for (const history::Run& run : history.runs().find({.endedFrom = filter.from,
                                   .endedTo = filter.to,
                                   .queryId = filter.id,
                                   .warehouse = filter.warehouse,
                                   .onWarehouseOnly = true,
                                   .limit = filter.limit}))
        found.push_back(asQuery(context, run));
    std::ranges::stable_sort(found, std::greater(), &LoggedQuery::end);
    if (filter.limit && std::ssize(found) > *filter.limit)
        found.resize(static_cast<std::size_t>(*filter.limit));
    return found;
}

// For what only Snowflake's cloud does.
void addZeros(Fields& fields, std::initializer_list<const char*> names)
{
    for (const char* name : names)
        fields.push_back({name, std::int64_t{0}});
}

Fields describe(const LoggedQuery& logged, Form form, double servicesRate)
{
    const history::QueryRecord& query = logged.query;
    const bool busy = query.warehouseSize.has_value();
    const char* failed = form == Form::View ? "FAIL" : "FAILED_WITH_ERROR";
    const std::int64_t written = query.rowsInserted + query.rowsUpdated;
    Fields fields{
        {"QUERY_ID", query.id},
        {"QUERY_TEXT", query.text},
        {"DATABASE_NAME", nullIfEmpty(query.database)},
        {"SCHEMA_NAME", nullIfEmpty(query.schema)},
        {"QUERY_TYPE", query.type},
        {"SESSION_ID", Cell(query.session).onlyIf(query.session != 0)},
        {"AUTHN_EVENT_ID", nullOf(types::bigint)},
        {"USER_NAME", query.user},
        {"USER_TYPE", Cell()},
        {"USER_DATABASE_NAME", Cell()},
        {"USER_SCHEMA_NAME", Cell()},
        {"ROLE_NAME", nullIfEmpty(query.role)},
        {"WAREHOUSE_NAME", nullIfEmpty(query.warehouse)},
        {"WAREHOUSE_SIZE",
         Cell(definitions::sizeName({query.warehouseSize.value_or(0)})).onlyIf(busy)},
        {"WAREHOUSE_TYPE", Cell("STANDARD").onlyIf(!query.warehouse.empty())},
        {"CLUSTER_NUMBER", Cell(std::int64_t{1}).onlyIf(busy)},
        {"QUERY_TAG", query.tag},
        {"EXECUTION_STATUS", query.error ? failed : "SUCCESS"},
        {"ERROR_CODE", errorNumber(query.error)},
        {"ERROR_MESSAGE", query.error ? query.error->message : Cell()},
        {"START_TIME", query.start},
        {"END_TIME", logged.end},
        {"TOTAL_ELAPSED_TIME", wholeMilliseconds(query.elapsed)},
        {"BYTES_SCANNED", nullOf(types::bigint)},
        {"ROWS_PRODUCED", Cell(written > 0 ? written : query.rowsProduced).onlyIf(!query.error)},
        {"COMPILATION_TIME", wholeMilliseconds(query.compilation)},
        {"EXECUTION_TIME", wholeMilliseconds(query.elapsed - query.compilation)}};
    addZeros(fields, {"QUEUED_PROVISIONING_TIME", "QUEUED_REPAIR_TIME", "QUEUED_OVERLOAD_TIME"});
    addNulls(fields, types::bigint, {"TRANSACTION_BLOCKED_TIME"});
    addNulls(fields, types::text,
             {"OUTBOUND_DATA_TRANSFER_CLOUD", "OUTBOUND_DATA_TRANSFER_REGION"});
    addZeros(fields, {"OUTBOUND_DATA_TRANSFER_BYTES"});
    addNulls(fields, types::text, {"INBOUND_DATA_TRANSFER_CLOUD", "INBOUND_DATA_TRANSFER_REGION"});
    addZeros(fields, {"INBOUND_DATA_TRANSFER_BYTES"});
    addNulls(fields, types::bigint, {"LIST_EXTERNAL_FILE_TIME"});
    const history::Charge charge{.services = busy ? Duration() : query.elapsed};
    fields.push_back(
        {"CREDITS_USED_CLOUD_SERVICES", credits(schedule::servicesCredits(charge, servicesRate))});
    addNulls(fields, types::text, {"RELEASE_VERSION"});
    addZeros(fields, {"EXTERNAL_FUNCTION_TOTAL_INVOCATIONS", "EXTERNAL_FUNCTION_TOTAL_SENT_ROWS",
                      "EXTERNAL_FUNCTION_TOTAL_RECEIVED_ROWS", "EXTERNAL_FUNCTION_TOTAL_SENT_BYTES",
                      "EXTERNAL_FUNCTION_TOTAL_RECEIVED_BYTES"});
    const Hashes hashes = hashesOf(query.text);
    fields.insert(fields.end(), {{"IS_CLIENT_GENERATED_STATEMENT", false},
                                 {"QUERY_HASH", hashes.exact},
                                 {"QUERY_HASH_VERSION", std::int64_t{1}},
                                 {"QUERY_PARAMETERIZED_HASH", hashes.parameterized},
                                 {"QUERY_PARAMETERIZED_HASH_VERSION", std::int64_t{1}},
                                 {"TRANSACTION_ID", nullOf(types::bigint)}});
    addZeros(fields, {"QUERY_ACCELERATION_BYTES_SCANNED", "QUERY_ACCELERATION_PARTITIONS_SCANNED",
                      "QUERY_ACCELERATION_UPPER_LIMIT_SCALE_FACTOR"});
    fields.insert(fields.end(), {{"BYTES_WRITTEN_TO_RESULT", nullOf(types::bigint)},
                                 {"ROWS_WRITTEN_TO_RESULT", query.rowsProduced},
                                 {"ROWS_INSERTED", query.rowsInserted}});
    addZeros(fields, {"QUERY_RETRY_TIME"});
    addNulls(fields, types::text, {"QUERY_RETRY_CAUSE"});
    addZeros(fields, {"FAULT_HANDLING_TIME"});
    fields.insert(fields.end(), {{"BIND_VALUES", array({})}, {"AGENT_TYPE", Cell()}});
    if (form == Form::View) {
        fields.insert(fields.end(),
                      {{"ROWS_UPDATED", query.rowsUpdated}, {"ROWS_DELETED", query.rowsDeleted}});
        addNulls(fields, types::bigint,
                 {"DATABASE_ID", "SCHEMA_ID", "WAREHOUSE_ID", "BYTES_WRITTEN", "BYTES_DELETED",
                  "ROWS_UNLOADED", "PARTITIONS_SCANNED", "PARTITIONS_TOTAL",
                  "BYTES_SPILLED_TO_LOCAL_STORAGE", "BYTES_SPILLED_TO_REMOTE_STORAGE",
                  "BYTES_SENT_OVER_THE_NETWORK", "QUERY_LOAD_PERCENT"});
        addNulls(fields, types::real, {"PERCENTAGE_SCANNED_FROM_CACHE"});
    }
    return fields;
}

ResultSet tabulateQueries(const Context& context, const std::vector<LoggedQuery>& found, Form form)
{
    const double rate = context.workspace.history().setting(history::settings::servicesRate);
    return tabulate(found, [&](const LoggedQuery& query) { return describe(query, form, rate); });
}

ResultSet recent(Context& context, const Arguments& arguments, QueryFilter filter)
{
    // No statement is marked as a client's own, so either value gives the same rows.
    (void)arguments.flag("INCLUDE_CLIENT_GENERATED_STATEMENT");
    filter.from = std::max<Instant>(arguments.time("END_TIME_RANGE_START").value_or(Instant::min()),
                                    context.now - informationSchemaReach);
    filter.to = arguments.time("END_TIME_RANGE_END");
    const auto newest = [&](std::int64_t limit) {
        filter.limit = limit;
        return find(context, filter);
    };
    // A user's own statements, and those run as a role that the session has.
    const catalog::Access& access = *context.access();
    const auto isVisible = [&](const LoggedQuery& each) {
        return access.hasRole(catalog::accountAdmin) ||
               each.query.user == context.session.environment.user ||
               access.hasRole(each.query.role);
    };
    return tabulateQueries(context, newestVisible(arguments.resultLimit(), newest, isVisible),
                           Form::Function);
}

std::string nameOr(const Arguments& arguments, const std::string& parameter,
                   const std::string& current)
{
    const auto name = arguments.name(parameter);
    return name ? name->last() : current;
}

} // namespace

ResultSet queryHistory(Context& context, const Arguments& arguments)
{
    return recent(context, arguments, {});
}

ResultSet queryHistoryBySession(Context& context, const Arguments& arguments)
{
    const auto current = static_cast<std::int64_t>(context.session.id);
    return recent(context, arguments,
                  {.session = arguments.integer("SESSION_ID").value_or(current)});
}

ResultSet queryHistoryByUser(Context& context, const Arguments& arguments)
{
    return recent(context, arguments,
                  {.user = nameOr(arguments, "USER_NAME", context.session.environment.user)});
}

ResultSet queryHistoryByWarehouse(Context& context, const Arguments& arguments)
{
    const std::string& current = context.session.environment.warehouse;
    return recent(context, arguments, {.warehouse = nameOr(arguments, "WAREHOUSE_NAME", current)});
}

ResultSet allQueryHistory(Context& context, const plan::Restrictions& where)
{
    // What starts after a time also ends after it.
    const QueryFilter filter{.from =
                                 std::max(where.earliest("START_TIME"), where.earliest("END_TIME")),
                             .to = where.latest("END_TIME"),
                             .id = where.text("QUERY_ID"),
                             .user = where.text("USER_NAME"),
                             .warehouse = where.text("WAREHOUSE_NAME")};
    return tabulateQueries(context, find(context, filter), Form::View);
}

} // namespace freshet::session::views
