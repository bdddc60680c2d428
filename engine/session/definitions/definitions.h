// The statements that define, describe or choose objects.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/definitions.h"

namespace freshet::session::definitions {

[[nodiscard]] ResultSet execute(Context& context, const sql::Definition& statement);

// GET_DDL. Nothing for any other name.
[[nodiscard]] plan::Provider::ScalarFunction scalarFunction(Context& context,
                                                            const sql::Name& name);

// Gives a new workspace its roles, user, database FRESHET and warehouse COMPUTE_WH.
void prepareCatalog(catalog::Store& store);
// Chooses a new session's user, role, database, schema and warehouse.
void startSession(catalog::Store& store, SessionState& session);
// Drops its temporary objects.
void endSession(catalog::Store& store, const SessionState& session);

} // namespace freshet::session::definitions
