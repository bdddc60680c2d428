#include "engine/catalog/catalog.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace freshet::catalog {
namespace {

constexpr ObjectId lowestId{std::numeric_limits<std::int64_t>::min()};

Kind nameGroup(Kind kind)
{
    return sql::traitsOf(kind).nameGroup;
}

using NameKey = std::tuple<ObjectId, Kind, std::string_view, ObjectId>;

NameKey nameKeyOf(const Object* object)
{
    return {object->parent, nameGroup(object->kind()), object->name, object->id};
}

auto firstFrom(const std::vector<const Object*>& names, const NameKey& key)
{
    return std::ranges::lower_bound(names, key, {}, nameKeyOf);
}

} // namespace

ObjectPtr Catalog::get(ObjectId id) const
{
    const auto found = std::ranges::lower_bound(m_objects, id, {}, &Entry::first);
    return found == m_objects.end() || found->first != id ? nullptr : found->second;
}

bool Catalog::isLive(ObjectId id) const
{
    const ObjectPtr object = get(id);
    return object ? !object->droppedOn && isLive(object->parent) : id == account;
}

std::vector<ObjectPtr> Catalog::liveObjects(Kind kind) const
{
    std::vector<ObjectPtr> result;
    for (const auto& [id, object] : m_objects) {
        if (object->kind() == kind && isLive(id))
            result.push_back(object);
    }
    return result;
}

std::vector<ObjectPtr> Catalog::findAll(ObjectId parent, Kind kind, const std::string& name) const
{
    std::vector<ObjectPtr> result;
    for (auto it = firstFrom(m_names, {parent, nameGroup(kind), name, lowestId});
         it != m_names.end() && nameKeyOf(*it) == NameKey(parent, nameGroup(kind), name, (*it)->id);
         ++it)
        result.push_back(get((*it)->id));
    return result;
}

ObjectPtr Catalog::find(ObjectId parent, Kind kind, const std::string& name,
                        SessionId session) const
{
    ObjectPtr result;
    for (const ObjectPtr& object : findAll(parent, kind, name)) {
        if (object->session == session)
            return object;
        if (object->session == SessionId{})
            result = object;
    }
    return result;
}

ObjectPtr Catalog::find(const Input& input) const
{
    const ObjectPtr database = find(account, Kind::Database, input.database);
    const ObjectPtr schema = database ? find(database->id, Kind::Schema, input.schema) : nullptr;
    return schema ? find(schema->id, Kind::Table, input.name) : nullptr;
}

std::vector<ObjectPtr> Catalog::children(ObjectId parent, Kind kind) const
{
    std::vector<ObjectPtr> result;
    for (auto it = firstFrom(m_names, {parent, nameGroup(kind), "", lowestId});
         it != m_names.end() && (*it)->parent == parent &&
         nameGroup((*it)->kind()) == nameGroup(kind);
         ++it)
        result.push_back(get((*it)->id));
    return result;
}

std::vector<std::string> Catalog::path(const Object& object) const
{
    const ObjectPtr parent = get(object.parent);
    std::vector<std::string> result = parent ? path(*parent) : std::vector<std::string>();
    result.push_back(object.name);
    return result;
}

std::string Catalog::qualifiedName(const Object& object) const
{
    std::vector<std::string> parts = path(object);
    std::ranges::transform(parts, parts.begin(), displayName);
    return join(parts, ".");
}

ObjectPtr Catalog::accountObject() const
{
    const std::vector<ObjectPtr> found = children(account, Kind::Account);
    return found.empty() ? nullptr : found.front();
}

int Catalog::retentionDays(const Object& object) const
{
    if (object.kind() == Kind::MaterializedView)
        return 0;
    const ObjectPtr whole = accountObject();
    int least = whole ? whole->as<Account>()->minRetentionDays : 0;
    std::optional<int> own;
    for (const Object* level = &object; level; level = get(level->parent).get()) {
        // What is dropped keeps the retention that it had, and passes it to all that it holds.
        if (level->droppedOn && level->retentionAtDrop) {
            own = level->retentionAtDrop;
            least = 0;
            break;
        }
        own = own ? own : level->retentionDays;
    }
    const int days = std::max(own.value_or(whole ? whole->retentionDays.value_or(1) : 1), least);
    return object.transient || object.session != SessionId{} ? std::min(days, 1) : days;
}

void Catalog::put(Object object)
{
    const auto added = std::make_shared<const Object>(std::move(object));
    const auto place = std::ranges::lower_bound(m_objects, added->id, {}, &Entry::first);
    if (place != m_objects.end() && place->first == added->id) {
        forgetName(*place->second);
        place->second = added;
    } else {
        m_objects.emplace(place, added->id, added);
    }
    if (!added->droppedOn)
        m_names.insert(firstFrom(m_names, nameKeyOf(added.get())), added.get());
}

void Catalog::update(ObjectId id, const std::function<void(Object&)>& change)
{
    const ObjectPtr current = get(id);
    if (!current)
        throw SqlError(ErrorCode::UndefinedObject, "the object was dropped meanwhile");
    Object copy = *current;
    change(copy);
    if (copy.droppedOn && !current->droppedOn)
        copy.retentionAtDrop = retentionDays(*current);
    put(std::move(copy));
}

void Catalog::erase(ObjectId id)
{
    if (const ObjectPtr object = get(id)) {
        forgetName(*object);
        m_objects.erase(std::ranges::lower_bound(m_objects, id, {}, &Entry::first));
    }
}

void Catalog::forgetName(const Object& object)
{
    if (!object.droppedOn)
        m_names.erase(firstFrom(m_names, nameKeyOf(&object)));
}

} // namespace freshet::catalog
