// The DuckDB statements that change a versioned table. The caller holds its lock and a transaction.
#pragma once

#include "engine/base/value.h"
#include "engine/storage/physical.h"
#include "engine/storage/table.h"

namespace freshet::storage {

class Link;

// Rows set aside for the rest of one DuckDB transaction, so that DuckDB knows their number and
// later statements see the same ones.
struct Scratch {
    std::string name;
    std::int64_t rows = 0;
};

// The columns that precede the values in a change. The values are o3, o4... in the table's order.
struct ChangeLayout {
    static constexpr int position = 0; // Of the image to retire, or NULL.
    static constexpr int rowId = 1;    // Of the image to write; NULL for a new row.
    static constexpr int writes = 2;   // Whether there is an image to write.
    static constexpr int values = 3;
};

class TableWriter {
public:
    TableWriter(Link& link, Table table) : m_link(link), m_table(std::move(table)) {}

    void create();
    // Rows that exist already get `initial` in it.
    void addColumn(const StoredColumn& column, const Value& initial = {});

    // `rows` is a query with columns o0, o1... in the table's order.
    std::int64_t append(const std::string& rows, Version version);
    WriteCounts apply(const Scratch& change, Version version, WriteCounts expected);
    std::int64_t retireAll(Version version);

    // Widens the columns that are too narrow for these rows, whose values start at o<first>.
    // DuckDB needs this before any other write to the table in the same transaction.
    void makeRoomFor(const Scratch& rows, int first);
    // Writes the table anew, with the values of exactly its indexes. See storage/index.h.
    void reindex();

private:
    [[nodiscard]] std::string insertSql(const std::string& rowId, Version version, int first,
                                        const std::string& source) const;

    Link& m_link;
    Table m_table;
};

// Replaces the stored table by a SELECT list over it.
void rewrite(Link& link, ObjectId table, const std::string& selection);
// Takes back what was written above `published`.
void undoAbove(Link& link, ObjectId table, Version published);
// Deletes the images that no version from `oldest` on can see, and returns their number.
std::int64_t purgeBelow(Link& link, ObjectId table, Version oldest);
void dropTable(Link& link, ObjectId table);

} // namespace freshet::storage
