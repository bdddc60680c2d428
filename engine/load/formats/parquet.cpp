#include "engine/load/formats/parquet.h"

#include "engine/load/formats/compression.h"
#include "engine/load/formats/parquet_file.h"
#include "engine/load/formats/parquet_values.h"
#include "engine/load/store/folder_store.h"

#include <fmt/core.h>

namespace freshet::load {
namespace {

using storage::Handle;

class ParquetReader : public RecordReader {
public:
    ParquetReader(ByteReader& input, FileFormat format) : m_format(std::move(format))
    {
        if (!fetch(input))
            return;
        const std::string query =
            fmt::format("FROM read_parquet({}, hive_partitioning = false)", m_file.pathSql());
        if (duckdb_prepare(m_file.link().handle(), query.c_str(), m_query.out()) != DuckDBSuccess)
            throw unreadable(duckdb_prepare_error(m_query.get()));
        if (duckdb_execute_prepared_streaming(m_query.get(), m_result.out()) != DuckDBSuccess)
            throw unreadable(duckdb_result_error(m_result.out()));
    }

    std::shared_ptr<const RecordBlock> next() override
    {
        if (!m_query.get())
            return nullptr;
        const Handle<duckdb_data_chunk, duckdb_destroy_data_chunk> chunk(
            duckdb_fetch_chunk(*m_result.out()));
        if (!chunk.get()) {
            if (const char* failure = duckdb_result_error(m_result.out()))
                throw unreadable(failure);
            return nullptr;
        }
        std::vector<std::pair<std::string, duckdb_vector>> fields;
        for (idx_t i = 0; i < duckdb_column_count(m_result.out()); ++i) {
            fields.emplace_back(duckdb_column_name(m_result.out(), i),
                                duckdb_data_chunk_get_vector(chunk.get(), i));
        }
        return blockOf(jsonOfFields(fields, m_format), duckdb_data_chunk_get_size(chunk.get()));
    }

    std::vector<ParquetColumn> columns()
    {
        std::vector<ParquetColumn> columns;
        if (!m_query.get())
            return columns;
        for (idx_t i = 0; i < duckdb_column_count(m_result.out()); ++i) {
            const storage::LogicalType type(duckdb_column_logical_type(m_result.out(), i));
            columns.push_back(
                {duckdb_column_name(m_result.out(), i), typeOfParquet(type.get(), m_format)});
        }
        for (const Row& required :
             m_file.link().query(fmt::format("SELECT name FROM parquet_schema({}) GROUP BY name "
                                             "HAVING bool_and(repetition_type = 'REQUIRED')",
                                             m_file.pathSql()))) {
            for (ParquetColumn& column : columns)
                column.nullable = column.nullable && required[0] != Value(column.name);
        }
        return columns;
    }

private:
    // Parquet is read from its end, and a copy can neither change meanwhile nor have a name that
    // DuckDB takes for a wildcard. False for an empty file, such as Spark's _SUCCESS.
    [[nodiscard]] bool fetch(ByteReader& input) const
    {
        std::string buffer(65'536, '\0');
        const std::size_t count = readFully(input, buffer);
        if (count == 0)
            return false;
        if (!buffer.starts_with("PAR1")) {
            throw SqlError(ErrorCode::BadData, "the file is not in Parquet format", {},
                           detectCompression(buffer) == Compression::None
                               ? "Check TYPE, or leave the file out with PATTERN."
                               : "It is compressed as a whole. PUT it with AUTO_COMPRESS = FALSE.");
        }
        m_file.fill({buffer.data(), count}, input);
        return true;
    }

    [[nodiscard]] SqlError unreadable(const char* cause) const
    {
        std::string text = cause ? cause : "";
        text = text.substr(0, text.find('\n'));
        if (const std::size_t prefix = text.find("Error: "); prefix != std::string::npos)
            text.erase(0, prefix + 7);
        const std::string path = pathText(m_file.path());
        if (const std::size_t at = text.find(path); at != std::string::npos && at >= 2)
            text.erase(at - 2, path.size() + 3); // With a space, and its quotes.
        return {ErrorCode::BadData,
                "Error parsing the Parquet file: " + text,
                {},
                "Check that the file is whole."};
    }

    std::shared_ptr<const RecordBlock> blockOf(const JsonOfRow& jsonOf, idx_t rows)
    {
        auto block = std::make_shared<RecordBlock>();
        block->firstRow = m_row;
        for (std::uint32_t row = 0; row < rows; ++row) {
            const auto begin = static_cast<std::uint32_t>(block->text.size());
            Record record{m_row++, begin, begin, row, 1};
            try {
                block->text += jsonOf(row);
            } catch (const SqlError& error) {
                record.fault = &block->faults.emplace_back(Fault{error, begin});
            }
            if (block->text.size() > std::numeric_limits<std::uint32_t>::max())
                throw SqlError(ErrorCode::BadData, "the file's rows average over 2 MB each");
            record.end = static_cast<std::uint32_t>(block->text.size());
            block->records.push_back(record);
        }
        for (const Record& record : block->records)
            block->fields.push_back({block->textOf(record), record.begin});
        return block;
    }

    FileFormat m_format;
    ParquetFile m_file;
    Handle<duckdb_prepared_statement, duckdb_destroy_prepare> m_query;
    Handle<duckdb_result, duckdb_destroy_result> m_result;
    std::int64_t m_row = 1;
};

} // namespace

std::unique_ptr<RecordReader> openParquet(ByteReader& input, const FileFormat& format)
{
    return std::make_unique<ParquetReader>(input, format);
}

std::vector<ParquetColumn> parquetColumns(ByteReader& input, const FileFormat& format)
{
    return ParquetReader(input, format).columns();
}

} // namespace freshet::load
