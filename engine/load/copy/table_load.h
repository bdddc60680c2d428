// Loads files into a table, for COPY and for pipes.
#pragma once

#include "engine/load/copy/load_log.h"
#include "engine/load/copy/load_plan.h"

namespace freshet::load {

class TableLoad {
public:
    // Raises for whatever is wrong with the statement. `binding` must outlive this.
    TableLoad(catalog::Store& store, plan::BindContext& binding, const sql::CopyIntoTable& copy,
              catalog::ObjectPtr table, Place place, Loader loader);

    [[nodiscard]] const LoadOptions& options() const { return m_plan.options; }
    [[nodiscard]] const Place& place() const { return m_place; }
    // Options without effect and, after run(), what looked wrong in files that loaded.
    [[nodiscard]] const Notices& notices() const { return m_notices; }

    // Loads every file, and records it. The caller holds the table's lock, and ends the statement
    // or commits. It raises for a bad file only under ABORT_STATEMENT, and takes back its writes.
    std::vector<FileLoad> run(catalog::Transaction& transaction,
                              const std::vector<StoredFile>& files, const LoadRun& run,
                              const Cancellation& cancellation);

    // These load nothing. The first raises at an error, and the second keeps all.
    [[nodiscard]] ResultSet firstRows(const std::vector<StoredFile>& files, std::int64_t count,
                                      Instant now, const Cancellation& cancellation) const;
    [[nodiscard]] std::vector<FileLoad> validate(const std::vector<StoredFile>& files, Instant now,
                                                 const Cancellation& cancellation) const;

    // As COPY's result and its errors name a file.
    [[nodiscard]] std::string nameOf(const std::string& key) const;

private:
    struct Pass {
        Instant now;
        bool stopsAtError = false;
        std::size_t errorsKept = 1;
    };

    // Gives `take` each piece in turn, for as long as it answers true.
    void read(const std::vector<StoredFile>& files, const Pass& pass,
              const Cancellation& cancellation, const std::function<bool(Piece&)>& take) const;
    void raiseAnyError(const Piece& piece) const;

    catalog::Store& m_store;
    plan::BindContext& m_binding;
    catalog::ObjectPtr m_table;
    Place m_place;
    Span m_span;
    LoadPlan m_plan;
    Notices m_notices;
};

} // namespace freshet::load
