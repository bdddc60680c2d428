// The fields of a table that another program wrote, and the columns that hold them.
#pragma once

#include "engine/catalog/iceberg.h"

#include <nlohmann/json_fwd.hpp>

namespace freshet::load::iceberg {

// A field of a schema, of a name mapping or of a Parquet file. A list's child is its element, and
// a map's are its key and value.
struct Field {
    enum class Shape : std::uint8_t { Primitive, Struct, List, Map };

    int id = -1;
    std::string name;
    Shape shape = Shape::Primitive;
    std::string type; // Iceberg's name for it, or in a file DuckDB's.
    std::vector<Field> children;
};

// From an entry of a schema's "fields", and from a name mapping. Flawed JSON raises its own errors.
[[nodiscard]] Field schemaField(const nlohmann::json& entry);
[[nodiscard]] std::vector<Field> mappedFields(const nlohmann::json& mapping);

// The column that holds a field's values. Raises for a type of format version 3.
[[nodiscard]] catalog::Column columnFor(const Field& field);

} // namespace freshet::load::iceberg
