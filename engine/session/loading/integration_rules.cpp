// CREATE, ALTER, SHOW and DESCRIBE of storage and notification integrations.
#include "engine/base/text.h"
#include "engine/load/stages/url.h"
#include "engine/session/alerts/rules.h"
#include "engine/session/iceberg/volumes.h"
#include "engine/session/loading/rules.h"
#include "engine/sql/option_text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::loading {
namespace {

using namespace definitions;
using catalog::Integration;
using catalog::Object;
using Form = sql::Option::Form;
using Names = std::vector<std::string>;

constexpr std::string_view types[] = {"EXTERNAL_STAGE", "QUEUE", "EMAIL", "WEBHOOK"};
constexpr const char* catalogType = "CATALOG"; // No option names it.
constexpr const char* allowedName = "STORAGE_ALLOWED_LOCATIONS";
constexpr const char* blockedName = "STORAGE_BLOCKED_LOCATIONS";

std::string typeOf(const sql::Option& option)
{
    return std::string(types[choiceOf(option, types)]);
}

Names locationsOf(const sql::Option& option)
{
    if (option.form != Form::List)
        refuseValue(option, "Write URLs in parentheses, as in ('s3://lake/in/').");
    Names urls;
    for (const sql::Option& item : option.items) {
        const bool any = item.value == "*" && option.name == allowedName;
        urls.push_back(any ? item.value : load::parseUrl(item.value, item.span).text());
    }
    return urls;
}

// The options that only a cloud acts on, which are kept to be shown.
sql::Options takeCloudOptions(Context& context, OptionReader& reader, bool storage)
{
    const auto take = [&](OptionReader::Names names) {
        sql::Options taken;
        for (const std::string_view name : names) {
            if (const sql::Option* option = reader.take(name))
                taken.push_back(*option);
        }
        return taken;
    };
    sql::Options taken =
        storage ? take({"STORAGE_AWS_ROLE_ARN", "AZURE_TENANT_ID", "STORAGE_AWS_EXTERNAL_ID",
                        "STORAGE_AWS_OBJECT_ACL", "USE_PRIVATELINK_ENDPOINT"})
                : take({"AWS_SNS_TOPIC_ARN", "AWS_SNS_ROLE_ARN", "AZURE_STORAGE_QUEUE_PRIMARY_URI",
                        "AZURE_EVENT_GRID_TOPIC_ENDPOINT", "GCP_PUBSUB_SUBSCRIPTION_NAME",
                        "GCP_PUBSUB_TOPIC_NAME", "ALLOWED_RECIPIENTS", "DEFAULT_RECIPIENTS",
                        "DEFAULT_SUBJECT"});
    for (const sql::Option& option : taken) {
        context.notice(option.span,
                       fmt::format("{} has no effect: {}", option.name,
                                   storage ? "Freshet reaches a bucket with this machine's own keys"
                                           : "Freshet reaches no cloud queue, and sends no mail"));
    }
    return taken;
}

void checkWhole(const Integration& integration, Span span)
{
    const auto require = [&](bool given, std::string_view name) {
        if (!given) {
            throw SqlError(ErrorCode::InvalidProperty, fmt::format("Missing option(s): {}", name),
                           span);
        }
    };
    if (integration.category == "CATALOG")
        return require(integration.type == catalogType, "CATALOG_SOURCE");
    require(!integration.type.empty() && integration.type != catalogType, "TYPE");
    const bool storage = integration.type == types[0];
    if (integration.category != (storage ? "STORAGE" : "NOTIFICATION")) {
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("TYPE = {} is for a {} INTEGRATION", integration.type,
                                   storage ? "STORAGE" : "NOTIFICATION"),
                       span);
    }
    require(!storage || !integration.allowedLocations.empty(), allowedName);
    const sql::Options kept = sql::parseOptions(integration.options);
    for (const sql::Option& option : kept) {
        if (option.name.starts_with(storage ? "AWS_SNS" : "STORAGE_")) {
            throw SqlError(ErrorCode::InvalidProperty,
                           fmt::format("invalid property '{}' for a {} integration", option.name,
                                       lower(integration.category)),
                           span);
        }
    }
    require(!storage || sql::findOption(kept, "STORAGE_PROVIDER"), "STORAGE_PROVIDER");
}

