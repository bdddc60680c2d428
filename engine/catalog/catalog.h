// All objects at one moment. A published catalog never changes: a commit edits a copy.
#pragma once

#include "engine/catalog/id_map.h"
#include "engine/catalog/object.h"

#include <functional>
#include <set>

namespace freshet::catalog {

class Catalog {
public:
    // By id, dropped objects too. Null when there is none.
    [[nodiscard]] ObjectPtr get(ObjectId id) const;
    // Neither dropped nor inside something dropped.
    [[nodiscard]] bool isLive(ObjectId id) const;
    // In order of id.
    [[nodiscard]] const IdMap<ObjectPtr>& objects() const { return m_objects; }
    [[nodiscard]] std::vector<ObjectPtr> liveObjects(Kind kind) const;
    // The objects that were added, changed or erased, in order of id.
    [[nodiscard]] std::vector<ObjectId> changedSince(const Catalog& earlier) const;

    // Views and all kinds of table share their names, so any of those kinds finds the others.
    // A temporary object of `session` hides another. Dropped objects are never found.
    [[nodiscard]] ObjectPtr find(ObjectId parent, Kind kind, const std::string& name,
                                 SessionId session = {}) const;
    // Every match: the overloads of a function.
    [[nodiscard]] std::vector<ObjectPtr> findAll(ObjectId parent, Kind kind,
                                                 const std::string& name) const;
    [[nodiscard]] ObjectPtr find(const Input& input) const;
    // In order of name, with the same sharing of kinds.
    [[nodiscard]] std::vector<ObjectPtr> children(ObjectId parent, Kind kind) const;

    // From the database down to the object's own name.
    [[nodiscard]] std::vector<std::string> path(const Object& object) const;
    [[nodiscard]] std::string qualifiedName(const Object& object) const;
    // Null until one of its parameters is set.
    [[nodiscard]] ObjectPtr accountObject() const;
    // Its own DATA_RETENTION_TIME_IN_DAYS, or the inherited one.
    [[nodiscard]] int retentionDays(const Object& object) const;

    // These check nothing: a statement checks names inside the edit that it commits.
    void put(Object object);
    void update(ObjectId id, const std::function<void(Object&)>& change);
    void erase(ObjectId id);

private:
    [[nodiscard]] const ObjectPtr& held(ObjectId id) const;
    void forgetName(const Object& object);

    IdMap<ObjectPtr> m_objects;
    std::vector<const Object*> m_names; // Those not dropped, by parent, kind and name.
};

} // namespace freshet::catalog
