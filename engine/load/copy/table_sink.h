// Appends rows to a table in batches, and can take back those of the file under way.
#pragma once

#include "engine/catalog/transaction.h"
#include "engine/plan/file_scan.h"
#include "engine/storage/packed_rows.h"

namespace freshet::load {

class TableSink {
public:
    // The rows have a value for each of `positions`. With `dropsFiles`, dropFile() may be called.
    TableSink(catalog::Transaction& transaction, plan::BindContext& binding,
              const catalog::Object& table, std::vector<std::size_t> positions, Instant now,
              bool dropsFiles);

    // `bytes` is how much text they came from.
    void add(storage::PackedRowsPtr rows, std::size_t bytes);
    void keepFile();
    void dropFile();
    // Writes the rest. It leaves a statement open only if other tables may be written in it.
    void finish();

private:
    using Batch = std::vector<storage::PackedRowsPtr>;

    void flush();
    void write(Batch batch);
    void endStatement();

    catalog::Transaction& m_transaction;
    plan::BindContext& m_binding;
    const catalog::Object& m_table;
    std::vector<std::size_t> m_positions;
    Instant m_now;
    bool m_dropsFiles;

    Batch m_kept;    // Of files that have ended.
    Batch m_current; // Of the file under way.
    std::size_t m_bytes = 0;
    std::optional<catalog::Transaction::Savepoint> m_beforeFile; // Once some of it is written.
    bool m_bulk = false;
    bool m_written = false; // By the statement under way.
};

} // namespace freshet::load
