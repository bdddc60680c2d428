// One file of rows exported from Snowflake, read by column name whatever wrote or saved it.
#pragma once

#include "engine/base/cancellation.h"
#include "engine/base/result_set.h"
#include "engine/load/import/importer.h"

namespace freshet::session::account_history {

// NULL, and a column that the file lacks, read as nothing or as empty text.
class ExportedRow {
public:
    ExportedRow(const ResultSet& batch, const Row& row) : m_batch(batch), m_row(row) {}

    [[nodiscard]] std::string text(std::string_view column) const;
    [[nodiscard]] std::optional<Instant> time(std::string_view column) const;
    [[nodiscard]] std::optional<std::chrono::seconds> seconds(std::string_view column) const;
    // Canonical JSON, or "null". Raises for other text.
    [[nodiscard]] std::string json(std::string_view column) const;

private:
    [[nodiscard]] std::pair<const Value*, TypeKind> find(std::string_view column) const;

    const ResultSet& m_batch;
    const Row& m_row;
};

class ExportedFile {
public:
    // Raises for a time or a lag that is none, or that could be read in two ways.
    ExportedFile(const std::filesystem::path& file, const Cancellation& cancellation);

    [[nodiscard]] bool has(std::string_view column) const;
    // Its times have no offset, and are read as UTC.
    [[nodiscard]] bool lacksZone() const;
    // What `take` raises comes out with the row's number.
    void read(const std::function<void(const ExportedRow&)>& take) const;

private:
    load::importing::Importer m_importer;
};

} // namespace freshet::session::account_history