Change readIntegrationOptions(Context& context, OptionReader& reader, Occasion occasion)
{
    std::vector<Change> changes;
    sql::Options kept;
    const auto keepChoice = [&](const char* name, OptionReader::Names choices) {
        if (const auto chosen = reader.choice(name, choices))
            kept.push_back({name, Form::Text, std::string(choices.begin()[*chosen])});
    };
    const sql::Option* type = occasion == Occasion::Create ? reader.take("TYPE") : nullptr;
    if (type) {
        takeField(reader, changes, "TYPE", &Integration::type, typeOf);
        keepChoice("STORAGE_PROVIDER", {"S3", "S3GOV", "S3CHINA", "GCS", "AZURE"});
        keepChoice("NOTIFICATION_PROVIDER",
                   {"AWS_SNS", "AZURE_EVENT_GRID", "AZURE_STORAGE_QUEUE", "GCP_PUBSUB"});
        keepChoice("DIRECTION", {"OUTBOUND", "INBOUND"});
    } else if (occasion == Occasion::Create) {
        kept = iceberg::takeCatalogOptions(reader);
        if (kept.empty())
            throw SqlError(ErrorCode::InvalidProperty, "Missing option(s): TYPE", {},
                           "A catalog integration takes CATALOG_SOURCE instead.");
        changes.emplace_back(
            [](Object& object) { std::get<Integration>(object.detail).type = catalogType; });
    }
    takeField(reader, changes, "ENABLED", &Integration::enabled, booleanOf);
    takeField(reader, changes, allowedName, &Integration::allowedLocations, locationsOf);
    takeField(reader, changes, blockedName, &Integration::blockedLocations, locationsOf);
    for (const bool storage : {true, false})
        std::ranges::move(takeCloudOptions(context, reader, storage), std::back_inserter(kept));
    changes.emplace_back([kept, span = type ? type->span : Span()](Object& object) {
        auto& integration = std::get<Integration>(object.detail);
        integration.options =
            sql::optionsText(sql::overlaid(sql::parseOptions(integration.options), kept));
        checkWhole(integration, span);
    });
    changes.push_back(alerts::takeWebhookOptions(context, reader));
    return inTurn(std::move(changes));
}

Record integrationRecord(const Context&, const Object& object)
{
    const auto& integration = std::get<Integration>(object.detail);
    const sql::Options kept = sql::parseOptions(integration.options);
    const sql::Option* provider = sql::findOption(kept, "NOTIFICATION_PROVIDER");
    return {{"name", object.name},
            {"type", integration.type + (provider ? " - " + provider->value : "")},
            {"category", integration.category},
            trueFalse("enabled", integration.enabled),
            orNull("comment", object.comment),
            {"created_on", object.createdOn}};
}

sql::Options shownOptions(const catalog::Catalog& catalog, const Integration& integration)
{
    return sql::overlaid(sql::parseOptions(integration.options),
                         alerts::webhookOptions(catalog, integration));
}

ResultSet describeIntegration(Context& context, const Object& object)
{
    const auto& integration = std::get<Integration>(object.detail);
    std::vector<Record> records;
    const auto add = [&](std::string_view name, std::string_view type, const std::string& value,
                         std::string_view initial = {}) {
        records.push_back({{"property", name},
                           {"property_type", type},
                           {"property_value", value},
                           {"property_default", initial}});
    };
    add("ENABLED", "Boolean", integration.enabled ? "true" : "false", "true");
    if (integration.category == "STORAGE") {
        add(allowedName, "List", join(integration.allowedLocations, ","), "[]");
        add(blockedName, "List", join(integration.blockedLocations, ","), "[]");
    }
    for (const sql::Option& option : shownOptions(context.catalog(), integration))
        add(option.name, option.form == Form::List ? "List" : "String", option.value);
    add("COMMENT", "String", object.comment);
    return tabulate(records.front(), records);
}

std::string integrationDdl(const catalog::Catalog& catalog, const Object& object,
                           const std::string& common)
{
    const auto& integration = std::get<Integration>(object.detail);
    const std::string options = sql::optionsText(shownOptions(catalog, integration));
    const auto list = [](const char* name, Names urls) {
        std::ranges::transform(urls, urls.begin(), quoteText);
        return urls.empty() ? "" : fmt::format(" {} = ({})", name, join(urls, ", "));
    };
    return fmt::format("{} ENABLED = {}{}{}{}{}{}",
                       integration.type == catalogType ? "" : " TYPE = " + integration.type,
                       integration.enabled ? "TRUE" : "FALSE", options.empty() ? "" : " ", options,
                       list(allowedName, integration.allowedLocations),
                       list(blockedName, integration.blockedLocations), common);
}

} // namespace

const KindRules integrationRules{
    readIntegrationOptions, integrationRecord, describeIntegration, integrationDdl, {"USAGE"}};

} // namespace freshet::session::loading
