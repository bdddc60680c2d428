#include "engine/load/pipes/route.h"

#include "engine/catalog/iceberg.h"
#include "engine/sql/option_text.h"
#include "engine/sql/parser.h"

#include "engine/catalog/access.h"
#include <fmt/core.h>

namespace freshet::load {
namespace {

using catalog::Kind;
using catalog::ObjectPtr;

std::optional<Halt> stageHalt(const Route& route)
{
    if (route.copy.from.kind != sql::Location::Kind::Named)
        return {};
    const sql::Name& name = route.copy.from.name;
    const ObjectPtr stage = route.names().find(name, Kind::Stage);
    if (!stage || stage->id != route.detail().stage) {
        return Halt{"STOPPED_STAGE_DROPPED",
                    fmt::format("Stage {} was dropped, replaced or renamed.", name.text())};
    }
    if (stage->as<catalog::Stage>()->url != route.detail().stageUrl)
        return Halt{"STOPPED_STAGE_ALTERED", fmt::format("Stage {} has another URL.", name.text())};
    return {};
}

// The COPY's own format beats the stage's.
std::optional<sql::Name> formatName(const Route& route)
{
    const sql::Option* own = sql::findOption(route.copy.options, "FILE_FORMAT");
    const sql::Options items = !own ? sql::parseOptions(route.place->defaults.fileFormat)
                               : own->form == sql::Option::Form::List ? own->items
                                                                      : sql::Options{*own};
    for (const sql::Option& item : items) {
        if (item.name.empty() || item.name == "FORMAT_NAME" || item.name == "FILE_FORMAT")
            return sql::parseName(item.value, item.valueSpan);
    }
    return {};
}

std::optional<Halt> otherHalt(const Route& route)
{
    if (!route.table) {
        return Halt{"STOPPED_MISSING_TABLE",
                    fmt::format("There is no table {}.", route.copy.table.text())};
    }
    if (const auto format = route.place ? formatName(route) : std::nullopt;
        format && !route.names().find(*format, Kind::FileFormat)) {
        return Halt{"STOPPED_FILE_FORMAT_DROPPED",
                    fmt::format("There is no file format {}.", format->text())};
    }
    for (const std::string& name : {route.detail().integration, route.detail().errorIntegration}) {
        if (!name.empty() && !route.catalog->find(catalog::account, Kind::Integration, name)) {
            return Halt{"STOPPED_NOTIFICATION_INTEGRATION_DROPPED",
                        fmt::format("There is no integration {}.", name)};
        }
    }
    return {};
}

std::optional<Halt> privilegeHalt(const Route& route)
try {
    route.requireOwnersRights();
    return {};
} catch (const SqlError& error) {
    const bool ofStage = error.span.begin == route.copy.from.span.begin;
    return Halt{ofStage ? "STALLED_STAGE_PERMISSION_ERROR" : "STALLED_COMPILATION_ERROR",
                error.message + ". " + error.hint};
}

} // namespace

Route::Route(std::shared_ptr<const catalog::Catalog> catalog, const Stages& stages, ObjectPtr pipe)
    : catalog(std::move(catalog)), pipe(std::move(pipe)), copy(sql::parseCopy(detail().copy)),
      pattern(sql::findOption(copy.options, "PATTERN")),
      table(names().find(copy.table, Kind::Table))
{
    if (table && (!table->is(catalog::TableForm::Standard) || isReadFromFiles(*table)))
        table = nullptr;
    std::optional<Halt> refused;
    halt = stageHalt(*this);
    try {
        if (!halt)
            place = stages.resolve(names(), {}, copy.from);
    } catch (const SqlError& error) {
        refused = Halt{"STALLED_STAGE_PERMISSION_ERROR", error.message + ". " + error.hint};
    }
    halt = halt ? halt : otherHalt(*this);
    halt = halt ? halt : refused;
    halt = halt ? halt : privilegeHalt(*this);
}

void Route::requireOwnersRights() const
{
    const catalog::Access owner(catalog, pipe->owner);
    if (!table || !place)
        return;
    for (const char* privilege : {"INSERT", "SELECT"})
        owner.require(privilege, *table, copy.table.span);
    const char* privilege = place->owner->kind() != Kind::Stage ? catalog::ownership
                            : place->internal                   ? "READ"
                                                                : catalog::usage;
    owner.require(privilege, *place->owner, copy.from.span);
    const std::optional<sql::Name> name = formatName(*this);
    if (const ObjectPtr format = name ? names().find(*name, Kind::FileFormat) : nullptr)
        owner.require(catalog::usage, *format, copy.table.span);
}

catalog::Resolver Route::names() const
{
    const std::vector<std::string> path = catalog->path(*pipe);
    return {*catalog, path.at(0), path.at(1)};
}

bool Route::takes(std::string_view key) const
{
    const std::string_view rest = key.substr(std::min(place->prefix.size(), key.size()));
    return pattern.matches(rest) || (rest.starts_with('/') && pattern.matches(rest.substr(1)));
}

const catalog::Object* pauseHolder(const catalog::Catalog& catalog, const catalog::Object& object)
{
    for (const catalog::Object* level = &object; level; level = catalog.get(level->parent).get()) {
        if (level->pipePause)
            return level;
    }
    const catalog::Object* account = catalog.accountObject().get();
    return account && account->pipePause ? account : nullptr;
}

std::optional<Instant> pausedSince(const catalog::Catalog& catalog, const catalog::Object& pipe)
{
    const catalog::Object* holder = pauseHolder(catalog, pipe);
    const catalog::PipePause pause = holder ? holder->pipePause.value() : catalog::PipePause();
    return pause.paused ? std::optional(std::max(pause.since, pipe.createdOn)) : std::nullopt;
}

bool isStale(const catalog::Catalog& catalog, const catalog::Object& pipe, Instant now)
{
    const std::optional<Instant> since = pausedSince(catalog, pipe);
    return since && now - *since > pipeMemory;
}

} // namespace freshet::load
