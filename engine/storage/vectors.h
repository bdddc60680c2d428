// Reads and writes DuckDB's vectors in the terms of base/value.h.
#pragma once

#include "engine/storage/duck.h"
#include "engine/storage/physical.h"

#include <span>
#include <string_view>

namespace freshet::storage {

[[nodiscard]] LogicalType logicalType(const Type& type, Width width);

class VectorReader {
public:
    explicit VectorReader(duckdb_vector vector);

    [[nodiscard]] duckdb_type type() const { return m_type; }
    [[nodiscard]] int scale() const { return m_scale; } // Of a DECIMAL; otherwise 0.

    [[nodiscard]] bool isNull(idx_t row) const
    {
        return m_validity && !((m_validity[row / 64] >> (row % 64)) & 1U);
    }
    template <typename T>
    [[nodiscard]] const T& at(idx_t row) const
    {
        return static_cast<const T*>(m_data)[row];
    }
    // Any integer, a decimal's unscaled value, days or microseconds.
    [[nodiscard]] Int128 integer(idx_t row) const
    {
        switch (m_bytes) {
        case 8:
            return at<std::int64_t>(row);
        case 4:
            return at<std::int32_t>(row);
        case 2:
            return at<std::int16_t>(row);
        case 1:
            return at<std::int8_t>(row);
        default:
            const auto& huge = at<duckdb_hugeint>(row);
            return static_cast<Int128>((static_cast<UInt128>(huge.upper) << 64U) | huge.lower);
        }
    }
    [[nodiscard]] std::string_view text(idx_t row) const
    {
        const auto& string = at<duckdb_string_t>(row).value;
        const std::uint32_t length = string.inlined.length;
        return {length <= sizeof string.inlined.inlined ? string.inlined.inlined
                                                        : string.pointer.ptr,
                length};
    }
    [[nodiscard]] Value value(idx_t row) const;

private:
    const void* m_data;
    const std::uint64_t* m_validity;
    duckdb_type m_type;
    int m_bytes = 0;
    int m_scale = 0;
};

class VectorWriter {
public:
    explicit VectorWriter(duckdb_vector vector);

    template <typename T>
    void set(idx_t row, T value)
    {
        static_cast<T*>(m_data)[row] = value;
    }
    // The value must fit the vector's type.
    void setInteger(idx_t row, Int128 value)
    {
        if (m_bytes == 8)
            set(row, static_cast<std::int64_t>(value));
        else if (m_bytes == 4)
            set(row, static_cast<std::int32_t>(value));
        else
            set(row, duckdb_hugeint{static_cast<std::uint64_t>(value),
                                    static_cast<std::int64_t>(value >> 64)});
    }
    void setText(idx_t row, std::string_view text);
    void setNull(idx_t row);
    void setValue(idx_t row, const Value& value);

private:
    duckdb_vector m_vector;
    void* m_data;
    int m_bytes;
};

// Appends the result's next rows, and returns their number: 0 at its end.
std::size_t readChunk(duckdb_result& result, std::vector<Row>& rows);
[[nodiscard]] std::vector<Row> readRows(duckdb_result& result);
// About how many bytes they take.
[[nodiscard]] std::size_t memoryOf(std::span<const Row> rows);

} // namespace freshet::storage
