// The columns of an Iceberg table: their types, and the partitions that they make.
#pragma once

#include "engine/catalog/iceberg.h"
#include "engine/sql/clauses.h"

namespace freshet::session::iceberg {

// Gives `column`, which has the type that `written` means elsewhere, the one that it means in
// `table`. `written` has no text if the type comes from a query.
void declareType(const catalog::Object& table, catalog::Column& column,
                 const sql::Fragment& written);
// As DDL spells it, so that it reads back the same.
[[nodiscard]] std::string declaredTypeName(const catalog::Object& table,
                                           const catalog::Column& column);
// Raises at `span` unless Iceberg lets a table's columns change in this way.
void checkEvolution(const catalog::Object& before, const catalog::Object& after, Span span);

// Reads the list of PARTITION BY. Positions are within `text`.
[[nodiscard]] std::vector<catalog::PartitionField> partitioningOf(catalog::Object table,
                                                                  const std::string& text);
[[nodiscard]] std::string partitioningText(const catalog::Object& table);

} // namespace freshet::session::iceberg
