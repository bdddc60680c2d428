// What keeps a hybrid table's keys true, and its lookups quick.
#pragma once

#include "engine/base/error.h"
#include "engine/catalog/transaction.h"

namespace freshet::catalog {

// A foreign key, with the table that has it.
struct Reference {
    ObjectPtr table;
    const Constraint* key = nullptr;
};
// The enforced foreign keys of live tables that refer to `table`, its own among them.
[[nodiscard]] std::vector<Reference> referencesTo(const Catalog& catalog, ObjectId table);
// The other tables that its foreign keys refer to, in the order in which to lock them. Whoever
// writes to a table holds their locks too, so a writer of one of them sees all that refers to it.
[[nodiscard]] std::set<ObjectId> referencedBy(const Object& table);
// As SHOW INDEXES names the index of a key.
[[nodiscard]] std::string indexNameOf(const Object& table, const Constraint& key);
[[nodiscard]] std::vector<std::string> columnNames(const Object& table,
                                                   const std::vector<int>& ids);

// Raises if what the transaction wrote to the table since it stood at `before` breaks a key.
void checkKeys(Transaction& transaction, const Catalog& catalog, const Object& table,
               const TableState& before);

// Builds the DuckDB indexes that the table lacks. If it is locked, that is left to its writer.
void restoreIndexes(Store& store, ObjectId table);

} // namespace freshet::catalog
