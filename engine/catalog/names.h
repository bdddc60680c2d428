// Finds the object that a name means in a session.
#pragma once

#include "engine/catalog/catalog.h"
#include "engine/sql/ast.h"

namespace freshet::catalog {

class Access;

struct Resolver {
    const Catalog& catalog;
    std::string database; // The current ones; empty when there is none.
    std::string schema;
    SessionId session{};
    // Null for the engine itself. What the role may not see is not found, but that the caller
    // checks the overload that it picks of a function or a procedure.
    std::shared_ptr<const Access> access;

    // Null when there is no such object. As in Catalog::find, a table's name may find a view.
    [[nodiscard]] ObjectPtr find(const sql::Name& name, Kind kind) const;
    // Raises UndefinedObject, naming the part that is missing and the nearest name, and
    // AccessDenied if the role lacks `privilege`.
    [[nodiscard]] ObjectPtr require(const sql::Name& name, Kind kind,
                                    std::string_view privilege = {}) const;
    // The container in which an object of that name lies or would lie. Raises if there is none.
    [[nodiscard]] ObjectId requireParent(const sql::Name& name, Kind kind) const;
};

// An object of another kind is never replaced, but that a table and a dynamic table replace each
// other.
[[nodiscard]] bool replacesKind(Kind kind, Kind holder);
// Inside an edit: adds `object`, dropping what holds its name if `replace`, and else raising
// AlreadyExists at `span`.
void addObject(Catalog& catalog, Object object, bool replace, Span span);

} // namespace freshet::catalog
