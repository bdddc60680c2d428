// The clauses that only Iceberg tables and external volumes have.
#pragma once

#include "engine/sql/grammar.h"

namespace freshet::sql::grammar {

// A column's type, which may also be Iceberg's LONG. `written` gets its spelling.
[[nodiscard]] Type columnType(Cursor& in, Fragment& written);
// PARTITION BY (...), as an option whose value is the text of the list.
[[nodiscard]] std::optional<Option> partitioning(Cursor& in, const CreateHeader& header);
// ADD, REMOVE or UPDATE STORAGE_LOCATION, as options of those names. Empty if none comes next.
[[nodiscard]] Options storageLocationChange(Cursor& in);
// After REFRESH: any path, as the option METADATA_FILE_PATH.
[[nodiscard]] Options metadataFilePath(Cursor& in);

} // namespace freshet::sql::grammar
