// How a dynamic table's columns follow those of its query.
#pragma once

#include "engine/catalog/transaction.h"
#include "engine/refresh/definition.h"

namespace freshet::refresh {

struct Interval;

// Gives the table these columns, and returns the new ones. One that keeps its name keeps its
// comment and policies, and also its id and values unless its type changes by more than growing.
std::vector<storage::StoredColumn> adoptColumns(catalog::Object& table,
                                                const std::vector<ResultColumn>& columns);

// Once the new columns have been added, and before any other write: fills each that has replaced
// one of another type, in past rows too, since Time Travel and streams read those. Raises if frozen
// rows or a partitioning would not survive the change.
void convertRetyped(catalog::Transaction& transaction, const catalog::Object& before,
                    const catalog::Object& after, const Definition& definition);

// Raises if the frozen condition reads a column that is NULL in every stored row.
void refuseUnfilledInCondition(const Interval& interval, const catalog::Object& table,
                               const Definition& definition);

// For a change that no one asked for, as when a column under `*` is renamed: raises if a column
// would take frozen values or a masking policy away with it.
void refuseLostColumns(const catalog::Transaction& transaction, const catalog::Object& before,
                       const catalog::Object& after);

} // namespace freshet::refresh
