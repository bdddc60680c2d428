#include "engine/catalog/names.h"

#include "engine/base/text.h"
#include "engine/catalog/access.h"

#include <fmt/core.h>

#include <algorithm>

namespace freshet::catalog {
namespace {

// The container's name, written or current. Its last part is empty if there is neither.
sql::Name containerName(const Resolver& resolver, const sql::Name& name, Kind container)
{
    if (name.parts.size() > 1)
        return {{name.parts.begin(), name.parts.end() - 1}, name.span};
    return {{container == Kind::Database ? resolver.database : resolver.schema}, name.span};
}

std::optional<ObjectId> findParent(const Resolver& resolver, const sql::Name& name, Kind kind)
{
    const std::optional<Kind> container = sql::traitsOf(kind).container;
    if (!container)
        return name.parts.size() == 1 ? std::optional(account) : std::nullopt;
    const ObjectPtr parent = resolver.find(containerName(resolver, name, *container), *container);
    return parent ? std::optional(parent->id) : std::nullopt;
}

bool isInSight(const Resolver& resolver, const Object& object)
{
    return !resolver.access || object.kind() == Kind::Function ||
           object.kind() == Kind::Procedure || resolver.access->sees(object);
}

std::string pluralOf(Kind kind)
{
    const std::string name = upper(kindName(kind));
    return name.ends_with('Y') ? name.substr(0, name.size() - 1) + "IES" : name + "S";
}

bool sameSignature(const Object& a, const Object& b)
{
    const auto kind = [](const Function::Parameter& parameter) { return parameter.type.kind; };
    return !a.routine() ||
           std::ranges::equal(a.routine()->parameters, b.routine()->parameters, {}, kind, kind);
}

} // namespace

ObjectPtr Resolver::find(const sql::Name& name, Kind kind) const
{
    const std::optional<ObjectId> parent = findParent(*this, name, kind);
    ObjectPtr found = parent ? catalog.find(*parent, kind, name.last(), session) : nullptr;
    return found && isInSight(*this, *found) ? found : nullptr;
}

ObjectId Resolver::requireParent(const sql::Name& name, Kind kind) const
{
    const std::optional<Kind> container = sql::traitsOf(kind).container;
    if (!container) {
        if (name.parts.size() > 1) {
            throw SqlError(ErrorCode::Syntax, "this name has too many parts", name.span,
                           "A full name is database.schema.object.");
        }
        return account;
    }
    const sql::Name parent = containerName(*this, name, *container);
    if (parent.last().empty()) {
        const std::string_view what = kindName(database.empty() ? Kind::Database : *container);
        throw SqlError(ErrorCode::NoContext,
                       fmt::format("This session does not have a current {}", lower(what)),
                       name.span, fmt::format("Run USE {}, or qualify the name.", upper(what)));
    }
    if (container == Kind::Schema && parent.last() == "INFORMATION_SCHEMA") {
        throw SqlError(ErrorCode::Unsupported,
                       "Freshet does not support INFORMATION_SCHEMA." + displayName(name.last()),
                       name.span,
                       "SHOW lists objects and columns, and RESULT_SCAN queries its rows.");
    }
    return require(parent, *container)->id;
}

ObjectPtr Resolver::require(const sql::Name& name, Kind kind, std::string_view privilege) const
{
    // It is found regardless of the role, so that one refusal names every grant that is missing.
    if (ObjectPtr found = Resolver{catalog, database, schema, session}.find(name, kind)) {
        if (access && !privilege.empty())
            access->require(privilege, *found, name.span);
        else if (!isInSight(*this, *found))
            access->requireSight(*found, name.span);
        return found;
    }
    const ObjectId parent = requireParent(name, kind);
    std::vector<std::string> siblings;
    for (const ObjectPtr& sibling : catalog.children(parent, kind)) {
        if (isInSight(*this, *sibling))
            siblings.push_back(sibling->name);
    }
    const std::string hint = suggestName(name.last(), siblings);
    throw SqlError(ErrorCode::UndefinedObject,
                   fmt::format("{} '{}' does not exist or not authorized", kindName(kind),
                               catalog.qualifiedName({.parent = parent, .name = name.last()})),
                   name.span,
                   hint.empty() ? fmt::format("SHOW {} lists the ones that exist.", pluralOf(kind))
                                : hint);
}

bool replacesKind(Kind kind, Kind holder)
{
    const auto isStored = [](Kind k) { return k == Kind::Table || k == Kind::DynamicTable; };
    return kind == holder || (isStored(kind) && isStored(holder));
}

void addObject(Catalog& catalog, Object object, bool replace, Span span)
{
    if (!catalog.isLive(object.parent))
        throw SqlError(ErrorCode::UndefinedObject, "its container was dropped meanwhile", span);
    for (const ObjectPtr& holder : catalog.findAll(object.parent, object.kind(), object.name)) {
        if (holder->session != object.session || !sameSignature(*holder, object))
            continue;
        const bool sameKind = replacesKind(object.kind(), holder->kind());
        if (!replace || !sameKind || holder->builtIn) {
            throw SqlError(
                ErrorCode::AlreadyExists,
                fmt::format("Object '{}' already exists{}", catalog.qualifiedName(object),
                            sameKind ? "" : " as " + upper(kindName(holder->kind()))),
                span,
                sameKind && !replace ? "Add OR REPLACE or IF NOT EXISTS." : "Choose another name.");
        }
        catalog.update(holder->id, [&](Object& old) { old.droppedOn = object.createdOn; });
    }
    catalog.put(std::move(object));
}

} // namespace freshet::catalog
