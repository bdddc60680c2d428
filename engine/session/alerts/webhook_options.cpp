// The options of a webhook integration, and the options that name an integration to send to.
#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/schedule/notify/webhook.h"
#include "engine/session/alerts/rules.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/sql/option_text.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::alerts {
namespace {

using catalog::Integration;
using catalog::Webhook;
using Form = sql::Option::Form;

// No error repeats an address or a header, either of which may hold a token.
std::string urlOf(const sql::Option& option)
{
    if (const std::string fault = schedule::faultOfUrl(option.value); !fault.empty())
        throw SqlError(ErrorCode::InvalidValue, "invalid WEBHOOK_URL: " + fault, option.valueSpan);
    return option.value;
}

decltype(Webhook::headers) headersOf(const sql::Option& option)
{
    const auto isNameCharacter = [](char c) {
        return isLetter(c) || isDigit(c) || c == '-' || c == '_';
    };
    const auto refuse = [](Span span) {
        throw SqlError(ErrorCode::InvalidValue, "invalid WEBHOOK_HEADERS", span,
                       "Write ('Content-Type' = 'application/json'), with no line breaks.");
    };
    if (option.form != Form::List)
        refuse(option.valueSpan);
    decltype(Webhook::headers) headers;
    for (const sql::Option& item : option.items) {
        if (item.name.empty() || !std::ranges::all_of(item.name, isNameCharacter) ||
            item.value.find_first_of("\r\n") != std::string::npos)
            refuse(item.span);
        headers.emplace_back(item.name, item.value);
    }
    return headers;
}

void checkWebhook(const Webhook& webhook, Span span)
{
    const auto refuse = [&](const char* message, const char* hint = "") {
        throw SqlError(ErrorCode::InvalidProperty, message, span, hint);
    };
    if (webhook.url.empty())
        refuse("Missing option(s): WEBHOOK_URL");
    if (!webhook.bodyTemplate.empty() && schedule::contentTypeOf(webhook).empty()) {
        refuse("WEBHOOK_BODY_TEMPLATE needs a Content-Type header",
               "Add WEBHOOK_HEADERS = ('Content-Type' = 'application/json').");
    }
    std::string all = webhook.url + " " + webhook.bodyTemplate;
    for (const auto& header : webhook.headers)
        all += " " + header.second;
    if (webhook.secret == ObjectId{} && all.find(schedule::secretPlaceholder) != std::string::npos)
        refuse("SNOWFLAKE_WEBHOOK_SECRET is used, but there is no WEBHOOK_SECRET");
}

} // namespace

definitions::Change takeWebhookOptions(Context& context, definitions::OptionReader& reader)
{
    std::vector<definitions::Change> changes;
    std::optional<sql::Option> given;
    const auto take = [&]<typename Field>(const char* name, Field Webhook::*field, auto read) {
        if (const sql::Option* option = reader.take(name)) {
            const Field value = option->form == Form::None ? Field() : read(*option);
            changes.emplace_back([=](catalog::Object& object) {
                std::get<Integration>(object.detail).webhook.*field = value;
            });
            given = *option;
        }
    };
    take("WEBHOOK_HEADERS", &Webhook::headers, headersOf);
    take("WEBHOOK_SECRET", &Webhook::secret, [&](const sql::Option& option) {
        const catalog::ObjectPtr secret = context.resolver().require(
            sql::parseName(option.value, option.valueSpan), catalog::Kind::Secret);
        if (!context.access()->holds("READ", *secret))
            context.require(catalog::usage, *secret, option.valueSpan);
        return secret->id;
    });
    take("WEBHOOK_BODY_TEMPLATE", &Webhook::bodyTemplate, definitions::textOf);
    take("WEBHOOK_URL", &Webhook::url, urlOf);
    for (const auto& [name, field] :
         {std::pair{"NOTIFY_ON_REFRESH_FAILURE", &Integration::onRefreshFailure},
          {"NOTIFY_ON_LAG", &Integration::onLag}}) {
        definitions::takeField(reader, changes, name, field, definitions::booleanOf);
        if (const sql::Option* option = reader.take(name))
            given = *option;
    }
    changes.emplace_back([given](const catalog::Object& object) {
        const auto& integration = std::get<Integration>(object.detail);
        if (integration.type == "WEBHOOK") {
            checkWebhook(integration.webhook, given ? given->span : Span());
        } else if (given) {
            throw SqlError(ErrorCode::InvalidProperty, given->name + " is for TYPE = WEBHOOK",
                           given->span);
        }
    });
    return definitions::inTurn(std::move(changes));
}

sql::Options webhookOptions(const catalog::Catalog& catalog, const Integration& integration)
{
    if (integration.type != "WEBHOOK")
        return {};
    const Webhook& webhook = integration.webhook;
    sql::Options options{{"WEBHOOK_URL", Form::Text, webhook.url}};
    if (const catalog::ObjectPtr secret = catalog.get(webhook.secret)) {
        options.push_back(
            {"WEBHOOK_SECRET", Form::Word, definitions::qualifiedSqlName(catalog.path(*secret))});
    }
    if (!webhook.bodyTemplate.empty())
        options.push_back({"WEBHOOK_BODY_TEMPLATE", Form::Text, webhook.bodyTemplate});
    std::vector<std::string> headers;
    headers.reserve(webhook.headers.size());
    for (const auto& [name, value] : webhook.headers)
        headers.push_back(quoteText(name) + " = " + quoteText(value));
    if (const std::string list = join(headers, ", "); !list.empty())
        options.push_back({"WEBHOOK_HEADERS", Form::List, list, {}, {}, {{"", Form::Word, list}}});
    if (integration.onRefreshFailure)
        options.push_back({"NOTIFY_ON_REFRESH_FAILURE", Form::Word, "TRUE"});
    if (integration.onLag)
        options.push_back({"NOTIFY_ON_LAG", Form::Word, "TRUE"});
    return options;
}

std::string outboundIntegration(Context& context, const sql::Option& option)
{
    const catalog::ObjectPtr found = context.resolver().require(
        sql::parseName(option.value, option.valueSpan), catalog::Kind::Integration);
    context.require("USAGE", *found, option.valueSpan);
    const auto& integration = std::get<Integration>(found->detail);
    const sql::Options kept = sql::parseOptions(integration.options);
    const sql::Option* direction = sql::findOption(kept, "DIRECTION");
    if (integration.type == "WEBHOOK") {
        context.notice(option.span,
                       fmt::format("Snowflake would refuse a webhook as {}", option.name));
    } else if (integration.type == "QUEUE" && direction && direction->value == "OUTBOUND") {
        context.notice(option.span, "Freshet reaches no cloud queue: the messages will only be "
                                    "recorded, in NOTIFICATION_HISTORY");
    } else {
        definitions::refuseValue(option, "It must be a webhook, or a notification integration with "
                                         "TYPE = QUEUE and DIRECTION = OUTBOUND.");
    }
    return found->name;
}

} // namespace freshet::session::alerts
