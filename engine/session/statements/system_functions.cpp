#include "engine/base/text.h"
#include "engine/load/pipes/pipes.h"
#include "engine/load/store/reach.h"
#include "engine/refresh/verify.h"
#include "engine/schedule/scheduler.h"
#include "engine/schedule/tasks/tasks.h"
#include "engine/session/alerts/alerts.h"
#include "engine/session/alerts/rules.h"
#include "engine/session/backup.h"
#include "engine/session/iceberg/tables.h"
#include "engine/session/iceberg/volumes.h"
#include "engine/session/loading/pipe_functions.h"
#include "engine/session/scripting/scripting.h"
#include "engine/session/statements/results.h"
#include "engine/session/statements/statements.h"
#include "engine/session/streams/streams.h"
#include "engine/session/tasks/tasks.h"
#include "engine/session/time_travel/clone.h"
#include "engine/session/views/cells.h"
#include "engine/session/views/views.h"

#include "engine/catalog/access.h"
#include <fmt/core.h>

namespace freshet::session::statements {
namespace {

using Arguments = std::vector<plan::Constant>;

plan::Constant wait(Context& context, const Arguments& args)
{
    using namespace std::chrono_literals;
    constexpr std::pair<std::string_view, Duration> units[] = {
        {"DAYS", 24h},   {"HOURS", 1h},         {"MINUTES", 1min},
        {"SECONDS", 1s}, {"MILLISECONDS", 1ms}, {"MICROSECONDS", 1us}};
    constexpr Duration longest = 24h * 3650;
    std::optional<std::int64_t> amount;
    if (!args.empty() && (args[0].type.isInteger() || args[0].type.is(TypeKind::Text)))
        amount =
            views::Arguments(context, {{"SYSTEM$WAIT"}}, {"AMOUNT"}, {args[0]}).integer("AMOUNT");
    const auto* written = args.size() == 2 ? std::get_if<std::string>(&args[1].value) : nullptr;
    const std::string unit = args.size() == 1 ? "SECONDS" : upper(written ? *written : "");
    for (const auto& [name, size] : units) {
        if (!amount || *amount < 0 || *amount > longest / size ||
            (unit != name && unit + "S" != name))
            continue;
        const std::int64_t count = *amount;
        const load::Reach engines; // On a simulated clock, this thread does the engine's own work.
        context.workspace.pipes().catchUp(context.cancellation);
        context.workspace.scheduler().wait(count * size, context.cancellation);
        return {fmt::format("waited {} {}", count, lower(name)), types::text};
    }
    throw SqlError(
        ErrorCode::InvalidValue, "invalid arguments for SYSTEM$WAIT", {},
        "Give a whole amount of up to ten years, and a unit from 'DAYS' to 'MICROSECONDS'.");
}

plan::Constant cancelQuery(Context& context, const Arguments& args)
{
    const auto* id = args.size() == 1 ? std::get_if<std::string>(&args[0].value) : nullptr;
    if (!id)
        throw SqlError(ErrorCode::ArgumentType, "invalid arguments for SYSTEM$CANCEL_QUERY", {},
                       "Give the query id of a refresh, a task or an alert.");
    return {context.workspace.scheduler().cancel(*id) || context.workspace.tasks().cancel(*id) ||
                    context.workspace.alerts().cancel(*id)
                ? fmt::format("query [{}] terminated.", *id)
                : "Identified SQL statement is not currently executing.",
            types::text};
}

// In nanoseconds since 1970.
plan::Constant streamTimestamp(Context& context, const sql::Name& function, const Arguments& args)
{
    const views::Arguments arguments(context, function, {"STREAM_NAME"}, args);
    const std::optional<std::string> name = arguments.text("STREAM_NAME");
    if (!name)
        throw arguments.error("STREAM_NAME", "is required");
    const Instant time = streams::offsetNamed(context, *name, args[0].span)->computedFor;
    return {fmt::format("{}000", time.time_since_epoch().count()), types::text};
}

plan::Constant inTransaction(const SessionState& session, const Arguments& args)
{
    if (!args.empty())
        throw SqlError(ErrorCode::ArgumentCount, "SYSTEM$IN_TRANSACTION takes no arguments");
    return {session.transaction != nullptr, types::boolean};
}

ResultSet verifyAll(Context& context)
{
    struct Checked {
        std::string name;
        std::optional<Instant> dataTimestamp;
        refresh::Verdict verdict;
    };
    std::vector<Checked> tables;
    for (const catalog::ObjectPtr& table :
         context.catalog().liveObjects(catalog::Kind::DynamicTable)) {
        // The differences are rows, which neither grants nor policies would have kept back.
        if (!context.access()->hasRole(catalog::accountAdmin) &&
            !context.access()->holds(catalog::ownership, *table))
            continue;
        const catalog::Progress* progress = context.snapshot()->progress(table->id);
        tables.push_back(
            {context.catalog().qualifiedName(*table),
             progress ? std::optional(progress->dataTimestamp) : std::nullopt,
             refresh::verify(context.store(), context.snapshot(), *table, context.cancellation)});
    }
    return views::tabulate(tables, [](const Checked& table) -> views::Fields {
        constexpr const char* states[] = {"OK", "DIFFERS", "SKIPPED", "ERROR"};
        return {{"NAME", table.name},
                {"STATE", states[static_cast<int>(table.verdict.state)]},
                {"DATA_TIMESTAMP", table.dataTimestamp},
                {"DETAIL", views::nullIfEmpty(table.verdict.detail)},
                {"MISSING_ROWS", table.verdict.missing},
                {"EXTRA_ROWS", table.verdict.extra},
                {"DIFFERENCES", views::nullIfEmpty(join(table.verdict.differences, "\n"))}};
    });
}

} // namespace

plan::Provider::ScalarFunction systemFunction(Context& context, const sql::Name& name)
{
    const std::string text = name.text();
    if (text == "SYSTEM$WAIT")
        return std::bind_front(wait, std::ref(context));
    if (text == "SYSTEM$CANCEL_QUERY")
        return std::bind_front(cancelQuery, std::ref(context));
    if (text == "SYSTEM$IN_TRANSACTION")
        return std::bind_front(inTransaction, std::cref(context.session));
    if (text == "SYSTEM$FRESHET_BACKUP")
        return std::bind_front(backUp, std::ref(context), name);
    if (text == "SYSTEM$FRESHET_SET")
        return std::bind_front(views::changeSetting, std::ref(context), name);
    if (text == "SYSTEM$PIPE_STATUS")
        return std::bind_front(loading::pipeStatus, std::ref(context), name);
    if (text == "SYSTEM$PIPE_FORCE_RESUME")
        return std::bind_front(loading::forceResume, std::ref(context), name);
    if (text == "SYSTEM$GET_ICEBERG_TABLE_INFORMATION")
        return std::bind_front(iceberg::tableInformation, std::ref(context), name);
    if (text == "SYSTEM$VERIFY_EXTERNAL_VOLUME")
        return std::bind_front(iceberg::verifyVolume, std::ref(context), name);
    if (text == "SYSTEM$FRESHET_RECOVER")
        return std::bind_front(time_travel::recover, std::ref(context), name);
    if (text == "LAST_QUERY_ID")
        return std::bind_front(lastQueryId, std::cref(context.session));
    if (text == "SYSTEM$STREAM_HAS_DATA")
        return std::bind_front(streams::hasData, std::ref(context), name);
    if (text == "SYSTEM$STREAM_GET_TABLE_TIMESTAMP")
        return std::bind_front(streamTimestamp, std::ref(context), name);
    for (const auto family :
         {tasks::systemFunction, alerts::scalarFunction, scripting::loggingFunction}) {
        if (auto function = family(context, name))
            return function;
    }
    return {};
}

ResultSet execute(Context& context, const sql::CallProcedure& statement)
{
    const sql::Name& name = statement.call->as<sql::Call>()->name;
    if (name.text() == "SYSTEM$VERIFY_DYNAMIC_TABLES" && statement.call->args.empty())
        return verifyAll(context);
    if (!name.last().starts_with("SYSTEM$"))
        return scripting::callProcedure(context, *statement.call);
    plan::BindContext binding = context.binding();
    const plan::Constant result =
        plan::evaluate(binding, plan::bindExpression(binding, *statement.call));
    return {{{name.last(), result.type}}, {{result.value}}};
}

} // namespace freshet::session::statements
