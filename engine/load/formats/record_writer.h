// Writes rows as a file in any format.
#pragma once

#include "engine/base/result_set.h"
#include "engine/load/formats/file_format.h"
#include "engine/load/store/file_store.h"

namespace freshet::load {

struct FileLayout {
    FileFormat format;
    std::vector<ResultColumn> columns; // For JSON, one that is semi-structured.
    Settings settings;
    bool header = false;
};

// Nothing reaches the store before commit().
class RecordWriter {
public:
    virtual ~RecordWriter() = default;

    // Raises SqlError for a value that the format cannot tell apart from another.
    virtual void write(const Row& row) = 0;
    virtual void commit() = 0;
    // The size so far, before compression.
    [[nodiscard]] std::int64_t bytes() const { return m_bytes; }

protected:
    std::int64_t m_bytes = 0;
};

// The layout must outlive the writer.
[[nodiscard]] std::unique_ptr<RecordWriter> textWriter(std::unique_ptr<FileWriter> output,
                                                       const FileLayout& layout);
[[nodiscard]] std::unique_ptr<RecordWriter> parquetWriter(std::unique_ptr<FileWriter> output,
                                                          const FileLayout& layout);

// ".csv.gz" or ".snappy.parquet".
[[nodiscard]] std::string extensionOf(const FileFormat& format);

} // namespace freshet::load
