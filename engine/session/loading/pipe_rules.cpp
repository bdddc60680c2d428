// The options of a pipe, and SHOW, DESCRIBE and GET_DDL of it.
#include "engine/base/text.h"
#include "engine/load/pipes/pipes.h"
#include "engine/session/alerts/rules.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/loading/pipe_status.h"
#include "engine/session/loading/rules.h"
#include "engine/sql/option_text.h"
#include "engine/sql/parser.h"

#include <fmt/core.h>

namespace freshet::session::loading {
namespace {

using namespace definitions;
using catalog::Object;
using catalog::Pipe;

std::string inboundQueue(Context& context, const sql::Option& option)
{
    const catalog::ObjectPtr found = context.resolver().require(
        sql::parseName(option.value, option.valueSpan), catalog::Kind::Integration);
    const auto& integration = std::get<catalog::Integration>(found->detail);
    const sql::Options kept = sql::parseOptions(integration.options);
    const sql::Option* direction = sql::findOption(kept, "DIRECTION");
    if (integration.type != "QUEUE" || (direction && direction->value == "OUTBOUND")) {
        refuseValue(option, "It must be a notification integration with TYPE = QUEUE and "
                            "DIRECTION = INBOUND.");
    }
    context.notice(option.span, option.name + " has no effect: Freshet looks for the files itself");
    return found->name;
}

Change readPipeOptions(Context& context, OptionReader& reader, Occasion occasion)
{
    std::vector<Change> changes{takePipePause(context, reader)};
    if (occasion == Occasion::Create) {
        takeField(reader, changes, "AUTO_INGEST", &Pipe::autoIngest, booleanOf);
        takeField(reader, changes, "AWS_SNS_TOPIC", &Pipe::snsTopic, textOf);
        reader.inert({"AWS_SNS_TOPIC"}, "Freshet looks for the files itself");
        takeField(reader, changes, "INTEGRATION", &Pipe::integration,
                  [&](const sql::Option& option) { return inboundQueue(context, option); });
    }
    if (const sql::Option* option = reader.take("ERROR_INTEGRATION")) {
        const bool unset = option->form == sql::Option::Form::None;
        changes.emplace_back([name = unset ? "" : alerts::outboundIntegration(context, *option),
                              span = option->span](Object& object) {
            std::string& held = std::get<Pipe>(object.detail).errorIntegration;
            if (!name.empty() && !held.empty() && held != name) {
                throw SqlError(ErrorCode::InvalidValue, "the pipe has an ERROR_INTEGRATION already",
                               span, "UNSET it first.");
            }
            held = name;
        });
    }
    return inTurn(std::move(changes));
}

Record pipeRecord(const Context& context, const Object& object)
{
    const auto& pipe = std::get<Pipe>(object.detail);
    const Place place(context.catalog(), object);
    const catalog::ObjectPtr held = context.catalog().get(object.id);
    const auto halt = held ? routeOf(context, held).halt : std::nullopt;
    return {{"created_on", object.createdOn},
            {"name", object.name},
            {"database_name", place.database},
            {"schema_name", place.schema},
            {"definition", pipe.copy},
            {"owner", object.owner},
            orNull("notification_channel", channelOf(pipe)),
            {"comment", object.comment},
            orNull("integration", pipe.integration),
            orNull("pattern", patternOf(pipe)),
            orNull("error_integration", pipe.errorIntegration),
            {"owner_role_type", "ROLE"},
            orNull("invalid_reason", halt ? halt->reason : ""),
            {"kind", "STAGE"}};
}

ResultSet describePipe(Context& context, const Object& object)
{
    Record listed = pipeRecord(context, object);
    std::erase_if(listed, [](const Field& field) {
        return field.name == std::string_view("owner_role_type");
    });
    return tabulate(listed, {listed});
}

std::string pipeDdl(const catalog::Catalog&, const Object& object, const std::string& common)
{
    const auto& pipe = std::get<Pipe>(object.detail);
    std::string text = fmt::format(" auto_ingest = {}", pipe.autoIngest);
    if (!pipe.errorIntegration.empty())
        text += " error_integration = " + sqlName(pipe.errorIntegration);
    if (!pipe.snsTopic.empty())
        text += " aws_sns_topic = " + quoteText(pipe.snsTopic);
    if (!pipe.integration.empty())
        text += " integration = " + quoteText(sqlName(pipe.integration));
    return text + common + " as " + pipe.copy;
}

void settlePipe(Context& context, const catalog::ObjectPtr&, Occasion)
{
    context.workspace.pipes().wake();
}

} // namespace

const KindRules pipeRules{readPipeOptions,        pipeRecord, describePipe, pipeDdl,
                          {"MONITOR", "OPERATE"}, settlePipe};

} // namespace freshet::session::loading
