#include "engine/session/definitions/properties.h"

#include "engine/base/text.h"
#include "engine/session/definitions/kind_rules.h"
#include "engine/session/definitions/objects.h"
#include "engine/session/events/telemetry.h"
#include "engine/session/iceberg/tables.h"
#include "engine/session/iceberg/volumes.h"
#include "engine/session/loading/rules.h"

#include <algorithm>
#include <limits>

namespace freshet::session::definitions {
namespace {

using catalog::Kind;
using catalog::Object;
using Changes = std::vector<Change>;
using Form = sql::Option::Form;

constexpr std::string_view sizeNames[] = {"X-Small",  "Small",    "Medium",   "Large",
                                          "X-Large",  "2X-Large", "3X-Large", "4X-Large",
                                          "5X-Large", "6X-Large"};

std::int64_t idleSeconds(const sql::Option& option)
{
    return option.value == "NULL" ? 0 : integerOf(option, 0, std::numeric_limits<int>::max());
}

std::int64_t timeoutSeconds(const sql::Option& option)
{
    constexpr std::int64_t most = 604'800; // Which 0 also means.
    const std::int64_t seconds = integerOf(option, 0, most);
    return seconds == 0 ? most : seconds;
}

void warehouseOptions(OptionReader& options, Changes& changes, Occasion occasion)
{
    using catalog::Warehouse;
    takeField(options, changes, "WAREHOUSE_SIZE", &Warehouse::size, warehouseSizeOf);
    takeField(options, changes, "AUTO_SUSPEND", &Warehouse::autoSuspend, idleSeconds);
    takeField(options, changes, "AUTO_RESUME", &Warehouse::autoResume, booleanOf);
    takeField(options, changes, "STATEMENT_TIMEOUT_IN_SECONDS", &Warehouse::statementTimeout,
              timeoutSeconds);
    if (occasion == Occasion::Create)
        takeField(options, changes, "INITIALLY_SUSPENDED", &Warehouse::initiallySuspended,
                  booleanOf);
    else
        options.inert({"INITIALLY_SUSPENDED"}, "it applies only to a new warehouse");
    changes.push_back(recorded(
        options.inert({"WAREHOUSE_TYPE", "MIN_CLUSTER_COUNT", "MAX_CLUSTER_COUNT", "SCALING_POLICY",
                       "RESOURCE_MONITOR", "RESOURCE_CONSTRAINT", "GENERATION",
                       "ENABLE_QUERY_ACCELERATION", "QUERY_ACCELERATION_MAX_SCALE_FACTOR",
                       "MAX_CONCURRENCY_LEVEL", "STATEMENT_QUEUED_TIMEOUT_IN_SECONDS"})));
    options.inert({"WAIT_FOR_COMPLETION"});
}

void sequenceOptions(OptionReader& options, Changes& changes, Occasion occasion)
{
    const auto any = [](const sql::Option& option) {
        return integerOf(option, std::numeric_limits<std::int64_t>::min(),
                         std::numeric_limits<std::int64_t>::max());
    };
    if (occasion == Occasion::Create)
        takeField(options, changes, "START", &catalog::Sequence::start, any);
    takeField(options, changes, "INCREMENT", &catalog::Sequence::increment,
              [&](const sql::Option& option) {
                  if (any(option) == 0)
                      refuseValue(option, "It cannot be 0.");
                  return any(option);
              });
    // Values always come in order, which is what either of these allows.
    options.take("ORDER");
    options.take("NOORDER");
}

void tableOptions(Context& context, OptionReader& options, Changes& changes, Kind kind)
{
    const sql::Option* tracking = options.take("CHANGE_TRACKING");
    if (tracking && tracking->form != Form::None && !booleanOf(*tracking))
        options.inert({"CHANGE_TRACKING"}, "Freshet always tracks changes");
    if (kind == Kind::View) {
        takeField(options, changes, "SECURE", &catalog::View::secure, booleanOf);
        return;
    }
    changes.push_back(recorded(options.inert({"ENABLE_SCHEMA_EVOLUTION", "ROW_TIMESTAMP"})));
    iceberg::takeInertOptions(options);
    changes.push_back(loading::takeStageDefaults(context, options, "STAGE_"));
}

void userOptions(OptionReader& options, Changes& changes)
{
    constexpr const char* why = "nobody logs in as a user";
    options.inert({"PASSWORD", "RSA_PUBLIC_KEY", "RSA_PUBLIC_KEY_2"}, why); // Never stored.
    changes.push_back(recorded(options.inert(
        {"LOGIN_NAME", "DISPLAY_NAME", "FIRST_NAME", "MIDDLE_NAME", "LAST_NAME", "EMAIL", "TYPE",
         "MUST_CHANGE_PASSWORD", "DISABLED", "DAYS_TO_EXPIRY", "MINS_TO_UNLOCK", "NETWORK_POLICY",
         "MINS_TO_BYPASS_MFA", "DEFAULT_WAREHOUSE", "DEFAULT_NAMESPACE", "DEFAULT_ROLE",
         "DEFAULT_SECONDARY_ROLES", "TIMEZONE", "QUERY_TAG"},
        why)));
}

Changes ownOptions(Context& context, OptionReader& options, Kind kind, Occasion occasion)
{
    Changes changes;
    switch (kind) {
    case Kind::Schema:
        changes.push_back(recordedFlag(options, "WITH MANAGED ACCESS"));
        [[fallthrough]];
    case Kind::Database:
        changes.push_back(loading::takePipePause(context, options));
        changes.push_back(iceberg::takeDefaults(context, options));
        if (kind == Kind::Database)
            changes.push_back(events::takeEventTable(context, options));
        options.inert({"TRACE_LEVEL", "METRIC_LEVEL", "REPLACE_INVALID_CHARACTERS",
                       "STORAGE_SERIALIZATION_POLICY"});
        break;
    case Kind::Table:
    case Kind::View:
        tableOptions(context, options, changes, kind);
        break;
    case Kind::Warehouse:
        warehouseOptions(options, changes, occasion);
        break;
    case Kind::Sequence:
        sequenceOptions(options, changes, occasion);
        break;
    case Kind::Function:
        changes.push_back(recordedFlag(options, "SECURE"));
        changes.push_back(
            recorded(options.inert({"VOLATILE", "IMMUTABLE", "MEMOIZABLE", "NOT NULL", "STRICT",
                                    "RETURNS NULL ON NULL INPUT"},
                                   "the body of a SQL function alone decides what it returns")));
        break;
    case Kind::User:
        userOptions(options, changes);
        break;
    case Kind::DynamicTable:
    case Kind::Role:
    case Kind::DatabaseRole:
        break;
    default:
        if (!rulesOf(kind))
            throw SqlError(ErrorCode::Unsupported, "Freshet does not support " + kindCode(kind));
        changes.push_back(rulesOf(kind)->options(context, options, occasion));
    }
    return changes;
}

} // namespace

CommonOptions readProperties(Context& context, Kind kind, const sql::Options& options,
                             Occasion occasion)
{
    OptionReader reader(context, options, kindCode(kind));
    const CommonOptions common = commonOptions(reader, kind);
    Changes changes = ownOptions(context, reader, kind, occasion);
    changes.push_back(common.apply);
    reader.finish();
    return {inTurn(std::move(changes)), common.copyGrants};
}

int warehouseSizeOf(const sql::Option& option)
{
    const auto bare = [](std::string_view text) {
        std::string word = upper(text);
        std::erase_if(word, [](char c) { return c == '-' || c == '"'; });
        return word;
    };
    const std::string word = bare(option.value);
    for (int size = 0; size < std::ssize(sizeNames); ++size) {
        const auto times = static_cast<std::size_t>(std::max(size - 3, 0));
        const bool multiple = times > 1 && (word == "X" + std::to_string(times) + "LARGE" ||
                                            word == std::string(times, 'X') + "LARGE");
        if (multiple || word == bare(sizeNames[size]))
            return size;
    }
    refuseValue(option, "Choose from XSMALL, SMALL, MEDIUM, LARGE, XLARGE and X2LARGE to X6LARGE.");
}

std::string_view sizeName(const catalog::Warehouse& warehouse)
{
    return sizeNames[warehouse.size];
}

std::string property(const Object& object, const std::string& name, const std::string& absent)
{
    const auto found = object.properties.find(name);
    return found == object.properties.end() ? absent : found->second;
}

bool isSet(const Object& object, const std::string& name)
{
    return equalsIgnoringCase(property(object, name), "TRUE");
}

} // namespace freshet::session::definitions
