#include "engine/session/time_travel/contents.h"

#include "engine/base/text.h"
#include "engine/catalog/access.h"
#include "engine/catalog/alert.h"
#include "engine/catalog/governance.h"
#include "engine/session/loading/clone.h"
#include "engine/session/time_travel/clone.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::session::time_travel {

using catalog::Kind;
using catalog::Object;

namespace {

// These are cloned only with what holds them.
bool governs(Kind kind)
{
    return kind == Kind::MaskingPolicy || kind == Kind::RowAccessPolicy || kind == Kind::Tag ||
           kind == Kind::DatabaseRole;
}

} // namespace

bool hasRows(const Object& object)
{
    return object.kind() == Kind::Table || object.kind() == Kind::DynamicTable;
}

bool isCloneable(Kind kind)
{
    return kind <= Kind::View || kind == Kind::Sequence || kind == Kind::Function ||
           kind == Kind::Procedure || kind == Kind::FileFormat || kind == Kind::Stream ||
           kind == Kind::Task || kind == Kind::Alert || kind == Kind::Secret;
}

Object::Detail clonedDetail(const Context& context, const Object& source)
{
    if (const auto* table = source.as<catalog::DynamicTable>())
        return cloned(*table, context.now);
    if (const auto* sequence = source.as<catalog::Sequence>()) {
        return catalog::Sequence{context.store().counters().peek(source.id, sequence->start),
                                 sequence->increment};
    }
    if (const auto* original = source.as<catalog::Alert>()) {
        catalog::Alert alert = *original;
        alert.resumedOn.reset();
        return catalog::Apart<catalog::Alert>(std::move(alert));
    }
    return source.detail;
}

Contents::Contents(Context& context, const sql::CloneSource& clause)
    : past(Past::of(context, clause.past)), m_context(context), m_clause(clause)
{
}

void Contents::gather(const Object& source, const Object& clone)
{
    m_ofDatabase = m_ofDatabase || source.kind() == Kind::Database;
    std::set<std::pair<Kind, std::string>> names;
    for (const auto& [id, object] : m_context.catalog().objects()) {
        const std::optional<std::string> name = nameIn(source, *object);
        if (!name || object->session != catalog::SessionId{} || object->builtIn ||
            !(governs(object->kind()) || m_context.access()->sees(*object)))
            continue;
        const std::optional<storage::Version> version = versionOf(*object);
        if (!version)
            continue;
        if (object->is(catalog::TableForm::Hybrid) && m_clause.ignoresHybridTables)
            continue;
        if (object->is(catalog::TableForm::Hybrid) && (!m_ofDatabase || clone.transient)) {
            throw SqlError(ErrorCode::Unsupported,
                           "hybrid table " + displayName(object->name) +
                               " is cloned only with its database, to a permanent one",
                           m_clause.name.span, "Add IGNORE HYBRID TABLES to leave it out.");
        }
        if (!isCloneable(object->kind()) && object->kind() != Kind::MaterializedView &&
            !governs(object->kind()) && !loading::goesIntoClone(*object)) {
            leaveOut(*object, "a clone has no external table, internal stage or pipe on one");
        } else if (hasRows(*object) && !m_context.access()->holds("SELECT", *object)) {
            leaveOut(*object, "the role may not read it");
        } else if (!object->routine() &&
                   !names.emplace(traitsOf(object->kind()).nameGroup, *name).second) {
            leaveOut(*object, "an older object had its name");
        } else {
            Object copy = copyOf(*object, clone);
            copy.name = *name;
            copies.push_back({object, *version, copy});
            if (object->kind() == Kind::Schema)
                gather(*object, copy);
        }
    }
}

std::optional<std::string> Contents::nameIn(const Object& container, const Object& object) const
{
    // Tables come with the tags and policies that they have today, so those must come too.
    const bool protects = object.kind() == Kind::Tag || catalog::ruleOf(object);
    if (!past || (protects && !object.droppedOn)) {
        return object.parent == container.id && !object.droppedOn ? std::optional(object.name)
                                                                  : std::nullopt;
    }
    const auto former = std::ranges::find_if(object.formerPlaces, [&](const auto& each) {
        return !past->follows(each.leftOn, each.leftIn);
    });
    const catalog::FormerPlace place =
        former != object.formerPlaces.end()
            ? *former
            : catalog::FormerPlace{object.parent, object.name, object.droppedOn, object.droppedIn};
    if (place.parent != container.id || !past->follows(object.createdOn, object.createdIn) ||
        (place.droppedOn && past->follows(*place.droppedOn, place.droppedIn)))
        return {};
    if (protects && m_context.catalog().find(container.id, object.kind(), place.name))
        return {};
    return place.name;
}

std::optional<storage::Version> Contents::versionOf(const Object& object)
{
    if (!hasRows(object) || !past)
        return m_context.snapshot()->table(object.id).version;
    try {
        const auto state = stateAt(m_context, object, *past);
        return state ? std::optional(state->version) : std::nullopt;
    } catch (SqlError& error) {
        if (error.code != ErrorCode::TimeTravel || !m_clause.ignoresShortRetention) {
            if (error.code == ErrorCode::TimeTravel)
                error.hint = "Add IGNORE TABLES WITH INSUFFICIENT DATA RETENTION to leave it out.";
            throw;
        }
        leaveOut(object, "its retention is too short");
        return {};
    }
}

Object Contents::copyOf(const Object& source, const Object& container) const
{
    Object copy = source;
    copy.id = m_context.store().newId();
    copy.parent = container.id;
    copy.detail = clonedDetail(m_context, source);
    copy.createdOn = m_context.now;
    copy.droppedOn.reset();
    copy.transient = source.transient || (container.transient && copy.kind() <= Kind::DynamicTable);
    forkCounters(m_context, copy);
    return copy;
}

void Contents::leaveOut(const Object& object, std::string_view why)
{
    m_context.notice(m_clause.name.span,
                     fmt::format("{} {} is left out: {}", lower(kindName(object.kind())),
                                 m_context.catalog().qualifiedName(object), why));
}

} // namespace freshet::session::time_travel
