// Loads some of a pipe's files into its table, in the caller's transaction.
#pragma once

#include "engine/load/copy/table_load.h"
#include "engine/load/pipes/route.h"

namespace freshet::load {

// A pipe's COPY, bound in the pipe's schema with the settings of its creator.
class PipeCopy : private plan::Provider {
public:
    // `route` has a place and a table. Raises for whatever is wrong with the COPY.
    PipeCopy(catalog::Store& store, const Route& route, catalog::SnapshotPtr snapshot);

    [[nodiscard]] const Notices& notices() const { return m_load.notices(); }

    // Gives the outcome of each, as it has also recorded it. One whose name was loaded lately is
    // skipped. With `failure`, that is the outcome of all the others, which are not read.
    std::vector<FileLoad> run(catalog::Transaction& transaction, const LedgerEntries& batch,
                              const std::optional<SqlError>& failure,
                              const Cancellation& cancellation);

private:
    std::vector<Row> evaluate(const plan::PlanPtr& plan) override;

    catalog::Store& m_store;
    const Route& m_route;
    plan::BindContext m_binding;
    TableLoad m_load;
};

} // namespace freshet::load
