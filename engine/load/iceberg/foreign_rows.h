// The live rows in some files of a table that another program wrote.
#pragma once

#include "engine/load/iceberg/projection.h"
#include "engine/load/iceberg/query_rows.h"

namespace freshet::load::iceberg {

class ForeignRows {
public:
    // `files` are the data files to read, and all delete files that may apply to them.
    ForeignRows(const ForeignTable& table, const std::vector<ListedFile>& files,
                const Cancellation& cancellation);

    // In the table's current columns. Null at the end.
    [[nodiscard]] storage::PackedRowsPtr next();

private:
    // Fetches the file, and gives a query of it whose columns are f<field id>.
    [[nodiscard]] std::string select(const ListedFile& file, const std::vector<Field>& fields,
                                     bool withPosition);
    void addDeletes(const ListedFile& file);
    void start(const ListedFile& file);

    const ForeignTable& m_table;
    const Cancellation& m_cancellation;
    std::vector<Field> m_nameMapping;
    std::vector<Field> m_fields; // The columns, then any others that deletes compare.
    std::size_t m_columns = 0;
    std::vector<ListedFile> m_data;
    std::size_t m_next = 0;

    ParquetFile m_file; // Its link holds the deletes, in temporary tables.
    bool m_hasPositions = false;
    std::map<std::vector<int>, std::string> m_equalities; // The table for each set of fields.
    std::optional<QueryRows> m_rows;
};

} // namespace freshet::load::iceberg
