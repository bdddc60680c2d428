// The columns that a statement declares, or that its query gives.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/definitions.h"

namespace freshet::session::definitions {

// `declared` with the query's types where it has none or, if it is empty, the query's own columns.
// Raises at `span` unless there is one name for each column.
[[nodiscard]] std::vector<sql::ColumnDefinition>
resultColumns(std::vector<sql::ColumnDefinition> declared, const plan::BoundQuery& query,
              Span span);

// Appends a column under a new id. Raises if it has no type or its name is taken.
catalog::Column& appendColumn(Context& context, catalog::Object& object,
                              const sql::ColumnDefinition& definition);
// Those of a view: the names of its list or its query, and the query's types.
void appendViewColumns(Context& context, catalog::Object& view, const sql::CreateView& statement,
                       const plan::BoundQuery& query);
// For the columns of views and functions, which hold no rows: refuses defaults and constraints.
void requirePlain(const sql::ColumnDefinition& definition);
// Raises UndefinedColumn, with the nearest name.
[[nodiscard]] catalog::Column& requireColumn(catalog::Object& object, const sql::Identifier& name);

} // namespace freshet::session::definitions
