#include "engine/load/formats/parquet_file.h"

#include "engine/load/store/folder_store.h"
#include "engine/storage/row_stream.h"

#include <QTemporaryDir>

namespace freshet::load {
namespace {

// Opening one takes longer than reading a small file, so it lasts as long as the process.
storage::Database& database()
{
    static storage::Database* const instance = [] {
        auto* opened = new storage::Database({}, storage::Database::OtherFiles::Open);
        storage::Link link(*opened);
        storage::RowStream::registerFunction(link);
        link.run("SET enable_external_file_cache = false; SET temp_directory = ''");
        return opened;
    }();
    return *instance;
}

} // namespace

ParquetFile::ParquetFile() : m_folder(std::make_unique<QTemporaryDir>()), m_link(database())
{
    if (!m_folder->isValid()) {
        throw SqlError(ErrorCode::Storage,
                       "cannot make a temporary folder: " + m_folder->errorString().toStdString());
    }
}

ParquetFile::~ParquetFile() = default;

std::filesystem::path ParquetFile::path() const
{
    return pathFromText(m_folder->filePath("data.parquet").toStdString());
}

std::string ParquetFile::pathSql() const
{
    return storage::stringSql(pathText(path()));
}

} // namespace freshet::load
