// A temporary file, and a connection to the database that reads and writes Parquet.
#pragma once

#include "engine/storage/duck.h"

class QTemporaryDir;

namespace freshet::load {

class ParquetFile {
public:
    ParquetFile();
    ~ParquetFile();

    [[nodiscard]] std::filesystem::path path() const;
    [[nodiscard]] std::string pathSql() const;
    [[nodiscard]] storage::Link& link() { return m_link; }

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    storage::Link m_link;
};

} // namespace freshet::load
