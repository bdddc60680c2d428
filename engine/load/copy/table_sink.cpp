#include "engine/load/copy/table_sink.h"

#include "engine/plan/sql_writer.h"
#include "engine/storage/row_stream.h"

#include <algorithm>
#include <utility>

namespace freshet::load {
namespace {

using storage::Width;

constexpr std::size_t batchBytes = 16'777'216;

bool hasCheck(const catalog::Object& table)
{
    return std::ranges::count(table.as<catalog::Table>()->constraints,
                              catalog::Constraint::Kind::Check, &catalog::Constraint::kind) > 0;
}

} // namespace

TableSink::TableSink(catalog::Transaction& transaction, plan::BindContext& binding,
                     const catalog::Object& table, std::vector<std::size_t> positions, Instant now,
                     bool dropsFiles)
    : m_transaction(transaction), m_binding(binding), m_table(table),
      m_positions(std::move(positions)), m_now(now), m_dropsFiles(dropsFiles)
{
}

void TableSink::add(storage::PackedRowsPtr rows, std::size_t bytes)
{
    if (rows->values.empty())
        return;
    m_bytes += std::max(bytes, rows->values.size() * sizeof(storage::PackedValue) / 2);
    m_current.push_back(std::move(rows));
    if (m_bytes >= batchBytes) {
        m_bulk = true;
        flush();
    }
}

void TableSink::keepFile()
{
    m_kept.insert(m_kept.end(), m_current.begin(), m_current.end());
    m_current.clear();
    m_beforeFile.reset();
}

void TableSink::dropFile()
{
    m_current.clear();
    if (const auto before = std::exchange(m_beforeFile, std::nullopt)) {
        m_transaction.rollBackTo(*before);
        m_written = false;
    }
}

void TableSink::finish()
{
    write(std::exchange(m_kept, {}));
    if (m_bulk)
        endStatement();
}

// A file is held back until it ends, unless it is large. Then it gets a savepoint.
void TableSink::flush()
{
    m_bytes = 0;
    const bool holdsBack = m_dropsFiles && !m_beforeFile && !m_kept.empty();
    write(std::exchange(m_kept, {}));
    if (holdsBack)
        return;
    if (m_dropsFiles && !m_beforeFile) {
        endStatement();
        m_beforeFile = m_transaction.savepoint();
    }
    write(std::exchange(m_current, {}));
}

void TableSink::endStatement()
{
    m_transaction.endStatement();
    m_written = false;
}

void TableSink::write(Batch batch)
{
    if (batch.empty())
        return;
    const Width first =
        std::ranges::any_of(batch, &storage::PackedRows::wide) ? Width::Wide : Width::Narrow;
    std::vector<Type> types;
    plan::Columns columns;
    for (const std::size_t position : m_positions) {
        types.push_back(m_table.columns[position].type);
        columns.push_back(plan::Column::fresh(types.back()));
    }
    const storage::RowStream rows(types, first, std::move(batch));
    const plan::PlanPtr plan = plan::bindLoad(m_binding, m_table, m_positions,
                                              plan::scanRelation(rows.sql(), columns), {});
    const auto append = [&](Width width) {
        if (m_bulk && width == Width::Narrow)
            m_transaction.beginBulk(m_table.id);
        m_transaction.append(m_table.stored(), plan::writeSql(plan, width, m_now), width);
        m_written = width == Width::Narrow;
    };
    // Widening must come first in its statement, and an overflow takes back all of one.
    if (first == Width::Wide || hasCheck(m_table))
        endStatement();
    if (m_written)
        return append(first);
    m_transaction.runStatement(append, first);
    if (!m_written)
        endStatement();
}

} // namespace freshet::load
