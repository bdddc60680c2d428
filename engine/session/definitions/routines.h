// What CREATE FUNCTION and CREATE PROCEDURE have in common.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/definitions.h"

namespace freshet::session::definitions {

[[nodiscard]] catalog::Function signatureOf(const sql::CreateFunction& statement);
// Those of RETURNS TABLE.
void addResultColumns(Context& context, catalog::Object& routine,
                      const sql::CreateFunction& statement);
void checkDefaults(Context& context, plan::BindContext& binding,
                   const sql::CreateFunction& statement);

} // namespace freshet::session::definitions
