// The objects that every workspace has without storing them.
#pragma once

#include "engine/catalog/snapshot.h"

namespace freshet::catalog {

// The databases SNOWFLAKE_SAMPLE_DATA and SNOWFLAKE, under negative ids but for the event table.
// Grants and frontiers hold those ids, which go by position: only append.
void addBuiltIns(Catalog& catalog, TableStates& tables);

} // namespace freshet::catalog
