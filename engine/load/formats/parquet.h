// Parquet, through a DuckDB of its own: the workspace's may not touch files, and this one runs no
// user's query.
#pragma once

#include "engine/base/result_set.h"
#include "engine/load/formats/records.h"

namespace freshet::load {

[[nodiscard]] std::unique_ptr<RecordReader> openParquet(ByteReader& input,
                                                        const FileFormat& format);

struct ParquetColumn {
    std::string name;
    Type type;
    bool nullable = true;
};
[[nodiscard]] std::vector<ParquetColumn> parquetColumns(ByteReader& input,
                                                        const FileFormat& format);

} // namespace freshet::load
