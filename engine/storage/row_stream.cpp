#include "engine/storage/row_stream.h"

#include "engine/storage/table_function.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace freshet::storage {
namespace {

struct Source {
    std::vector<Type> types;
    Width width;
    RowStream::Open open;
};
using SourcePtr = std::shared_ptr<const Source>;

struct Scan {
    SourcePtr source;
    std::vector<std::size_t> columns; // For each output, its position in a row.
    RowStream::Pull pull;
    // The last vectors point into these. Reading goes on in the last one, from `next`.
    std::vector<PackedRowsPtr> held;
    std::size_t next = 0;
};

// DuckDB copies what it keeps, so a long string can stay where it is.
duckdb_string_t borrowed(std::string_view text)
{
    duckdb_string_t string{};
    auto& value = string.value;
    value.inlined.length = static_cast<std::uint32_t>(text.size());
    if (text.size() > sizeof value.inlined.inlined) {
        std::memcpy(value.pointer.prefix, text.data(), sizeof value.pointer.prefix);
        value.pointer.ptr = const_cast<char*>(text.data());
    } else if (!text.empty()) {
        std::memcpy(value.inlined.inlined, text.data(), text.size());
    }
    return string;
}

struct Slice {
    const PackedValue* first;
    std::size_t stride;
    std::size_t count;
};

void copyColumn(Slice from, const Type& type, VectorWriter to, idx_t offset)
{
    const auto each = [&](const auto& write) {
        for (std::size_t i = 0; i < from.count; ++i) {
            const PackedValue& value = from.first[i * from.stride];
            if (value.isNull())
                to.setNull(offset + i);
            else
                write(offset + i, value);
        }
    };
    if (type.is(TypeKind::Boolean))
        each([&](idx_t row, const PackedValue& value) { to.set(row, value.integer() != 0); });
    else if (type.is(TypeKind::Float))
        each([&](idx_t row, const PackedValue& value) { to.set(row, value.real()); });
    else if (type.is(TypeKind::Text) || type.is(TypeKind::Binary) || type.isSemiStructured())
        each([&](idx_t row, const PackedValue& value) { to.set(row, borrowed(value.text())); });
    else
        each([&](idx_t row, const PackedValue& value) { to.setInteger(row, value.integer()); });
}

void bindStream(duckdb_bind_info info)
{
    const auto source = Offers<Source>::bind(info);
    if (!source)
        return;
    for (std::size_t i = 0; i < source->types.size(); ++i) {
        duckdb_bind_add_result_column(info, fmt::format("o{}", i).c_str(),
                                      logicalType(source->types[i], source->width).get());
    }
}

void startStream(duckdb_init_info info)
{
    auto scan = std::make_unique<Scan>();
    scan->source = *static_cast<SourcePtr*>(duckdb_init_get_bind_data(info));
    for (idx_t i = 0; i < duckdb_init_get_column_count(info); ++i)
        scan->columns.push_back(duckdb_init_get_column_index(info, i));
    duckdb_init_set_init_data(info, scan.release(), destroy<Scan>);
}

idx_t fill(Scan& scan, duckdb_data_chunk output)
{
    const std::vector<Type>& types = scan.source->types;
    if (!scan.pull) {
        std::vector<bool> used;
        for (std::size_t i = 0; i < types.size(); ++i)
            used.push_back(std::ranges::count(scan.columns, i) > 0);
        scan.pull = scan.source->open(used);
        scan.held = {std::make_shared<const PackedRows>()};
    }
    scan.held.erase(scan.held.begin(), scan.held.end() - 1);
    idx_t filled = 0;
    while (filled < duckdb_vector_size() && scan.held.back()) {
        const PackedRows& rows = *scan.held.back();
        const std::size_t count =
            std::min<std::size_t>(duckdb_vector_size() - filled, rows.size() - scan.next);
        if (count == 0) {
            scan.held.push_back(scan.pull());
            scan.next = 0;
            continue;
        }
        for (std::size_t i = 0; i < scan.columns.size(); ++i) {
            // A scan that needs no column is given one that does not exist.
            if (const std::size_t column = scan.columns[i]; column < types.size()) {
                copyColumn({&rows.values[scan.next * rows.width + column], rows.width, count},
                           types[column], VectorWriter(duckdb_data_chunk_get_vector(output, i)),
                           filled);
            }
        }
        scan.next += count;
        filled += count;
    }
    return filled;
}

void produceStream(duckdb_function_info info, duckdb_data_chunk output)
{
    try {
        duckdb_data_chunk_set_size(
            output, fill(*static_cast<Scan*>(duckdb_function_get_init_data(info)), output));
    } catch (const SqlError& error) {
        duckdb_function_set_error(info, encodeError(error).c_str());
    } catch (const std::exception& error) {
        duckdb_function_set_error(info, error.what());
    }
}

RowStream::Open replaying(std::vector<PackedRowsPtr> rows)
{
    return [rows = std::move(rows)](const std::vector<bool>&) -> RowStream::Pull {
        return [&rows, next = std::size_t{0}]() mutable {
            return next < rows.size() ? rows[next++] : nullptr;
        };
    };
}

} // namespace

RowStream::RowStream(std::vector<Type> types, Width width, Open open)
    : m_id(Offers<Source>::add({std::move(types), width, std::move(open)}))
{
}

RowStream::RowStream(std::vector<Type> types, Width width, std::vector<PackedRowsPtr> rows)
    : RowStream(std::move(types), width, replaying(std::move(rows)))
{
}

RowStream::~RowStream()
{
    Offers<Source>::remove(m_id);
}

std::string RowStream::sql() const
{
    return fmt::format("fs_stream({})", m_id);
}

void RowStream::registerFunction(Link& link)
{
    TableFunction{"fs_stream", bindStream, startStream, produceStream, true}.addTo(link);
}

} // namespace freshet::storage
