#include "engine/catalog/catalog.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <algorithm>
#include <limits>

namespace freshet::catalog {
namespace {

constexpr ObjectId lowestId{std::numeric_limits<std::int64_t>::min()};

Kind nameGroup(Kind kind)
{
    return sql::traitsOf(kind).nameGroup;
}

} // namespace

Catalog::Key Catalog::keyOf(const Object& object)
{
    return {object.parent, nameGroup(object.kind()), object.name, object.id};
}

ObjectPtr Catalog::get(ObjectId id) const
{
    const auto found = m_objects.find(id);
    return found == m_objects.end() ? nullptr : found->second;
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
    for (auto it = m_names.lower_bound({parent, nameGroup(kind), name, lowestId});
         it != m_names.end() && *it == Key(parent, nameGroup(kind), name, std::get<3>(*it)); ++it)
        result.push_back(get(std::get<3>(*it)));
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
    for (auto it = m_names.lower_bound({parent, nameGroup(kind), "", lowestId});
         it != m_names.end() && std::get<0>(*it) == parent && std::get<1>(*it) == nameGroup(kind);
         ++it)
        result.push_back(get(std::get<3>(*it)));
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
    erase(object.id);
    if (!object.droppedOn)
        m_names.insert(keyOf(object));
    const ObjectId id = object.id;
    m_objects[id] = std::make_shared<const Object>(std::move(object));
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
        m_names.erase(keyOf(*object));
        m_objects.erase(id);
    }
}

} // namespace freshet::catalog
