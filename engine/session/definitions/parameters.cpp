// ALTER SESSION and SHOW PARAMETERS. SessionState::parameters holds what was set, and the typed
// fields are derived from it.
#include "engine/base/text.h"
#include "engine/base/time_zone.h"
#include "engine/catalog/events.h"
#include "engine/catalog/task.h"
#include "engine/load/pipes/route.h"
#include "engine/session/definitions/handlers.h"
#include "engine/session/definitions/listing.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/definitions/properties.h"
#include "engine/session/events/telemetry.h"
#include "engine/sql/option_text.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::definitions {
namespace {

enum class ValueForm { String, Boolean, Number };
enum class Effect {
    Applied,
    Inert, // Accepted with a notice.
    Fixed, // Any other value would change answers, and is refused.
};

struct Parameter {
    std::string_view name;
    ValueForm form;
    std::string_view initial;
    Effect effect = Effect::Applied;
    int least = 0;
    int most = std::numeric_limits<int>::max();
};

constexpr Parameter parameters[] = {
    {"ABORT_DETACHED_QUERY", ValueForm::Boolean, "false", Effect::Inert},
    {"AUTOCOMMIT", ValueForm::Boolean, "true"},
    {"BINARY_INPUT_FORMAT", ValueForm::String, "HEX", Effect::Fixed},
    {"BINARY_OUTPUT_FORMAT", ValueForm::String, "HEX", Effect::Fixed},
    {"CLIENT_MEMORY_LIMIT", ValueForm::Number, "1536", Effect::Inert},
    {"CLIENT_PREFETCH_THREADS", ValueForm::Number, "4", Effect::Inert},
    {"CLIENT_RESULT_CHUNK_SIZE", ValueForm::Number, "160", Effect::Inert},
    {"CLIENT_SESSION_KEEP_ALIVE", ValueForm::Boolean, "false"},
    {"CLIENT_TELEMETRY_ENABLED", ValueForm::Boolean, "false", Effect::Inert},
    {"DATE_INPUT_FORMAT", ValueForm::String, "AUTO"},
    {"DATE_OUTPUT_FORMAT", ValueForm::String, "YYYY-MM-DD"},
    {"DEFAULT_NULL_ORDERING", ValueForm::String, "LAST", Effect::Fixed},
    {"ERROR_ON_NONDETERMINISTIC_MERGE", ValueForm::Boolean, "true"},
    {"ERROR_ON_NONDETERMINISTIC_UPDATE", ValueForm::Boolean, "false"},
    {"GEOGRAPHY_OUTPUT_FORMAT", ValueForm::String, "GeoJSON", Effect::Inert},
    {"GEOMETRY_OUTPUT_FORMAT", ValueForm::String, "GeoJSON", Effect::Inert},
    {"JDBC_QUERY_RESULT_FORMAT", ValueForm::String, "ARROW", Effect::Inert},
    {"JSON_INDENT", ValueForm::Number, "2", Effect::Inert},
    {"JS_TREAT_INTEGER_AS_BIGINT", ValueForm::Boolean, "false"},
    {"LOCK_TIMEOUT", ValueForm::Number, "43200"},
    {"LOG_LEVEL", ValueForm::String, "OFF"},
    {"MULTI_STATEMENT_COUNT", ValueForm::Number, "1"},
    {"NOORDER_SEQUENCE_AS_DEFAULT", ValueForm::Boolean, "true", Effect::Inert},
    {"PYTHON_CONNECTOR_QUERY_RESULT_FORMAT", ValueForm::String, "JSON", Effect::Inert},
    {"QUERY_TAG", ValueForm::String, ""},
    {"QUOTED_IDENTIFIERS_IGNORE_CASE", ValueForm::Boolean, "false", Effect::Fixed},
    {"ROWS_PER_RESULTSET", ValueForm::Number, "0"},
    {"SEARCH_PATH", ValueForm::String, "$current, $public", Effect::Fixed},
    {"STATEMENT_QUEUED_TIMEOUT_IN_SECONDS", ValueForm::Number, "0", Effect::Inert},
    {"STATEMENT_TIMEOUT_IN_SECONDS", ValueForm::Number, "172800", Effect::Applied, 0, 604'800},
    {"STRICT_JSON_OUTPUT", ValueForm::Boolean, "false", Effect::Fixed},
    {"TIMESTAMP_DAY_IS_ALWAYS_24H", ValueForm::Boolean, "false", Effect::Fixed},
    {"TIMESTAMP_INPUT_FORMAT", ValueForm::String, "AUTO"},
    {"TIMESTAMP_LTZ_OUTPUT_FORMAT", ValueForm::String, ""},
    {"TIMESTAMP_NTZ_OUTPUT_FORMAT", ValueForm::String, "YYYY-MM-DD HH24:MI:SS.FF3"},
    {"TIMESTAMP_OUTPUT_FORMAT", ValueForm::String, "YYYY-MM-DD HH24:MI:SS.FF3 TZHTZM"},
    {"TIMESTAMP_TYPE_MAPPING", ValueForm::String, "TIMESTAMP_NTZ", Effect::Fixed},
    {"TIMESTAMP_TZ_OUTPUT_FORMAT", ValueForm::String, ""},
    {"TIMEZONE", ValueForm::String, "UTC"},
    {"TIME_INPUT_FORMAT", ValueForm::String, "AUTO"},
    {"TIME_OUTPUT_FORMAT", ValueForm::String, "HH24:MI:SS"},
    {"TRACE_LEVEL", ValueForm::String, "OFF", Effect::Inert},
    {"TRANSACTION_ABORT_ON_ERROR", ValueForm::Boolean, "false", Effect::Fixed},
    {"TRANSACTION_DEFAULT_ISOLATION_LEVEL", ValueForm::String, "READ COMMITTED", Effect::Fixed},
    {"TWO_DIGIT_CENTURY_START", ValueForm::Number, "1970", Effect::Applied, 1900, 2100},
    {"USE_CACHED_RESULT", ValueForm::Boolean, "true", Effect::Inert},
    {"WEEK_OF_YEAR_POLICY", ValueForm::Number, "0", Effect::Applied, 0, 1},
    {"WEEK_START", ValueForm::Number, "0", Effect::Applied, 0, 7},
};

std::string valueOf(const SessionState& session, const std::string& name)
{
    const auto set = session.parameters.find(name);
    return set != session.parameters.end()
               ? set->second
               : std::string(std::ranges::find(parameters, name, &Parameter::name)->initial);
}

std::string checkedValue(const Parameter& parameter, const sql::Option& option)
{
    std::string value = option.value;
    if (parameter.form == ValueForm::Boolean)
        value = booleanOf(option) ? "true" : "false";
    else if (parameter.form == ValueForm::Number)
        value = std::to_string(integerOf(option, parameter.least, parameter.most));
    if (parameter.name == "LOG_LEVEL")
        value = catalog::logLevelNames()[static_cast<std::size_t>(events::levelOf(option))];
    if (parameter.name == "TIMEZONE" && !TimeZone::find(value))
        refuseValue(option, "Write a name from the IANA database, such as 'Europe/Paris'.");
    if (parameter.effect == Effect::Fixed && !equalsIgnoringCase(value, parameter.initial)) {
        throw SqlError(ErrorCode::Unsupported,
                       fmt::format("Freshet does not support {} = {}", parameter.name, value),
                       option.span, fmt::format("It is always {}.", parameter.initial));
    }
    return value;
}

void derive(SessionState& session)
{
    const auto text = [&](const char* name) { return valueOf(session, name); };
    const auto number = [&](const char* name) { return std::stoi(text(name)); };
    const auto isTrue = [&](const char* name) { return text(name) == "true"; };
    const auto timestampFormat = [&](const char* name) {
        return text(text(name).empty() ? "TIMESTAMP_OUTPUT_FORMAT" : name);
    };
    session.environment.settings = {
        .timeZone = text("TIMEZONE"),
        .weekStart = number("WEEK_START"),
        .weekOfYearPolicy = number("WEEK_OF_YEAR_POLICY"),
        .twoDigitCenturyStart = number("TWO_DIGIT_CENTURY_START"),
        .dateInputFormat = text("DATE_INPUT_FORMAT"),
        .timeInputFormat = text("TIME_INPUT_FORMAT"),
        .timestampInputFormat = text("TIMESTAMP_INPUT_FORMAT"),
        .dateOutputFormat = text("DATE_OUTPUT_FORMAT"),
        .timeOutputFormat = text("TIME_OUTPUT_FORMAT"),
        .timestampNtzOutputFormat = timestampFormat("TIMESTAMP_NTZ_OUTPUT_FORMAT"),
        .timestampLtzOutputFormat = timestampFormat("TIMESTAMP_LTZ_OUTPUT_FORMAT"),
        .timestampTzOutputFormat = timestampFormat("TIMESTAMP_TZ_OUTPUT_FORMAT")};
    session.autocommit = isTrue("AUTOCOMMIT");
    session.errorOnNondeterministicMerge = isTrue("ERROR_ON_NONDETERMINISTIC_MERGE");
    session.errorOnNondeterministicUpdate = isTrue("ERROR_ON_NONDETERMINISTIC_UPDATE");
    session.lockTimeout = std::chrono::seconds(number("LOCK_TIMEOUT"));
    session.queryTag = text("QUERY_TAG");
    const int timeout = number("STATEMENT_TIMEOUT_IN_SECONDS"); // 0 means the most there is.
    session.statementTimeout = timeout == 0 ? std::chrono::weeks(1) : std::chrono::seconds(timeout);
}

Record record(std::string_view key, std::string_view value, std::string_view initial,
              std::string_view level, ValueForm form, Effect effect = Effect::Applied)
{
    constexpr std::string_view forms[] = {"STRING", "BOOLEAN", "NUMBER"};
    constexpr std::string_view effects[] = {"", "Has no effect in Freshet.",
                                            "Cannot be changed in Freshet."};
    return {{"key", key},
            {"value", value},
            {"default", initial},
            {"level", level},
            {"description", effects[static_cast<int>(effect)]},
            {"type", forms[static_cast<int>(form)]}};
}

Record pipePause(const catalog::Catalog& catalog, const catalog::Object& object)
{
    const catalog::Object* level = load::pauseHolder(catalog, object);
    return record("PIPE_EXECUTION_PAUSED", load::pausedSince(catalog, object) ? "true" : "false",
                  "false", level ? kindCode(level->kind()) : "", ValueForm::Boolean);
}

Record bucketFolders(const catalog::Catalog& catalog)
{
    std::vector<std::string> pairs;
    if (const catalog::ObjectPtr account = catalog.accountObject()) {
        for (const auto& [url, folder] : account->as<catalog::Account>()->bucketFolders)
            pairs.push_back(quoteText(url) + " = " + quoteText(folder));
    }
    return record("BUCKET_FOLDERS", join(pairs, ", "), "", pairs.empty() ? "" : "ACCOUNT",
                  ValueForm::String);
}

// Its own, and those that it sets in its sessions.
std::vector<Record> taskParameters(const catalog::Task& task)
{
    const auto own = [](std::string_view key, std::int64_t value, std::int64_t initial) {
        return record(key, std::to_string(value), std::to_string(initial),
                      value == initial ? "" : "TASK", ValueForm::Number);
    };
    const catalog::Task plain;
    std::vector<Record> records{
        own("SUSPEND_TASK_AFTER_NUM_FAILURES", task.failuresToSuspend, plain.failuresToSuspend),
        own("TASK_AUTO_RETRY_ATTEMPTS", task.retries, plain.retries),
        own("USER_TASK_MINIMUM_TRIGGER_INTERVAL_IN_SECONDS", task.triggerInterval.count(),
            plain.triggerInterval.count()),
        own("USER_TASK_TIMEOUT_MS", task.timeout.count(), plain.timeout.count())};
    const sql::Options set = sql::parseOptions(task.parameters);
    for (const Parameter& parameter : parameters) {
        if (const sql::Option* option = sql::findOption(set, parameter.name)) {
            records.push_back(record(parameter.name, option->value, parameter.initial, "TASK",
                                     parameter.form, parameter.effect));
        }
    }
    return records;
}

// Each with the level that gives it its value.
std::vector<Record> objectParameters(const catalog::Catalog& catalog, const catalog::Object& object)
{
    using Field = std::optional<int> catalog::Object::*;
    const auto inherited = [&](std::string_view key, Field field, int initial) {
        const catalog::Object* level = &object;
        while (level && !(level->*field))
            level = catalog.get(level->parent).get();
        if (const catalog::ObjectPtr whole = catalog.accountObject();
            !level && whole && *whole.*field)
            level = whole.get();
        const int days = field == &catalog::Object::retentionDays ? catalog.retentionDays(object)
                         : level ? (level->*field).value_or(initial)
                                 : initial;
        return record(key, std::to_string(days), std::to_string(initial),
                      level ? kindCode(level->kind()) : "", ValueForm::Number);
    };
    const auto kept = [&](const std::string& key, const std::string& initial) {
        return record(key, property(object, key, initial), initial,
                      object.properties.contains(key) ? "WAREHOUSE" : "", ValueForm::Number,
                      Effect::Inert);
    };
    if (const auto* warehouse = object.as<catalog::Warehouse>()) {
        const std::chrono::seconds initial = catalog::Warehouse().statementTimeout;
        return {
            kept("MAX_CONCURRENCY_LEVEL", "8"), kept("STATEMENT_QUEUED_TIMEOUT_IN_SECONDS", "0"),
            record("STATEMENT_TIMEOUT_IN_SECONDS",
                   std::to_string(warehouse->statementTimeout.count()),
                   std::to_string(initial.count()),
                   warehouse->statementTimeout == initial ? "" : "WAREHOUSE", ValueForm::Number)};
    }
    std::vector<Record> records;
    if (const auto* task = object.as<catalog::Task>())
        records = taskParameters(*task);
    const bool isAccount = object.kind() == catalog::Kind::Account;
    if (object.kind() <= catalog::Kind::DynamicTable || isAccount) {
        records = {
            inherited("DATA_RETENTION_TIME_IN_DAYS", &catalog::Object::retentionDays, 1),
            inherited("MAX_DATA_EXTENSION_TIME_IN_DAYS", &catalog::Object::maxExtensionDays, 14)};
    }
    for (const events::Parameter& each : events::parametersOf(catalog, object.id, object.kind())) {
        records.push_back(record(each.name, each.value, each.initial,
                                 each.setter ? kindCode(each.setter->kind()) : "",
                                 ValueForm::String));
    }
    if (isAccount) {
        const int days = object.as<catalog::Account>()->minRetentionDays;
        records.push_back(record("MIN_DATA_RETENTION_TIME_IN_DAYS", std::to_string(days), "0",
                                 days > 0 ? "ACCOUNT" : "", ValueForm::Number));
    }
    if (object.kind() <= catalog::Kind::Schema || object.kind() == catalog::Kind::Pipe)
        records.push_back(pipePause(catalog, object));
    return records;
}

} // namespace

sql::Options takeParameters(OptionReader& options)
{
    sql::Options taken;
    for (const Parameter& parameter : parameters) {
        const sql::Option* option = options.take(parameter.name);
        if (!option)
            continue;
        taken.push_back(*option);
        if (option->form == sql::Option::Form::None)
            continue;
        taken.back().value = checkedValue(parameter, *option);
        if (parameter.effect == Effect::Inert)
            options.inert({parameter.name});
    }
    return taken;
}

ResultSet run(Context& context, const sql::AlterSession& statement)
{
    OptionReader options(context, statement.options, "SESSION");
    std::map<std::string, std::string> set = context.session.parameters;
    for (const sql::Option& option : takeParameters(options)) {
        if (option.form == sql::Option::Form::None)
            set.erase(option.name);
        else
            set[option.name] = option.value;
    }
    options.finish();
    if (options.take("AUTOCOMMIT"))
        context.commitOpenTransaction();
    context.session.parameters = std::move(set);
    derive(context.session);
    return status();
}

ResultSet showParameters(Context& context, const sql::Show& statement)
{
    std::vector<Record> records;
    if (const catalog::ObjectPtr object =
            statement.in ? context.catalog().get(scopeOf(context, statement)) : nullptr) {
        records = objectParameters(context.catalog(), *object);
    } else {
        for (const Parameter& parameter : parameters) {
            const std::string name(parameter.name);
            if (statement.inAccount && name == "LOG_LEVEL")
                continue; // The account has its own, below.
            const bool set = !statement.inAccount && context.session.parameters.contains(name);
            records.push_back(
                record(name, set ? valueOf(context.session, name) : std::string(parameter.initial),
                       parameter.initial, set ? "SESSION" : "", parameter.form, parameter.effect));
        }
    }
    if (statement.inAccount) {
        const catalog::ObjectPtr whole = context.catalog().accountObject();
        std::ranges::move(
            objectParameters(context.catalog(),
                             whole ? *whole : catalog::Object{.detail = catalog::Account{}}),
            std::back_inserter(records));
        records.push_back(bucketFolders(context.catalog()));
        records.push_back(pipePause(context.catalog(), {}));
    }
    std::erase_if(records, [&](const Record& each) {
        return !matchesName(statement, std::get<std::string>(each.front().cell.value));
    });
    return tabulate(record("", "", "", "", ValueForm::String),
                    limited(statement, std::move(records)));
}

} // namespace freshet::session::definitions
