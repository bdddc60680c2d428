#include "engine/catalog/codec.h"

#include "engine/catalog/details.h"

#include <nlohmann/json.hpp>

namespace nlohmann {

template <typename T>
struct adl_serializer<std::optional<T>> {
    static void to_json(json& out, const std::optional<T>& value)
    {
        out = value ? json(*value) : json();
    }
    static void from_json(const json& in, std::optional<T>& value)
    {
        value = in.is_null() ? std::nullopt : std::optional(in.get<T>());
    }
};

template <typename Rep, typename Period>
struct adl_serializer<std::chrono::duration<Rep, Period>> {
    using Value = std::chrono::duration<Rep, Period>;
    static void to_json(json& out, const Value& value) { out = value.count(); }
    static void from_json(const json& in, Value& value) { value = Value(in.get<Rep>()); }
};

template <>
struct adl_serializer<freshet::Instant> {
    static void to_json(json& out, const freshet::Instant& value)
    {
        out = value.time_since_epoch();
    }
    static void from_json(const json& in, freshet::Instant& value)
    {
        value = freshet::Instant(in.get<freshet::Duration>());
    }
};

template <typename T>
struct adl_serializer<freshet::catalog::Apart<T>> {
    static void to_json(json& out, const freshet::catalog::Apart<T>& value) { out = *value; }
    static void from_json(const json& in, freshet::catalog::Apart<T>& value)
    {
        value = in.get<T>();
    }
};

template <typename T>
struct adl_serializer<std::shared_ptr<const T>> {
    static void to_json(json& out, const std::shared_ptr<const T>& value)
    {
        out = value ? json(*value) : json();
    }
    static void from_json(const json& in, std::shared_ptr<const T>& value)
    {
        value = in.is_null() ? nullptr : std::make_shared<const T>(in.get<T>());
    }
};

// [index, alternative]
template <typename... Ts>
struct adl_serializer<std::variant<Ts...>> {
    static void to_json(json& out, const std::variant<Ts...>& value)
    {
        std::visit([&](const auto& held) { out = json::array({value.index(), held}); }, value);
    }
    static void from_json(const json& in, std::variant<Ts...>& value)
    {
        std::size_t index = 0;
        ((in.at(0) == index++ ? void(value = in.at(1).get<Ts>()) : void()), ...);
    }
};

} // namespace nlohmann

#define FRESHET_READ_FIELD(field)                                                                  \
    if (const auto found = in.find(#field); found != in.end())                                     \
        found->get_to(nlohmann_json_t.field);

#define FRESHET_RECORD(Record, ...)                                                                \
    static void to_json(nlohmann::json& nlohmann_json_j, const Record& nlohmann_json_t)            \
    {                                                                                              \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__))                   \
    }                                                                                              \
    static void from_json(const nlohmann::json& in, decltype(Record())& nlohmann_json_t)           \
    {                                                                                              \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(FRESHET_READ_FIELD, __VA_ARGS__))                 \
    }

