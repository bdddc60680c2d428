#include "engine/base/text.h"
#include "engine/load/pipes/pipes.h"
#include "engine/load/store/reach.h"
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
#include "engine/session/views/views.h"
#include "engine/sql/lexer.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::statements {
namespace {

using Arguments = std::vector<plan::Constant>;

plan::Constant wait(Context& context, const sql::Name& function, const Arguments& args)
{
    using namespace std::chrono_literals;
    constexpr std::pair<std::string_view, Duration> units[] = {
        {"DAYS", 24h},   {"HOURS", 1h},         {"MINUTES", 1min},
        {"SECONDS", 1s}, {"MILLISECONDS", 1ms}, {"MICROSECONDS", 1us}};
    constexpr Duration longest = 24h * 3650;
    std::optional<std::int64_t> amount;
    if (!args.empty() && (args[0].type.isInteger() || args[0].type.is(TypeKind::Text)))
        amount = views::Arguments(context, function, {"AMOUNT"}, {args[0]}).integer("AMOUNT");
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

plan::Constant cancelQuery(Context& context, const sql::Name&, const Arguments& args)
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

plan::Constant earlierQueryId(Context& context, const sql::Name&, const Arguments& args)
{
    return lastQueryId(context.session, args);
}

plan::Constant inTransaction(Context& context, const sql::Name&, const Arguments& args)
{
    if (!args.empty())
        throw SqlError(ErrorCode::ArgumentCount, "SYSTEM$IN_TRANSACTION takes no arguments");
    return {context.session.transaction != nullptr, types::boolean};
}

// These functions run once, while their statement is bound. That matters for those that act.
void checkAction(Context& context, const sql::Name& name)
{
    constexpr std::string_view acting[] = {"SYSTEM$CANCEL_",
                                           "SYSTEM$FRESHET_",
                                           "SYSTEM$LOG",
                                           "SYSTEM$PIPE_FORCE_",
                                           "SYSTEM$SEND_",
                                           "SYSTEM$SET_RETURN_",
                                           "SYSTEM$TASK_DEPENDENTS_",
                                           "SYSTEM$USER_TASK_CANCEL_",
                                           "SYSTEM$WAIT"};
    if (std::ranges::none_of(acting, [&](auto start) { return name.last().starts_with(start); }))
        return;
    const std::string type = sql::summarize(context.text).type;
    if (type == "EXPLAIN" || (type.starts_with("CREATE_") && type != "CREATE_TABLE")) {
        throw SqlError(ErrorCode::Unsupported,
                       name.last() + " acts at once, so it cannot be in a definition or EXPLAIN",
                       name.span, "CALL it from a procedure or a task.");
    }
    const auto isCondition = [](const sql::Token& token) {
        return token.kind == sql::TokenKind::Word &&
               (token.text == "WHERE" || token.text == "HAVING" || token.text == "CASE" ||
                token.text == "IFF");
    };
    if (type != "CALL" && std::ranges::any_of(sql::tokenize(context.text), isCondition)) {
        context.notice(name.span, name.last() + " runs once, whatever conditions surround it. "
                                                "Use IF in a block to make it depend on one");
    }
}

} // namespace

plan::Provider::ScalarFunction systemFunction(Context& context, const sql::Name& name)
{
    checkAction(context, name);
    using Function = plan::Constant (*)(Context&, const sql::Name&, const Arguments&);
    constexpr std::pair<std::string_view, Function> functions[] = {
        {"LAST_QUERY_ID", earlierQueryId},
        {"SYSTEM$CANCEL_QUERY", cancelQuery},
        {"SYSTEM$FRESHET_BACKUP", backUp},
        {"SYSTEM$FRESHET_RECOVER", time_travel::recover},
        {"SYSTEM$FRESHET_SET", views::changeSetting},
        {"SYSTEM$GET_ICEBERG_TABLE_INFORMATION", iceberg::tableInformation},
        {"SYSTEM$IN_TRANSACTION", inTransaction},
        {"SYSTEM$PIPE_FORCE_RESUME", loading::forceResume},
        {"SYSTEM$PIPE_STATUS", loading::pipeStatus},
        {"SYSTEM$STREAM_GET_TABLE_TIMESTAMP", streamTimestamp},
        {"SYSTEM$STREAM_HAS_DATA", streams::hasData},
        {"SYSTEM$VERIFY_EXTERNAL_VOLUME", iceberg::verifyVolume},
        {"SYSTEM$WAIT", wait}};
    const std::string text = name.text();
    for (const auto& [known, function] : functions) {
        if (text == known)
            return std::bind_front(function, std::ref(context), name);
    }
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
