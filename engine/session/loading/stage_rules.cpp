// CREATE, ALTER, SHOW and DESCRIBE of stages.
#include "engine/base/text.h"
#include "engine/base/value_text.h"
#include "engine/load/stages/allowance.h"
#include "engine/load/stages/directory.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/loading/handlers.h"
#include "engine/session/loading/rules.h"
#include "engine/sql/option_text.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

namespace freshet::session::loading {
namespace {

using namespace definitions;
using catalog::Object;
using catalog::Stage;
using Changes = std::vector<Change>;
using Form = sql::Option::Form;

const sql::Options& itemsOf(const sql::Option& option, const std::string& example)
{
    if (option.form != Form::List && option.form != Form::None) {
        throw SqlError(ErrorCode::InvalidValue,
                       fmt::format("invalid value for parameter '{}'", option.name),
                       option.valueSpan, fmt::format("Write {} = ({}).", option.name, example));
    }
    return option.items;
}

void takeDirectory(Context& context, OptionReader& stage, Changes& changes)
{
    const sql::Option* option = stage.take("DIRECTORY");
    if (!option)
        return;
    OptionReader reader(context, itemsOf(*option, "ENABLE = TRUE"), "DIRECTORY");
    if (option->form == Form::None)
        changes.emplace_back([](Object& held) { std::get<Stage>(held.detail).directory = false; });
    takeField(reader, changes, "ENABLE", &Stage::directory, booleanOf);
    takeField(reader, changes, "AUTO_REFRESH", &Stage::autoRefresh, booleanOf);
    takeField(reader, changes, "REFRESH_ON_CREATE", &Stage::refreshOnCreate, booleanOf);
    reader.inert({"NOTIFICATION_INTEGRATION", "AWS_SNS_TOPIC"}, "Freshet lists the files itself");
    reader.finish();
}

void takeEncryption(Context& context, OptionReader& stage)
{
    const sql::Option* option = stage.take("ENCRYPTION");
    if (!option)
        return;
    const sql::Options& items = itemsOf(*option, "TYPE = 'NONE'");
    if (sql::findOption(items, "MASTER_KEY")) {
        throw SqlError(ErrorCode::Unsupported, "Freshet does not support client-side encryption",
                       option->span, "Decrypt the files first.");
    }
    context.notice(option->span, "ENCRYPTION has no effect: Freshet does not encrypt files");
}

// An integration and credentials exclude each other, so setting one removes the other.
void takeAccess(Context& context, OptionReader& reader, Changes& changes)
{
    const sql::Option* integration = reader.take("STORAGE_INTEGRATION");
    const sql::Option* credentials = reader.take("CREDENTIALS");
    if (integration && credentials) {
        throw SqlError(ErrorCode::InvalidProperty,
                       "STORAGE_INTEGRATION and CREDENTIALS exclude each other", credentials->span,
                       "Keep one of them.");
    }
    if (integration || credentials) {
        changes.emplace_back([](Object& object) {
            auto& stage = std::get<Stage>(object.detail);
            stage.integration = stage.credentials = {};
        });
    }
    takeField(reader, changes, "STORAGE_INTEGRATION", &Stage::integration,
              [&](const sql::Option& option) {
                  const sql::Name name = sql::parseName(option.value, option.valueSpan);
                  return context.resolver().require(name, catalog::Kind::Integration)->id;
              });
    takeField(reader, changes, "CREDENTIALS", &Stage::credentials, [&](const sql::Option& option) {
        if (const sql::Option* role = sql::findOption(option.items, "AWS_ROLE"))
            context.notice(role->span, "AWS_ROLE has no effect: Freshet assumes no role");
        return context.workspace.stages().keepCredentials(option);
    });
}

void checkWhole(const catalog::Catalog& catalog, const Stage& stage, Span span)
{
    const bool reaches = stage.integration != ObjectId{} || stage.credentials != ObjectId{} ||
                         !stage.endpoint.empty();
    if (stage.url.empty() && reaches) {
        throw SqlError(ErrorCode::InvalidProperty, "Missing option(s): URL", span,
                       "STORAGE_INTEGRATION, CREDENTIALS and ENDPOINT are for an external stage.");
    }
    if (stage.url.starts_with("s3compat:") && stage.endpoint.empty())
        throw SqlError(ErrorCode::InvalidProperty, "Missing option(s): ENDPOINT", span);
    if (const catalog::ObjectPtr integration = catalog.get(stage.integration))
        load::requireAllowed(*integration, load::parseUrl(stage.url), span);
}

Change readStageOptions(Context& context, OptionReader& reader, Occasion occasion)
{
    Changes changes;
    const sql::Option* url = reader.take("URL");
    if (url && occasion == Occasion::Alter) {
        changes.emplace_back([url = *url](const Object& object) {
            if (object.as<Stage>()->url.empty() || url.form == Form::None) {
                throw SqlError(ErrorCode::InvalidProperty,
                               "a stage cannot change between internal and external", url.span,
                               "Create another stage.");
            }
        });
    }
    takeField(reader, changes, "URL", &Stage::url, [](const sql::Option& option) {
        return load::reachableUrl(option.value, option.valueSpan).text();
    });
    takeField(reader, changes, "ENDPOINT", &Stage::endpoint, textOf);
    takeAccess(context, reader, changes);
    takeEncryption(context, reader);
    takeDirectory(context, reader, changes);
    changes.push_back(takeStageDefaults(context, reader, ""));
    reader.inert({"USE_PRIVATELINK_ENDPOINT", "AWS_ACCESS_POINT_ARN"});
    if (url || occasion == Occasion::Create || reader.take("STORAGE_INTEGRATION") ||
        reader.take("CREDENTIALS") || reader.take("ENDPOINT")) {
        changes.emplace_back(
            [&context, span = url ? url->valueSpan : Span()](const Object& object) {
                checkWhole(context.catalog(), *object.as<Stage>(), span);
            });
    }
    // A directory table is refreshed later, outside any session.
    changes.emplace_back([&context, span = url ? url->valueSpan : Span()](const Object& object) {
        if (context.session.remote && object.as<Stage>()->directory) {
            const auto stage = std::make_shared<const Object>(object);
            requireReach(context.workspace.stages().resolve(context.catalog(), stage), span);
        }
    });
    return inTurn(std::move(changes));
}

void settleStage(Context& context, const catalog::ObjectPtr& object, Occasion occasion)
{
    const auto& stage = std::get<Stage>(object->detail);
    if (!stage.directory)
        return;
    const load::Directory directory(context.store(), context.workspace.stages(), object,
                                    context.cancellation);
    directory.create();
    if (occasion == Occasion::Alter || !stage.refreshOnCreate)
        return;
    try {
        for (const load::Directory::Change& change : directory.refresh("")) {
            if (!change.error.empty())
                context.notice({}, "The directory table lacks a file: " + change.error);
        }
    } catch (const SqlError& error) {
        context.notice({},
                       "The stage was created, but its directory table is empty: " + error.message);
    }
}

std::string integrationOf(const catalog::Catalog& catalog, const Stage& stage)
{
    const catalog::ObjectPtr integration = catalog.get(stage.integration);
    return integration ? integration->name : "";
}

std::string cloudOf(const Stage& stage)
{
    return stage.url.starts_with("s3")      ? "AWS"
           : stage.url.starts_with("gcs")   ? "GCP"
           : stage.url.starts_with("azure") ? "AZURE"
                                            : "";
}

Record stageRecord(const Context& context, const Object& object)
{
    const auto& stage = std::get<Stage>(object.detail);
    const Place place(context.catalog(), object);
    return {{"created_on", object.createdOn},
            {"name", object.name},
            {"database_name", place.database},
            {"schema_name", place.schema},
            {"url", stage.url},
            yesNo("has_credentials", stage.credentials != ObjectId{}),
            yesNo("has_encryption_key", false),
            {"owner", object.owner},
            {"comment", object.comment},
            orNull("region"),
            {"type", std::string(stage.url.empty() ? "INTERNAL" : "EXTERNAL") +
                         (object.session == catalog::SessionId{} ? "" : " TEMPORARY")},
            orNull("cloud", cloudOf(stage)),
            orNull("notification_channel"),
            orNull("storage_integration", integrationOf(context.catalog(), stage)),
            orNull("endpoint", stage.endpoint),
            {"owner_role_type", "ROLE"},
            yesNo("directory_enabled", stage.directory)};
}

ResultSet describeStage(Context& context, const Object& object)
{
    const auto& stage = std::get<Stage>(object.detail);
    std::vector<Record> records = describeDefaults(context, stage.defaults);
    const auto addText = [&](const char* parent, const char* name, const std::string& value) {
        if (!value.empty())
            records.push_back(stageProperty(parent, name, "String", value));
    };
    const auto addFlag = [&](const char* name, bool value) {
        records.push_back(
            stageProperty("DIRECTORY", name, "Boolean", value ? "true" : "false", "false"));
    };
    records.push_back(stageProperty("STAGE_LOCATION", "URL", "String",
                                    stage.url.empty() ? "" : "[\"" + stage.url + "\"]"));
    addText("STAGE_LOCATION", "ENDPOINT", stage.endpoint);
    addText("STAGE_INTEGRATION", "STORAGE_INTEGRATION", integrationOf(context.catalog(), stage));
    if (stage.refreshedOn) {
        const views::Cell time(*stage.refreshedOn);
        records.push_back(stageProperty(
            "DIRECTORY", "LAST_REFRESHED_ON", "Timestamp",
            displayText(time.value, time.type, context.session.environment.settings)));
    }
    addFlag("ENABLE", stage.directory);
    addFlag("AUTO_REFRESH", stage.autoRefresh);
    return tabulate(records.front(), records);
}

std::string stageDdl(const catalog::Catalog& catalog, const Object& object,
                     const std::string& common)
{
    const auto& stage = std::get<Stage>(object.detail);
    std::string text = stage.url.empty() ? "" : " url = " + quoteText(stage.url);
    if (!stage.endpoint.empty())
        text += " endpoint = " + quoteText(stage.endpoint);
    if (const std::string integration = integrationOf(catalog, stage); !integration.empty())
        text += " storage_integration = " + sqlName(integration);
    if (stage.credentials != ObjectId{})
        text += " /* its credentials are not shown */";
    if (stage.directory) {
        text += fmt::format(" directory = (enable = true{}{})",
                            stage.autoRefresh ? " auto_refresh = true" : "",
                            stage.refreshOnCreate ? "" : " refresh_on_create = false");
    }
    return text + defaultsText(stage.defaults, "") + common;
}

} // namespace

const KindRules stageRules{readStageOptions,           stageRecord, describeStage, stageDdl,
                           {"READ", "USAGE", "WRITE"}, settleStage};

} // namespace freshet::session::loading
