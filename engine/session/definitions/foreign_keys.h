// What a foreign key refers to. That of a hybrid table holds ids, and any other holds names.
#pragma once

#include "engine/session/context.h"

namespace freshet::session::definitions {

// Reads names as the foreign keys of `table` mean them.
[[nodiscard]] catalog::Resolver resolverBeside(const catalog::Catalog& catalog,
                                               const catalog::Object& table,
                                               catalog::SessionId session);
// The table that a foreign key of `table` refers to. Null if there is none.
[[nodiscard]] catalog::ObjectPtr referencedTable(const Context& context,
                                                 const catalog::Object& table,
                                                 const catalog::Constraint& foreignKey);
// The ids of the columns that it names there, as far as they exist.
[[nodiscard]] std::vector<int> referencedColumns(const catalog::Object& referenced,
                                                 const catalog::Constraint& foreignKey);
// What follows REFERENCES in the definition of `table`.
[[nodiscard]] std::string referenceText(const catalog::Catalog& catalog,
                                        const catalog::Object& table,
                                        const catalog::Constraint& foreignKey);

// Inside an edit that renames or moves things: every key goes on referring to what it did.
void followForeignKeys(const catalog::Catalog& before, catalog::Catalog& after);
// Makes the keys of `table`, which is what `source` becomes in `after`, refer to the heirs of the
// tables that they did. False if they do already.
bool relinkForeignKeys(const catalog::Catalog& before, const catalog::Object& source,
                       const catalog::Catalog& after, catalog::Object& table,
                       const std::function<ObjectId(const catalog::Object&)>& heirOf);

} // namespace freshet::session::definitions
