// Iceberg's partition transforms, and its binary form of a single value.
#pragma once

#include "engine/base/result_set.h"
#include "engine/catalog/iceberg.h"
#include "engine/storage/packed_rows.h"

namespace freshet::load::iceberg {

// A table's partition fields, with what follows from their columns.
class Partitioning {
public:
    struct Field {
        catalog::PartitionField definition;
        catalog::Column source;
        catalog::Column result; // Its id, name and type as a field of the partition.
    };

    // Leaves out a field whose column is gone, as can happen in a dynamic table.
    explicit Partitioning(const catalog::Object& table);

    [[nodiscard]] const std::vector<Field>& fields() const { return m_fields; }
    // The partition of a row whose first values are those of the fields' sources.
    [[nodiscard]] Row of(const storage::PackedValue* row) const;
    // The fields as a partition spec lists them.
    [[nodiscard]] std::string json() const;

private:
    std::vector<Field> m_fields;
};

[[nodiscard]] bool canTransform(catalog::PartitionField::Transform transform, const Type& type);

// As the bounds in a manifest hold it. Not for NULL or a float.
[[nodiscard]] std::string singleValueBytes(const Value& value, const catalog::Column& column);
// Two's complement, highest byte first, in `size` bytes or as few as it takes.
[[nodiscard]] std::string decimalBytes(Int128 unscaled, std::size_t size = 1);

} // namespace freshet::load::iceberg
