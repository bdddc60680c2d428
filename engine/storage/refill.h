// Computes a column from others of its table.
#pragma once

#include "engine/storage/table.h"

namespace freshet::storage {

class Link;

// Sets it in every image to `value`, which is wide SQL over the table's fields, or to NULL where
// that fails. DuckDB needs this before any other write to the table in the same transaction.
void refill(Link& link, ObjectId table, const StoredColumn& column, const std::string& value);

} // namespace freshet::storage
