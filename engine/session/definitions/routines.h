// What functions and procedures have in common.
#pragma once

#include "engine/session/context.h"
#include "engine/session/definitions/listing.h"
#include "engine/sql/definitions.h"

namespace freshet::session::definitions {

[[nodiscard]] catalog::Function signatureOf(const sql::CreateFunction& statement);
// The columns of SHOW that both have.
[[nodiscard]] Record routineRecord(const catalog::Catalog& catalog, const catalog::Object& object,
                                   const catalog::Function& routine);
// Those of RETURNS TABLE.
void addResultColumns(Context& context, catalog::Object& routine,
                      const sql::CreateFunction& statement);
void checkDefaults(Context& context, plan::BindContext& binding,
                   const sql::CreateFunction& statement);

} // namespace freshet::session::definitions
