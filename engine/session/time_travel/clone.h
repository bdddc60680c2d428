// Copies of objects as they are or were. A clone has rows of its own, and no history.
#pragma once

#include "engine/session/time_travel/past.h"
#include "engine/sql/definitions.h"

namespace freshet::session::time_travel {

// Gives the columns with AUTOINCREMENT counters of their own, which go on from their source's.
void forkCounters(const Context& context, catalog::Object& clone);
// Gives it the retention and the levels that are set on `source`.
void inheritParameters(const catalog::Object& source, catalog::Object& clone);
// A tag masks no more once it is dropped with its schema, nor outside the schema that it is set on.
// Its policy is then set on the column itself, which stays closed even if the policy has gone too.
void keepMasks(const catalog::Catalog& before, const catalog::Object& source,
               const catalog::Catalog& after, catalog::Object& clone);
// Suspended, as a clone starts.
[[nodiscard]] catalog::DynamicTable cloned(catalog::DynamicTable table, Instant now);
// In the types of today's columns. A row that no longer fits them fails.
[[nodiscard]] plan::PlanPtr rowsToClone(const Context& context, const catalog::Object& source,
                                        storage::Version version);
// Creates the clone's table, with the rows that `source` has at `version`.
void copyRows(const Context& context, catalog::Transaction& transaction,
              const catalog::Object& source, storage::Version version, const catalog::Object& clone,
              storage::Width width);
// Gives a dynamic clone the data timestamp of those rows. It has no stages, so that its first
// refresh reinitializes.
void copyProgress(const Context& context, catalog::Transaction& transaction,
                  const catalog::Object& source, const std::optional<Past>& past, ObjectId clone);

// clone_object.cpp: CREATE DATABASE, SCHEMA, SEQUENCE or FILE FORMAT ... CLONE.
[[nodiscard]] ResultSet cloneObject(Context& context, const sql::CreateObject& statement);
// recover.cpp: SYSTEM$FRESHET_RECOVER(table, new table [, time]).
[[nodiscard]] plan::Constant recover(Context& context, const sql::Name& procedure,
                                     const std::vector<plan::Constant>& given);

} // namespace freshet::session::time_travel
