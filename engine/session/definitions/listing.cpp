#include "engine/session/definitions/listing.h"

#include "engine/base/sql_state.h"
#include "engine/base/text.h"
#include "engine/session/definitions/objects.h"

#include <algorithm>

namespace freshet::session::definitions {

using catalog::Kind;
using catalog::ObjectPtr;

Field orNull(const char* name, const std::string& text)
{
    return {name, views::nullIfEmpty(text)};
}

Field noNumber(const char* name)
{
    return {name, views::nullOf(types::bigint)};
}

Field yesNo(const char* name, bool yes)
{
    return {name, yes ? "Y" : "N"};
}

Field trueFalse(const char* name, bool yes)
{
    return {name, yes ? "true" : "false"};
}

ResultSet tabulate(const Record& blank, const std::vector<Record>& records)
{
    ResultSet result = views::withColumnsOf(blank);
    for (const Record& record : records)
        views::addRow(result, record);
    return result;
}

Place::Place(const catalog::Catalog& catalog, const catalog::Object& object)
{
    std::vector<std::string> path = catalog.path(object);
    path.pop_back();
    path.resize(2);
    database = path[0];
    schema = path[1];
}

ObjectId scopeOf(const Context& context, const sql::Show& show)
{
    const bool ofKind = show.what == sql::Show::What::Kind;
    const Kind kind = show.kind;
    const bool global = ofKind && !sql::traitsOf(kind).container;
    if (show.inAccount || global)
        return catalog::account;
    const catalog::Resolver resolver = context.resolver();
    if (show.in && !show.in->name.parts.empty()) {
        try {
            return lookUp(context, *show.in)->id;
        } catch (SqlError& error) {
            error.code =
                error.code == ErrorCode::UndefinedObject ? ErrorCode::NoSuchScope : error.code;
            throw;
        }
    }

    const bool wholeDatabase = (ofKind && sql::traitsOf(kind).container == Kind::Database) ||
                               (show.in && show.in->kind == sql::ObjectKind::Database);
    ObjectPtr scope = wholeDatabase ? nullptr : resolver.find({{resolver.schema}}, Kind::Schema);
    if (!scope)
        scope = resolver.find({{resolver.database}}, Kind::Database);
    return scope ? scope->id : catalog::account;
}

std::vector<ObjectPtr> objectsInScope(const Context& context, const sql::Show& show,
                                      const std::set<Kind>& kinds)
{
    const catalog::Catalog& catalog = context.catalog();
    const ObjectId scope = scopeOf(context, show);
    std::multimap<std::vector<std::string>, ObjectPtr> sorted;
    for (const auto& [id, object] : catalog.objects()) {
        if (!kinds.contains(object->kind()) || !isVisible(context, *object) ||
            !catalog.isLive(object->parent) || !isWithin(catalog, *object, scope))
            continue;
        if (!object->droppedOn || (show.history && isRestorable(context, *object)))
            sorted.emplace(catalog.path(*object), object);
    }
    std::vector<ObjectPtr> objects;
    objects.reserve(sorted.size());
    for (const auto& [path, object] : sorted)
        objects.push_back(object);
    return objects;
}

bool matchesName(const sql::Show& show, const std::string& name)
{
    return (!show.like || matchesLike(name, *show.like)) && name.starts_with(show.startsWith) &&
           (!show.from || name > *show.from);
}

std::vector<Record> limited(const sql::Show& show, std::vector<Record> records)
{
    if (show.limit && *show.limit < std::ssize(records))
        records.erase(records.begin() + *show.limit, records.end());
    return records;
}

} // namespace freshet::session::definitions
