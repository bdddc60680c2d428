// SYSTEM$LOG and its kin, which write to the event table.
#include "engine/base/text.h"
#include "engine/catalog/events.h"
#include "engine/session/scripting/call.h"
#include "engine/session/scripting/scripting.h"
#include "engine/session/scripting/values.h"

namespace freshet::session::scripting {
namespace {

using catalog::LogLevel;

std::optional<LogLevel> severityNamed(std::string_view name)
{
    const auto level = catalog::logLevelNamed(upper(name) == "WARNING" ? "WARN" : upper(name));
    return level == LogLevel::Off ? std::nullopt : level;
}

plan::Constant writeLog(Context& context, std::optional<LogLevel> level,
                        const std::vector<plan::Constant>& args)
{
    if (args.size() != (level ? 1 : 2)) {
        throw SqlError(ErrorCode::ArgumentCount, "wrong number of arguments", {},
                       "Write SYSTEM$LOG('level', message), or SYSTEM$LOG_INFO(message).");
    }
    if (const auto* name = std::get_if<std::string>(&args[0].value); name && !level)
        level = severityNamed(*name);
    if (!level) {
        throw SqlError(ErrorCode::InvalidValue, "invalid level for SYSTEM$LOG", args[0].span,
                       "Choose from 'trace', 'debug', 'info', 'warn', 'error' and 'fatal'.");
    }
    const SessionState& session = context.session;
    const catalog::Object* procedure = session.call ? session.call->procedure : nullptr;
    const Value message = converted(context, args.back(), types::variant).value;
    const auto own = session.parameters.find("LOG_LEVEL");
    context.store().events().write(
        {.source = procedure ? procedure->id : session.payer,
         .kind = catalog::Event::Kind::Log,
         .level = *level,
         .scope = procedure ? procedure->name : "",
         .value = isNull(message) ? "null" : std::get<std::string>(message),
         .resource = {{"snow.query.id", context.queryId},
                      {"snow.session.role.primary.name", session.environment.role},
                      {"snow.warehouse.name", session.environment.warehouse},
                      {"telemetry.sdk.language", "sql"}},
         .sessionLevel =
             own == session.parameters.end() ? std::nullopt : catalog::logLevelNamed(own->second)});
    return {true, types::boolean};
}

} // namespace

plan::Provider::ScalarFunction loggingFunction(Context& context, const sql::Name& name)
{
    constexpr std::string_view prefix = "SYSTEM$LOG_";
    const std::string text = name.text();
    const auto level =
        text.starts_with(prefix) ? severityNamed(text.substr(prefix.size())) : std::nullopt;
    if (level || text == "SYSTEM$LOG")
        return {std::bind_front(writeLog, std::ref(context), level), true};
    if (text != "SYSTEM$ADD_EVENT" && text != "SYSTEM$SET_SPAN_ATTRIBUTES")
        return {};
    return {[&context, name](const std::vector<plan::Constant>&) {
        context.notice(name.span, name.text() + " has no effect: Freshet keeps no traces");
        return plan::Constant{true, types::boolean};
    }};
}

} // namespace freshet::session::scripting
