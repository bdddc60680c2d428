// The columns of an external table, which are expressions over its files.
#pragma once

#include "engine/session/context.h"
#include "engine/sql/definitions.h"

namespace freshet::session::loading {

void addVirtualColumn(Context& context, catalog::Object& table, sql::ColumnDefinition column,
                      bool partitions);
// ALTER TABLE ... ADD COLUMN, DROP COLUMN and a column's comment.
void alterVirtualColumns(Context& context, const catalog::Object& table,
                         const sql::TableActions& actions, Span span);

} // namespace freshet::session::loading
