// INSERT, UPDATE, DELETE and MERGE as plans for the rows that they write.
#pragma once

#include "engine/plan/binder.h"
#include "engine/sql/statement.h"

namespace freshet::plan {

// The rows to append, converted and checked, with a column for each of the table's.
[[nodiscard]] PlanPtr bindInsert(BindContext& context, const sql::Insert& insert,
                                 const catalog::Object& table);
// The same for a query that is bound already, and has a column for each of the table's.
[[nodiscard]] PlanPtr asInserted(BindContext& context, const PlanPtr& rows,
                                 const catalog::Object& table, Span span);

// These give a change in storage::ChangeLayout, with each target row at most once. One more column
// ends it: whether several source rows competed to update that row.
[[nodiscard]] PlanPtr bindUpdate(BindContext& context, const sql::Update& update,
                                 const catalog::Object& table);
[[nodiscard]] PlanPtr bindDelete(BindContext& context, const sql::Delete& deletion,
                                 const catalog::Object& table);
[[nodiscard]] PlanPtr bindMerge(BindContext& context, const sql::Merge& merge,
                                const catalog::Object& table);

} // namespace freshet::plan
