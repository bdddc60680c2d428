// Lets a query read rows that are made as it goes, in their order.
#pragma once

#include "engine/storage/packed_rows.h"
#include "engine/storage/physical.h"

#include <functional>

namespace freshet::storage {

class Link;

class RowStream {
public:
    // Gives null at the end, and may raise SqlError. Its text must be valid UTF-8.
    using Pull = std::function<PackedRowsPtr()>;
    // Starts one scan, which reads only the columns that are marked.
    using Open = std::function<Pull(const std::vector<bool>& used)>;

    RowStream(std::vector<Type> types, Width width, Open open);
    // Over rows that exist already.
    RowStream(std::vector<Type> types, Width width, std::vector<PackedRowsPtr> rows);
    RowStream(const RowStream&) = delete;
    ~RowStream();

    // A table function call, good while this object lives. Its columns are o0, o1...
    [[nodiscard]] std::string sql() const;

    static void registerFunction(Link& link);

private:
    std::int64_t m_id;
};

} // namespace freshet::storage
