// Plans that read files: queries of stages and external tables, and COPY.
#pragma once

#include "engine/catalog/names.h"
#include "engine/plan/binder.h"

#include <array>

namespace freshet::plan {

// The row of a file is its fields, then these.
enum class FileMetadata : std::uint8_t { Name, RowNumber, ContentKey, LastModified, ScanTime };
struct MetadataColumn {
    const char* name;
    Type type;
};
inline constexpr std::array<MetadataColumn, 5> fileMetadata{{
    {"METADATA$FILENAME", types::text},
    {"METADATA$FILE_ROW_NUMBER", types::bigint},
    {"METADATA$FILE_CONTENT_KEY", types::text},
    {"METADATA$FILE_LAST_MODIFIED", types::ntz},
    {"METADATA$START_SCAN_TIME", types::ltz},
}};

// Staged files have the fields $1, $2... An external table has two: VALUE, and the values of the
// partition that the file was added to.
struct FileScan {
    const catalog::Resolver& names;
    const sql::StagedFiles* staged = nullptr;
    const catalog::Object* table = nullptr;
    Span span;
    const catalog::Object* stream = nullptr; // On `table`: only the files that it has not given.
};

// The select list of a COPY, over one row of a file.
struct Transformation {
    Columns source;
    std::vector<ExprPtr> values;
    std::vector<Span> spans;
};
[[nodiscard]] Transformation bindTransformation(BindContext& context, const sql::Select& select,
                                                const std::vector<Type>& fields);

// The positions in `table` of these columns, or of all if none is named.
[[nodiscard]] std::vector<std::size_t> columnPositions(BindContext& context,
                                                       const catalog::Object& table,
                                                       const std::vector<sql::Identifier>& names);
// The rows to append: `given` in those positions, whose types it has, and defaults in the others.
[[nodiscard]] PlanPtr bindLoad(BindContext& context, const catalog::Object& table,
                               const std::vector<std::size_t>& positions, const PlanPtr& given,
                               Span span);

// Checks the expression of a column that is to follow those of an external table, and gives its
// type. A partition column may read only the file's name and partition.
[[nodiscard]] Type checkVirtualColumn(BindContext& context, const catalog::Object& table,
                                      const sql::Expr& expr, const std::optional<Type>& declared,
                                      bool partitions);

} // namespace freshet::plan
