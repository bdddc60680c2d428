#include "engine/storage/vectors.h"

namespace freshet::storage {
namespace {

// The size of a type that is held as a signed integer, or 0.
int integerBytes(duckdb_logical_type type)
{
    duckdb_type id = duckdb_get_type_id(type);
    if (id == DUCKDB_TYPE_DECIMAL)
        id = duckdb_decimal_internal_type(type);
    switch (id) {
    case DUCKDB_TYPE_TINYINT:
        return 1;
    case DUCKDB_TYPE_SMALLINT:
        return 2;
    case DUCKDB_TYPE_INTEGER:
    case DUCKDB_TYPE_DATE:
        return 4;
    case DUCKDB_TYPE_BIGINT:
    case DUCKDB_TYPE_TIME:
    case DUCKDB_TYPE_TIMESTAMP:
        return 8;
    case DUCKDB_TYPE_HUGEINT:
        return 16;
    default:
        return 0;
    }
}

duckdb_type typeId(TypeKind kind)
{
    switch (kind) {
    case TypeKind::Boolean:
        return DUCKDB_TYPE_BOOLEAN;
    case TypeKind::Number:
        return DUCKDB_TYPE_BIGINT;
    case TypeKind::Float:
        return DUCKDB_TYPE_DOUBLE;
    case TypeKind::Binary:
        return DUCKDB_TYPE_BLOB;
    case TypeKind::Date:
        return DUCKDB_TYPE_DATE;
    case TypeKind::Time:
        return DUCKDB_TYPE_TIME;
    case TypeKind::TimestampNtz:
    case TypeKind::TimestampLtz:
        return DUCKDB_TYPE_TIMESTAMP;
    case TypeKind::TimestampTz:
        return DUCKDB_TYPE_HUGEINT;
    default:
        return DUCKDB_TYPE_VARCHAR;
    }
}

} // namespace

LogicalType logicalType(const Type& type, Width width)
{
    if (type.is(TypeKind::Number)) {
        if (const int digits = physicalPrecision(type, width))
            return LogicalType(duckdb_create_decimal_type(digits, type.scale));
    }
    return LogicalType(duckdb_create_logical_type(typeId(type.kind)));
}

VectorReader::VectorReader(duckdb_vector vector)
    : m_data(duckdb_vector_get_data(vector)), m_validity(duckdb_vector_get_validity(vector))
{
    const LogicalType type(duckdb_vector_get_column_type(vector));
    m_type = duckdb_get_type_id(type.get());
    m_bytes = integerBytes(type.get());
    m_scale = duckdb_decimal_scale(type.get());
}

Value VectorReader::value(idx_t row) const
{
    if (isNull(row))
        return {};
    if (m_bytes > 0)
        return integer(row);
    switch (m_type) {
    case DUCKDB_TYPE_BOOLEAN:
        return at<bool>(row);
    case DUCKDB_TYPE_DOUBLE:
        return at<double>(row);
    case DUCKDB_TYPE_VARCHAR:
    case DUCKDB_TYPE_BLOB:
        return std::string(text(row));
    default:
        throw SqlError(ErrorCode::Internal,
                       "internal error: a result has DuckDB type " + std::to_string(m_type));
    }
}

VectorWriter::VectorWriter(duckdb_vector vector)
    : m_vector(vector), m_data(duckdb_vector_get_data(vector)),
      m_bytes(integerBytes(LogicalType(duckdb_vector_get_column_type(vector)).get()))
{
}

void VectorWriter::setText(idx_t row, std::string_view text)
{
    duckdb_vector_assign_string_element_len(m_vector, row, text.data(), text.size());
}

void VectorWriter::setNull(idx_t row)
{
    duckdb_vector_ensure_validity_writable(m_vector);
    duckdb_validity_set_row_invalid(duckdb_vector_get_validity(m_vector), row);
}

void VectorWriter::setValue(idx_t row, const Value& value)
{
    if (const auto* integer = std::get_if<Int128>(&value))
        setInteger(row, *integer);
    else if (const auto* text = std::get_if<std::string>(&value))
        setText(row, *text);
    else if (const auto* real = std::get_if<double>(&value))
        set(row, *real);
    else if (const auto* boolean = std::get_if<bool>(&value))
        set(row, *boolean);
    else
        setNull(row);
}

std::size_t readChunk(duckdb_result& result, std::vector<Row>& rows)
{
    const Handle<duckdb_data_chunk, duckdb_destroy_data_chunk> chunk(duckdb_fetch_chunk(result));
    if (!chunk.get())
        return 0;
    const idx_t width = duckdb_column_count(&result);
    const idx_t count = duckdb_data_chunk_get_size(chunk.get());
    const std::size_t first = rows.size();
    rows.resize(first + count, Row(width));
    for (idx_t column = 0; column < width; ++column) {
        const VectorReader reader(duckdb_data_chunk_get_vector(chunk.get(), column));
        for (idx_t row = 0; row < count; ++row)
            rows[first + row][column] = reader.value(row);
    }
    return count;
}

std::vector<Row> readRows(duckdb_result& result)
{
    std::vector<Row> rows;
    while (readChunk(result, rows) > 0) {
    }
    return rows;
}

std::size_t memoryOf(std::span<const Row> rows)
{
    std::size_t bytes = 0;
    for (const Row& row : rows) {
        bytes += sizeof(Row) + row.size() * sizeof(Value);
        for (const Value& value : row) {
            if (const auto* text = std::get_if<std::string>(&value))
                bytes += text->size();
        }
    }
    return bytes;
}

} // namespace freshet::storage
