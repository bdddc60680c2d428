// A table's rows on their way to Parquet and back.
#include "engine/base/text.h"
#include "engine/session/definitions/ddl_text.h"
#include "engine/session/export/bundle.h"

#include <fmt/core.h>

namespace freshet::session::exporting {

// Parquet has no type that keeps an offset, and none for a variant, so these travel as text.
Piece rowsOf(Bundle& bundle, const catalog::Object& table, const std::string& stage)
{
    constexpr const char* zoned = "'YYYY-MM-DD HH24:MI:SS.FF9 TZH:TZM'";
    std::vector<std::string> names;
    std::vector<std::string> unloaded;
    std::vector<std::string> loaded;
    std::set<std::string> fields; // Those of a file must differ in more than case.
    for (const catalog::Column& column : table.columns) {
        const std::string& name = names.emplace_back(definitions::sqlName(column.name));
        const std::string field = quoteName(fields.insert(upper(column.name)).second
                                                ? column.name
                                                : fmt::format("{}${}", column.name, names.size()));
        const std::string type = typeName(column.type);
        if (column.type.isSemiStructured()) {
            unloaded.push_back(fmt::format("to_json({}) as {}", name, field));
            loaded.push_back(fmt::format("parse_json($1:{}::varchar)::{}", field, type));
        } else if (column.type.is(TypeKind::TimestampTz)) {
            unloaded.push_back(fmt::format("to_varchar({}, {}) as {}", name, zoned, field));
            loaded.push_back(fmt::format("to_timestamp_tz($1:{}::varchar, {})", field, zoned));
        } else {
            unloaded.push_back(name + " as " + field);
            loaded.push_back(fmt::format("$1:{}::{}", field, type));
        }
    }
    const std::string slug = bundle.slugOf(table);
    const std::string staged = quoteText(fmt::format("@{}/{}/", stage, slug));
    return {
        .text = fmt::format("copy into {} ({})\nfrom (select\n\t{}\nfrom {})\nfile_format = "
                            "(type = parquet binary_as_text = false use_logical_type = true);\n\n",
                            bundle.nameOf(table), join(names, ", "), join(loaded, ",\n\t"), staged),
        .unloadQuery = fmt::format("select {} from {}", join(unloaded, ", "), bundle.nameOf(table)),
        .folder = "data/" + slug,
        .stage = staged};
}

} // namespace freshet::session::exporting
