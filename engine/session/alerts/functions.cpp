// The functions that send a message, and those that tell an alert about its run.
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/history/history.h"
#include "engine/history/notification_log.h"
#include "engine/schedule/scheduler.h"
#include "engine/session/alerts/firing.h"
#include "engine/session/alerts/rules.h"
#include "engine/session/function_table.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::alerts {
namespace {

using plan::Constant;
using Constants = std::vector<Constant>;
using Pairs = std::map<std::string, std::string>;

// The members of '{"key": value}', or of each such text in an array.
Pairs pairsOf(const Constant& argument, const char* hint)
{
    const auto refuse = [&](const char* problem) {
        throw SqlError(ErrorCode::InvalidValue, problem, argument.span, hint);
    };
    const auto* given = std::get_if<std::string>(&argument.value);
    if (!given)
        refuse(isNull(argument.value) ? "this argument is NULL" : "this argument is not text");
    std::vector<std::string> texts;
    if (!argument.type.isSemiStructured())
        texts.push_back(*given);
    else if (json::kindOf(*given) != json::Kind::Array)
        texts.push_back(json::toText(*given));
    else
        std::ranges::transform(json::elements(*given), std::back_inserter(texts), json::toText);
    Pairs pairs;
    for (const std::string& text : texts) {
        const auto object = trimmed(text).starts_with('{') ? json::parse(text) : std::nullopt;
        if (!object)
            refuse("this argument is not a JSON object");
        for (const json::Member& member : json::members(*object)) {
            if (!pairs.emplace(member.key, json::toText(member.value)).second)
                refuse("this array names one thing twice");
        }
    }
    if (pairs.empty())
        refuse("this argument is empty, or was made of a NULL");
    return pairs;
}

catalog::ObjectPtr recipient(const Context& context, const std::string& name, Span span)
{
    catalog::ObjectPtr found =
        context.resolver().require(sql::parseName(name, span), catalog::Kind::Integration);
    context.require("USAGE", *found, span);
    const auto& integration = std::get<catalog::Integration>(found->detail);
    if (integration.category != "NOTIFICATION" || !integration.enabled) {
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("Integration '{}' is not {}", found->name,
                                   integration.enabled ? "a notification integration" : "enabled"),
                       span);
    }
    return found;
}

void postMessage(Context& context, const catalog::Object& integration, const std::string& text,
                 Span span)
{
    history::NotificationLog& log = context.workspace.history().notifications();
    const std::string info = json::fromFields({{"query_id", json::fromText(context.queryId)}});
    if (!log.post(integration, {history::MessageSource::StoredProcedure, info, text})) {
        throw SqlError(ErrorCode::Storage, "the message cannot be written to the history file", {},
                       "The workspace's log gives the cause.");
    }
    if (const std::string obstacle = log.obstacle(integration); !obstacle.empty()) {
        context.notice(span, fmt::format("the message for {} is only recorded: {}",
                                         integration.name, obstacle));
    } else if (!context.workspace.scheduler().isEnabled()) {
        context.notice(span, "the message waits until the workspace is open with its scheduler");
    }
}

Constant sendNotification(Context& context, const sql::Name& name, const Constants& args)
{
    if (args.size() != 2) {
        throw SqlError(ErrorCode::ArgumentCount, "wrong number of arguments for " + name.text(), {},
                       "Give a message and an integration, or an array of either.");
    }
    const char* hint = "Make it with SNOWFLAKE.NOTIFICATION.TEXT_PLAIN or APPLICATION_JSON.";
    const Pairs forms = pairsOf(args[0], hint);
    const std::string* text = nullptr;
    std::size_t known = 0;
    for (const char* type : {"text/html", "application/json", "text/plain"}) { // The best last.
        if (const auto form = forms.find(type); form != forms.end()) {
            text = &form->second;
            ++known;
        }
    }
    if (!text || known < forms.size())
        throw SqlError(ErrorCode::InvalidValue, "unknown type of message", args[0].span, hint);
    std::vector<catalog::ObjectPtr> integrations;
    for (const auto& named : pairsOf(args[1], "Make it with SNOWFLAKE.NOTIFICATION.INTEGRATION."))
        integrations.push_back(recipient(context, named.first, args[1].span));
    for (const catalog::ObjectPtr& integration : integrations)
        postMessage(context, *integration, *text, name.span);
    return {"Enqueued notifications", types::text};
}

Constant sendEmail(Context& context, const sql::Name& name, const Constants& args)
{
    const views::Arguments given(
        context, name, {"INTEGRATION_NAME", "RECIPIENTS", "SUBJECT", "CONTENT", "MIME_TYPE"}, args);
    const auto named = given.text("INTEGRATION_NAME");
    const catalog::ObjectPtr integration = named ? recipient(context, *named, name.span) : nullptr;
    if (!integration || integration->as<catalog::Integration>()->type != "EMAIL")
        throw given.error("INTEGRATION_NAME", "must name an integration with TYPE = EMAIL");
    postMessage(context, *integration,
                fmt::format("To: {}\nSubject: {}\n\n{}", given.text("RECIPIENTS").value_or(""),
                            given.text("SUBJECT").value_or(""), given.text("CONTENT").value_or("")),
                name.span);
    return {true, types::boolean};
}

// Outside an alert its times are now, so that a condition can be tried by hand.
Constant aboutRun(Context& context, const sql::Name& name, const Constants& args)
{
    const bool config = name.last() == "SYSTEM$GET_ALERT_CONFIG";
    const views::Arguments given(
        context, name, config ? std::vector<std::string>{"PATH"} : std::vector<std::string>(),
        args);
    if (!context.session.alert)
        context.notice(name.span, name.last() + " is meant for an alert's condition or action");
    const Firing run =
        context.session.alert ? *context.session.alert : Firing{context.now, context.now};
    views::Cell cell;
    if (name.last() == "SCHEDULED_TIME") {
        cell = run.scheduled;
    } else if (name.last() == "LAST_SUCCESSFUL_SCHEDULED_TIME") {
        cell = run.lastSuccess;
    } else if (!config) {
        cell = views::nullIfEmpty(run.conditionQueryId);
    } else if (!run.config.empty()) {
        const auto path = given.text("PATH");
        if (const auto part = path ? json::atPath(run.config, *path) : std::string_view(run.config))
            cell = json::toText(*part);
    }
    return {cell.value, cell.type};
}

} // namespace

plan::Provider::ScalarFunction scalarFunction(Context& context, const sql::Name& name)
{
    constexpr NamedFunction functions[] = {
        {"SYSTEM$SEND_SNOWFLAKE_NOTIFICATION", sendNotification, acts},
        {"SYSTEM$SEND_EMAIL", sendEmail, acts},
        {"SYSTEM$GET_ALERT_CONFIG", aboutRun},
        {"SNOWFLAKE.ALERT.SCHEDULED_TIME", aboutRun},
        {"SNOWFLAKE.ALERT.LAST_SUCCESSFUL_SCHEDULED_TIME", aboutRun},
        {"SNOWFLAKE.ALERT.GET_CONDITION_QUERY_UUID", aboutRun}};
    return functionAmong(functions, context, name);
}

} // namespace freshet::session::alerts
