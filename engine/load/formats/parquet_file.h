// A temporary file, and a connection to the database that reads and writes Parquet.
#pragma once

#include "engine/storage/duck.h"

class QTemporaryDir;

namespace freshet::load {

class ByteReader;
class FileWriter;

class ParquetFile {
public:
    ParquetFile();
    ~ParquetFile();

    [[nodiscard]] std::filesystem::path path() const;
    [[nodiscard]] std::string pathSql() const;
    [[nodiscard]] storage::Link& link() { return m_link; }
    // Replaces what the file holds.
    void fill(std::string_view start, ByteReader& rest) const;
    // Copies it and commits the copy. Returns the number of bytes.
    std::int64_t sendTo(FileWriter& output) const;

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    storage::Link m_link;
};

// Column o<position> of a RowStream, as the type that Parquet is to hold.
[[nodiscard]] std::string parquetColumnSql(const Type& type, std::size_t position);

} // namespace freshet::load
