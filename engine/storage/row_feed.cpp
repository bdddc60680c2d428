#include "engine/storage/row_feed.h"

#include "engine/storage/table_function.h"

#include <fmt/core.h>

namespace freshet::storage {
namespace {

using SharedRows = std::shared_ptr<const ResultSet>;

void bindFeed(duckdb_bind_info info)
{
    const auto rows = Offers<ResultSet>::bind(info);
    if (!rows)
        return;
    for (std::size_t i = 0; i < rows->columns.size(); ++i) {
        duckdb_bind_add_result_column(info, fmt::format("c{}", i).c_str(),
                                      logicalType(rows->columns[i].type, Width::Wide).get());
    }
    duckdb_bind_set_cardinality(info, rows->rows.size(), true);
}

void startFeed(duckdb_init_info info)
{
    duckdb_init_set_init_data(info, new std::size_t(0), destroy<std::size_t>);
}

void produceFeed(duckdb_function_info info, duckdb_data_chunk output)
{
    const ResultSet& feed = **static_cast<SharedRows*>(duckdb_function_get_bind_data(info));
    std::size_t& next = *static_cast<std::size_t*>(duckdb_function_get_init_data(info));
    const std::size_t count = std::min<std::size_t>(duckdb_vector_size(), feed.rows.size() - next);
    for (std::size_t column = 0; column < feed.columns.size(); ++column) {
        VectorWriter writer(duckdb_data_chunk_get_vector(output, column));
        for (std::size_t row = 0; row < count; ++row)
            writer.setValue(row, feed.rows[next + row][column]);
    }
    next += count;
    duckdb_data_chunk_set_size(output, count);
}

} // namespace

RowFeed::RowFeed(ResultSet rows) : m_id(Offers<ResultSet>::add(std::move(rows))) {}

RowFeed::~RowFeed()
{
    Offers<ResultSet>::remove(m_id);
}

std::string RowFeed::sql() const
{
    return fmt::format("fs_rows({})", m_id);
}

void RowFeed::registerFunction(Link& link)
{
    TableFunction{"fs_rows", bindFeed, startFeed, produceFeed}.addTo(link);
}

} // namespace freshet::storage
