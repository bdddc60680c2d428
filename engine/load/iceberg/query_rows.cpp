#include "engine/load/iceberg/query_rows.h"

#include "engine/base/json.h"
#include "engine/load/formats/parquet_values.h"
#include "engine/storage/vectors.h"

namespace freshet::load::iceberg {
namespace {

using storage::PackedValue;

SqlError queryFailure(const char* cause)
{
    const std::string text = cause ? cause : "";
    return {ErrorCode::BadData, text.substr(0, text.find('\n'))};
}

void packColumn(duckdb_vector vector, std::size_t column, storage::PackedRows& rows)
{
    const storage::VectorReader in(vector);
    const auto each = [&](const auto& read) {
        for (std::size_t row = 0, count = rows.size(); row < count; ++row) {
            if (!in.isNull(row))
                rows.values[row * rows.width + column] = read(row);
        }
    };
    switch (in.type()) {
    case DUCKDB_TYPE_BOOLEAN:
        return each([&](idx_t row) { return PackedValue::ofInteger(in.at<bool>(row) ? 1 : 0); });
    case DUCKDB_TYPE_DOUBLE:
        return each([&](idx_t row) { return PackedValue::ofReal(in.at<double>(row)); });
    case DUCKDB_TYPE_VARCHAR:
    case DUCKDB_TYPE_BLOB:
        return each([&](idx_t row) { return PackedValue::ofText(in.text(row)); });
    case DUCKDB_TYPE_LIST:
    case DUCKDB_TYPE_MAP:
    case DUCKDB_TYPE_STRUCT: {
        const FileFormat format{.binaryAsText = false};
        const JsonOfRow wrapped = jsonOfFields({{"v", vector}}, format);
        return each([&](idx_t row) {
            return rows.keep(std::string(json::member(wrapped(row), "v").value_or(json::null)));
        });
    }
    default:
        return each([&](idx_t row) { return PackedValue::ofInteger(in.integer(row)); });
    }
}

} // namespace

QueryRows::QueryRows(storage::Link& link, const std::string& query,
                     const Cancellation& cancellation)
    : m_cancellation(cancellation)
{
    if (duckdb_prepare(link.handle(), query.c_str(), m_query.out()) != DuckDBSuccess)
        throw queryFailure(duckdb_prepare_error(m_query.get()));
    if (duckdb_execute_prepared_streaming(m_query.get(), m_result.out()) != DuckDBSuccess)
        throw queryFailure(duckdb_result_error(m_result.out()));
}

storage::PackedRowsPtr QueryRows::next()
{
    using Chunk = storage::Handle<duckdb_data_chunk, duckdb_destroy_data_chunk>;
    m_cancellation.check();
    const auto chunk = std::make_shared<Chunk>(duckdb_fetch_chunk(*m_result.out()));
    if (!chunk->get()) {
        if (const char* failure = duckdb_result_error(m_result.out()))
            throw queryFailure(failure);
        return nullptr;
    }
    auto rows = std::make_shared<storage::PackedRows>();
    rows->width = duckdb_column_count(m_result.out());
    rows->values.resize(rows->width * duckdb_data_chunk_get_size(chunk->get()));
    rows->owner = chunk;
    for (std::size_t column = 0; column < rows->width; ++column)
        packColumn(duckdb_data_chunk_get_vector(chunk->get(), column), column, *rows);
    return rows;
}

} // namespace freshet::load::iceberg
