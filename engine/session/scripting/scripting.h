// What the rest of a session needs of procedures and Snowflake Scripting.
#pragma once

#include "engine/session/definitions/kind_rules.h"
#include "engine/sql/scripting.h"

namespace freshet::session::scripting {

// procedures.cpp
[[nodiscard]] ResultSet callProcedure(Context& context, const sql::Expr& call);
[[nodiscard]] ResultSet callAnonymous(Context& context, const sql::AnonymousProcedure& statement);
// For SELECT ... FROM TABLE(procedure()). Nothing when the name is not a procedure's.
[[nodiscard]] plan::Provider::TableFunction tableProcedure(Context& context, const sql::Name& name);

// procedure_rules.cpp
extern const definitions::KindRules procedureRules;
[[nodiscard]] ResultSet createProcedure(Context& context, const sql::CreateFunction& statement);
// One that is in no schema, and runs with its caller's rights.
[[nodiscard]] catalog::Object anonymousProcedure(Context& context,
                                                 const sql::CreateFunction& statement);
// INFORMATION_SCHEMA.PROCEDURES
[[nodiscard]] ResultSet proceduresView(Context& context, ObjectId database);

// logging.cpp: SYSTEM$LOG and its kin. Nothing when the name is none of them.
[[nodiscard]] plan::Provider::ScalarFunction loggingFunction(Context& context,
                                                             const sql::Name& name);

} // namespace freshet::session::scripting
