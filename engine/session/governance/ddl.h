// Tags and policies as the SQL that sets them.
#pragma once

#include "engine/catalog/catalog.h"

namespace freshet::session::governance {

// Clauses for a CREATE, each after a space. Empty when there is nothing to set.
[[nodiscard]] std::string columnClauses(const catalog::Catalog& catalog,
                                        const catalog::Column& column);
[[nodiscard]] std::string objectClauses(const catalog::Catalog& catalog,
                                        const catalog::Object& object);
// The tags and policies that those clauses name.
[[nodiscard]] std::vector<catalog::ObjectPtr> namedInClauses(const catalog::Catalog& catalog,
                                                             const catalog::Object& object);
// The ALTER statements for what no CREATE can say, to run once all objects are there: a container's
// tags and event table, which it may hold itself, a tag's policies, and what is set on an external
// table's VALUE.
[[nodiscard]] std::vector<std::string> laterStatements(const catalog::Catalog& catalog,
                                                       const catalog::Object& object,
                                                       const std::string& name);

} // namespace freshet::session::governance