namespace freshet {

FRESHET_RECORD(Type, kind, precision, scale, length)
FRESHET_RECORD(Settings, timeZone, weekStart, weekOfYearPolicy, twoDigitCenturyStart,
               dateInputFormat, timeInputFormat, timestampInputFormat, dateOutputFormat,
               timeOutputFormat, timestampNtzOutputFormat, timestampLtzOutputFormat,
               timestampTzOutputFormat)

namespace storage {
FRESHET_RECORD(StoredColumn, id, type)
FRESHET_RECORD(Table, id, columns)
} // namespace storage

namespace catalog {

template <typename T>
requires std::is_empty_v<T>
static void to_json(nlohmann::json& out, const T&)
{
    out = nlohmann::json::object();
}

template <typename T>
requires std::is_empty_v<T>
static void from_json(const nlohmann::json&, T&) {}

// Enums are stored by number, so a new value goes last.
template <auto value, int number>
constexpr bool storedAs = static_cast<int>(value) == number;
static_assert(storedAs<TypeKind::Array, 13> && storedAs<Kind::DatabaseRole, 26> &&
              storedAs<Constraint::Kind::Check, 3> && storedAs<TableForm::Event, 2> &&
              storedAs<LogLevel::Off, 6> && storedAs<RefreshMode::Adaptive, 3> &&
              storedAs<Suspension::Cause::Cloned, 2> && storedAs<Stream::Mode::InsertOnly, 2> &&
              storedAs<Task::Overlap::All, 2> && storedAs<Task::Halt::NewOwner, 4> &&
              storedAs<IcebergType::Float, 3> && storedAs<PartitionField::Transform::Hour, 6>);

FRESHET_RECORD(Sequence, start, increment)
FRESHET_RECORD(PolicyUse, policy, columns)
FRESHET_RECORD(SecondaryRoles, all, named)
FRESHET_RECORD(Column, id, name, icebergType, masking, tags, type, notNull, comment, defaultValue,
               identity, identityCounter, expression, sequence, formerPrecision)
FRESHET_RECORD(Constraint, kind, name, columns, body, rely, target, targetColumns)
FRESHET_RECORD(Index, name, columns, included, createdOn)
FRESHET_RECORD(Input, database, schema, name, refreshBoundary)
FRESHET_RECORD(Telemetry, logLevel, logEventLevel, eventTable)
FRESHET_RECORD(StageDefaults, fileFormat, copyOptions)
FRESHET_RECORD(Table, constraints, form, indexes, stage)
FRESHET_RECORD(View, query, statement, secure, inputs, queryNames)
FRESHET_RECORD(MaterializedView, query, statement, secure, inputs, settings, source, sourceName,
               sourceSchema, sourceColumns, revision, suspended, failure)
FRESHET_RECORD(Suspension, cause, inherited, since)
FRESHET_RECORD(DynamicTable::Declared, name, type, notNull, queryName)
FRESHET_RECORD(DynamicTable, query, executeAsUser, secondaryRoles, declared, settings, inputs,
               revision, targetLag, scheduled, warehouse, initializationWarehouse, configuredMode,
               mode, modeReason, initializeOnCreate, frozenWhere, backfillFrom, cloned,
               configuredOn, suspension, resumedOn, consecutiveFailures)
FRESHET_RECORD(Warehouse, size, autoSuspend, autoResume, initiallySuspended, statementTimeout)
FRESHET_RECORD(Function::Parameter, name, type, defaultValue)
FRESHET_RECORD(Function, parameters, returns, body)
FRESHET_RECORD(Procedure, parameters, returns, body, outputs, asCaller, notNull, strict)
FRESHET_RECORD(Alert, condition, action, schedule, warehouse, config, runbook, failuresToSuspend,
               resumedOn, suspendedByErrors)
FRESHET_RECORD(Secret, key)
FRESHET_RECORD(MaskingPolicy, rule, exemptsOthers)
FRESHET_RECORD(RowAccessPolicy, rule)
FRESHET_RECORD(Tag, allowedValues, policies)
FRESHET_RECORD(Grant, privilege, grantee, withGrantOption, grantedBy, grantedOn, futureKind)
FRESHET_RECORD(Role, grantsOn)
FRESHET_RECORD(Account, minRetentionDays, bucketFolders)
FRESHET_RECORD(Webhook, url, secret, bodyTemplate, headers)
FRESHET_RECORD(Integration, category, type, enabled, allowedLocations, blockedLocations, webhook,
               onRefreshFailure, onLag, options)
FRESHET_RECORD(Stage, url, endpoint, integration, credentials, defaults, directory, autoRefresh,
               refreshOnCreate, refreshedOn)
FRESHET_RECORD(FileFormat, options)
FRESHET_RECORD(Pipe, copy, settings, autoIngest, errorIntegration, snsTopic, integration, stage,
               stageUrl, runsAs)
FRESHET_RECORD(PipePause, paused, since)
FRESHET_RECORD(ExternalTable, stage, path, pattern, fileFormat, partitionColumns, userPartitions,
               autoRefresh, refreshedOn)
FRESHET_RECORD(Stream, source, sourceKind, sourcePath, mode, showInitialRows)
FRESHET_RECORD(Task, definition, condition, streams, predecessors, finalizes, schedule, warehouse,
               serverlessSize, user, parameters, timeout, statementTimeout, overlap, config,
               failuresToSuspend, retries, triggerInterval, errorIntegration, successIntegration,
               revision, resumedOn, runsAs, suspendedOn, suspendedFor, consecutiveFailures)
FRESHET_RECORD(StorageLocation, name, url, endpoint, credentials, options)
FRESHET_RECORD(ExternalVolume, locations, allowWrites)
FRESHET_RECORD(PartitionField, transform, column, argument)
FRESHET_RECORD(IcebergSource, integration, metadataFile, uuid, snapshot, fieldIds, schema,
               partitionSpecs, specId)
FRESHET_RECORD(IcebergTable, volume, baseLocation, source, seed, folderStem, partitioning)
FRESHET_RECORD(FormerPlace, parent, name, droppedOn, droppedIn, leftOn, leftIn)
FRESHET_RECORD(Object, id, parent, name, iceberg, tags, rowAccess, detail, owner, comment,
               createdOn, droppedOn, transient, remote, session, retentionDays, maxExtensionDays,
               pipePause, grants, properties, columns, lastColumnId, clusterBy, telemetry,
               alteredOn, alteredBy, retentionAtDrop, createdIn, droppedIn, formerPlaces)
FRESHET_RECORD(TableState, version, rows, retired, oldest, changedOn)
FRESHET_RECORD(Dependency, id, name, shape)
FRESHET_RECORD(StageState, table, wholeMicrosPerRow, changeShare, changeMicros)
FRESHET_RECORD(RefreshState, computedFor, governance, frontier, revision, layout, dependencies,
               stages, frozenWhere, commit, initialRows, headings)

std::string encode(const Object& object)
{
    return nlohmann::json(object).dump();
}

std::string encode(const TableState& state)
{
    return nlohmann::json(state).dump();
}

std::string encode(const RefreshState& state)
{
    return nlohmann::json(state).dump();
}

template <typename T>
T decode(const std::string& text)
{
    return nlohmann::json::parse(text).get<T>();
}

template Object decode<Object>(const std::string&);
template TableState decode<TableState>(const std::string&);
template RefreshState decode<RefreshState>(const std::string&);

} // namespace catalog
} // namespace freshet
