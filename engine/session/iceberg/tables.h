// What CREATE, SHOW and GET_DDL do for an Iceberg table beyond what they do for any table.
#pragma once

#include "engine/session/definitions/listing.h"
#include "engine/session/definitions/objects.h"

namespace freshet::session::iceberg {

// The Iceberg part of one CREATE, for a table or a dynamic table. It does nothing for another.
class TableOptions {
public:
    // Call it before `table` gets its columns, whose types depend on it. A clone passes its source.
    TableOptions(Context& context, const sql::CreateHeader& header, const sql::Options& options,
                 catalog::Object& table, const catalog::Object* cloned = nullptr);

    // The options that every table has.
    [[nodiscard]] const sql::Options& rest() const { return m_rest; }
    // Call it once `table` has its columns. It tries the volume, if it is to be written.
    void finish(catalog::Object& table) const;

private:
    Context& m_context;
    Span m_span;
    sql::Options m_rest;
    std::optional<sql::Fragment> m_partitioning;
};

// Takes those of an Iceberg table's options that change nothing here.
void takeInertOptions(definitions::OptionReader& options);

// Its clauses in GET_DDL. Empty for another table.
[[nodiscard]] std::string optionsDdl(const catalog::Catalog& catalog, const catalog::Object& table);
[[nodiscard]] ResultSet showTables(const Context& context, const sql::Show& show);
// SYSTEM$GET_ICEBERG_TABLE_INFORMATION
[[nodiscard]] plan::Constant tableInformation(Context& context, const sql::Name& function,
                                              const std::vector<plan::Constant>& given);

// refresh.cpp: tables whose files another program writes.
// Raises unless the statement has either METADATA_FILE_PATH or something that gives columns.
[[nodiscard]] bool takesShapeFromFiles(const sql::CreateTable& statement,
                                       const catalog::Object& table);
// Gives the new table the columns and rows of its metadata file, and commits it.
void createFromFiles(Context& context, definitions::Creation& creation,
                     catalog::Transaction& transaction, Span span);
// ALTER ICEBERG TABLE ... REFRESH. `path` is null if the statement has none.
[[nodiscard]] ResultSet refresh(Context& context, const catalog::Object& table,
                                const sql::Option* path, Span span);
// From the volume's root.
[[nodiscard]] std::string metadataKey(const catalog::Object& table);

} // namespace freshet::session::iceberg
