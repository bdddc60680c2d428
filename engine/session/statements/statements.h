// The statements that read, write and refresh rows. One handler for each.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/statement.h"

namespace freshet::session::statements {

// query.cpp
ResultSet execute(Context& context, const sql::QueryStatement& statement);
ResultSet execute(Context& context, const sql::SetVariables& statement);

// dml.cpp
ResultSet execute(Context& context, const sql::Insert& statement);
ResultSet execute(Context& context, const sql::Update& statement);
ResultSet execute(Context& context, const sql::Delete& statement);
ResultSet execute(Context& context, const sql::Merge& statement);
ResultSet execute(Context& context, const sql::Truncate& statement);
ResultSet execute(Context& context, sql::TransactionControl statement);

// system_functions.cpp
ResultSet execute(Context& context, const sql::CallProcedure& statement);
// SYSTEM$WAIT, LAST_QUERY_ID and the like. Nothing when the name is none of them.
[[nodiscard]] plan::Provider::ScalarFunction systemFunction(Context& context,
                                                            const sql::Name& name);
// After a statement has asked for a run. A simulated clock would start it only in the next wait.
void startDueWork(Context& context);

// verify.cpp: each dynamic table and materialized view against its query.
[[nodiscard]] ResultSet verifyAll(Context& context);

// loading/loading.cpp
ResultSet execute(Context& context, const sql::LoadingPtr& statement);

// tasks/task_statements.cpp
ResultSet execute(Context& context, const sql::PipelinePtr& statement);

// scripting/statements.cpp
ResultSet execute(Context& context, const sql::ScriptingPtr& statement);

// explain.cpp
ResultSet execute(Context& context, const sql::Explain& statement);

// Each in the file of its name.
ResultSet execute(Context& context, const sql::CloneDynamicTable& statement);
ResultSet execute(Context& context, const sql::CreateDynamicTable& statement);
ResultSet execute(Context& context, const sql::AlterDynamicTable& statement);

} // namespace freshet::session::statements
