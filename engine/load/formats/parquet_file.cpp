#include "engine/load/formats/parquet_file.h"

#include "engine/load/store/folder_store.h"
#include "engine/storage/row_stream.h"

#include <QTemporaryDir>
#include <fmt/core.h>

#include <fstream>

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

void ParquetFile::fill(std::string_view start, ByteReader& rest) const
{
    std::ofstream copy(path(), std::ios::binary);
    copy << start;
    std::string buffer(65'536, '\0');
    while (const std::size_t count = rest.read(buffer))
        copy.write(buffer.data(), static_cast<std::streamsize>(count));
    if (!copy.flush())
        throw SqlError(ErrorCode::Storage, "the temporary folder has no room for the file");
}

std::int64_t ParquetFile::sendTo(FileWriter& output) const
{
    const Cancellation never;
    return transfer(*ownFolderStore(path().parent_path())->open(pathText(path().filename()), never),
                    output);
}

std::string parquetColumnSql(const Type& type, std::size_t position)
{
    const std::string field = fmt::format("o{}", position);
    if (type.is(TypeKind::Number))
        return fmt::format("CAST({} AS DECIMAL({},{}))", field, type.precision, type.scale);
    if (type.is(TypeKind::TimestampTz))
        return fmt::format("make_timestamptz(CAST({} AS BIGINT))", field);
    return type.is(TypeKind::TimestampLtz) ? fmt::format("make_timestamptz(epoch_us({}))", field)
                                           : field;
}

} // namespace freshet::load
