// What a hybrid table's definition must meet, and what goes with changing it.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/definitions.h"

namespace freshet::session::hybrid {

// Only a hybrid table enforces its keys, and it always does. Raises, or for another table gives a
// notice, if the constraint says otherwise.
void checkProperties(Context& context, const catalog::Object& table,
                     const sql::Constraint& constraint);

// Checks a new or changed definition, finds what its foreign keys refer to, and locks those tables.
void settle(Context& context, catalog::Transaction& transaction, catalog::Object& table, Span span);
// The same for ALTER TABLE, which then adds its columns, holds the rows to any new key and indexes
// them.
void settleChange(Context& context, catalog::Transaction& transaction,
                  const catalog::Object& before, catalog::Object& after, Span span,
                  const std::function<void()>& addColumns);
void indexAfterCommit(const Context& context, catalog::Transaction& transaction, ObjectId table);
// Raises if a hybrid table would enter a transient schema, or leave a key's other table behind in
// another database.
void checkMove(const catalog::Catalog& catalog, const catalog::Object& object, ObjectId parent,
               Span span);

// Inside the edit that drops or replaces `object`. Raises if a foreign key outside it refers to
// something in it, unless `cascades`. No foreign key then leads in or out.
void release(catalog::Catalog& catalog, const catalog::Object& object, bool cascades, Span span);
// Points a copy's foreign keys at the copies of their targets. Returns false if one has none.
bool relink(catalog::Object& copy, const std::map<ObjectId, ObjectId>& copies);
// The same table with keys that are no longer enforced, and no indexes.
[[nodiscard]] catalog::Table asStandard(catalog::Table table);

// listings.cpp
[[nodiscard]] ResultSet showIndexes(const Context& context, const sql::Show& show);
[[nodiscard]] ResultSet showImportedKeys(const Context& context, const sql::Show& show);

} // namespace freshet::session::hybrid
