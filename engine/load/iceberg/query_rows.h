// Carries rows between the workspace's DuckDB and the one that may open files.
#pragma once

#include "engine/storage/duck.h"
#include "engine/storage/packed_rows.h"

namespace freshet::load::iceberg {

// A query's rows, a part at a time. The link runs nothing else meanwhile. Columns have the types
// of storage/physical.h, but lists, maps and structs may be among them, and become canonical JSON.
class QueryRows {
public:
    QueryRows(storage::Link& link, const std::string& query, const Cancellation& cancellation);

    // Null at the end.
    [[nodiscard]] storage::PackedRowsPtr next();

private:
    const Cancellation& m_cancellation;
    storage::Handle<duckdb_prepared_statement, duckdb_destroy_prepare> m_query;
    storage::Handle<duckdb_result, duckdb_destroy_result> m_result;
};

} // namespace freshet::load::iceberg
