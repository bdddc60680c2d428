#include "engine/catalog/catalog.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <algorithm>
#include <limits>
#include <span>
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

// The objects of one name, in order of id.
std::span<const Object* const> named(const std::vector<const Object*>& names, ObjectId parent,
                                     Kind kind, std::string_view name)
{
    const Kind group = nameGroup(kind);
    const auto first = firstFrom(names, {parent, group, name, lowestId});
    return {first, std::find_if(first, names.end(), [&](const Object* object) {
                return object->parent != parent || nameGroup(object->kind()) != group ||
                       object->name != name;
            })};
}

const Object* visibleAmong(std::span<const Object* const> objects, SessionId session)
{
    const Object* result = nullptr;
    for (const Object* object : objects) {
        if (object->session == session)
            return object;
        if (object->session == SessionId{})
            result = object;
    }
    return result;
}

} // namespace

const ObjectPtr& Catalog::held(ObjectId id) const
{
    static const ObjectPtr none;
    const ObjectPtr* found = m_objects.find(id);
    return found ? *found : none;
}

ObjectPtr Catalog::get(ObjectId id) const
{
    return held(id);
}

bool Catalog::isLive(ObjectId id) const
{
    const ObjectPtr& object = held(id);
    return object ? !object->droppedOn && isLive(object->parent) : id == account;
}

std::vector<ObjectPtr> Catalog::liveObjects(Kind kind) const
{
    std::vector<ObjectPtr> result;
    for (const auto& [id, object] : m_objects) {
        if (object->kind() == kind && !object->droppedOn && isLive(object->parent))
            result.push_back(object);
    }
    return result;
}

std::vector<ObjectId> Catalog::changedSince(const Catalog& earlier) const
{
    return m_objects.changedSince(earlier.m_objects);
}

std::vector<ObjectPtr> Catalog::findAll(ObjectId parent, Kind kind, const std::string& name) const
{
    std::vector<ObjectPtr> result;
    for (const Object* object : named(m_names, parent, kind, name))
        result.push_back(get(object->id));
    return result;
}

ObjectPtr Catalog::find(ObjectId parent, Kind kind, const std::string& name,
                        SessionId session) const
{
    const Object* found = visibleAmong(named(m_names, parent, kind, name), session);
    return found ? get(found->id) : nullptr;
}

ObjectPtr Catalog::find(const Input& input) const
{
    const Object* database =
        visibleAmong(named(m_names, account, Kind::Database, input.database), {});
    const Object* schema =
        database ? visibleAmong(named(m_names, database->id, Kind::Schema, input.schema), {})
                 : nullptr;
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
    ObjectPtr& place = m_objects[added->id];
    if (place)
        forgetName(*place);
    place = added;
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
        m_objects.erase(id);
    }
}

void Catalog::forgetName(const Object& object)
{
    if (!object.droppedOn)
        m_names.erase(firstFrom(m_names, nameKeyOf(&object)));
}

} // namespace freshet::catalog
