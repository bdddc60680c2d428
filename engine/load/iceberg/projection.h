// Finds a table's fields in a Parquet file by their ids, whatever names and types they had then.
#pragma once

#include "engine/load/formats/parquet_file.h"
#include "engine/load/iceberg/foreign_table.h"

namespace freshet::load::iceberg {

class Projection {
public:
    // `nameMapping` gives ids to a file that has none.
    Projection(ParquetFile& file, const std::vector<Field>& nameMapping);

    [[nodiscard]] bool has(int id) const;
    // DuckDB SQL over read_parquet() of the file, which is NULL for a field that it lacks. The
    // value has a type that QueryRows takes.
    [[nodiscard]] std::string valueSql(const Field& wanted) const;

private:
    std::vector<Field> m_fields;
};

} // namespace freshet::load::iceberg
