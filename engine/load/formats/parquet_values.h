// What DuckDB reads from Parquet, as Snowflake's types and as canonical JSON.
#pragma once

#include "engine/load/formats/file_format.h"
#include "engine/storage/duck.h"

#include <functional>

namespace freshet::load {

[[nodiscard]] Type typeOfParquet(duckdb_logical_type type, const FileFormat& format);

// Gives a row's value, or no text for NULL. It is good for as long as the vectors are.
using JsonOfRow = std::function<std::string(idx_t)>;
// An object of these vectors, without the members that are NULL.
[[nodiscard]] JsonOfRow
jsonOfFields(const std::vector<std::pair<std::string, duckdb_vector>>& fields,
             const FileFormat& format);

} // namespace freshet::load
